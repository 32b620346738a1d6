/* Telling from a game's heartbeat that it has hung, and where it hung or crashed. */
#pragma once

#include "platform/platform.h"
#include "sim/runtime.h"

enum { RP_WATCHDOG_PERIOD = 100000 }; /* microseconds */

/* Only the game's own time counts towards the timeout: what it spends running or asleep, and not
 * what it spends waiting for a core or held by a debugger. */
typedef struct rp_watchdog {
    uint64_t timeout; /* microseconds within one call of the game */
    uint64_t stalled, processor_time;
    uint32_t calls;
} rp_watchdog;

/* Ask once a period, or less often. */
bool rp_watchdog_finds_hang(rp_watchdog *watchdog, const rp_heartbeat *heartbeat, rp_usage usage);

typedef enum rp_exit_kind {
    RP_WORKER_DONE,
    RP_WORKER_CRASHED,
    RP_WORKER_HUNG,
    RP_WORKER_NOT_STARTED
} rp_exit_kind;

typedef struct rp_worker_exit {
    rp_exit_kind kind;
    rp_word cause; /* of a crash; a hang has none */
    uint32_t tick;
    bool in_pack;           /* the game was checking or loading one */
    rp_error error;         /* all of it in words; RP_OK if the worker is done */
    rp_backtrace backtrace; /* of a crash in a worker process */
} rp_worker_exit;

/* A crash, or with an empty cause a hang of `timeout` seconds, at the heartbeat's place. */
rp_worker_exit rp_worker_failure(const rp_runtime *runtime, const rp_heartbeat *heartbeat,
                                 rp_word cause, uint32_t timeout);
