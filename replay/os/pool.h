/* Jobs in worker processes, so that a game that crashes or hangs takes only its own job down.
 * Each job gets a fresh copy of the caller's memory. */
#ifndef RP_OS_POOL_H
#define RP_OS_POOL_H

#include "core/runtime.h"
#include "core/text.h"

typedef enum rp_fate_kind { RP_FATE_DONE, RP_FATE_CRASHED, RP_FATE_HUNG } rp_fate_kind;

typedef struct rp_fate {
    rp_fate_kind kind;
    rp_word cause; /* of a crash or a hang */
    uint32_t tick;
    bool in_game;
    const char *pack; /* that the game was checking or loading, or NULL */
} rp_fate;

/* A fate with the place that the pulse tells of. */
rp_fate rp_fate_at(const rp_runtime *runtime, const rp_pulse *pulse);

typedef struct rp_pool {
    size_t job_count;
    uint32_t workers;
    uint32_t patience; /* seconds within one call of the game that make a hang; see os/stall.h */
    void *context;
    rp_runtime *runtime; /* which gets its pulse in each worker */

    /* Runs in the worker. `result` starts as zeros, and what is put there survives a crash. */
    void (*work)(void *context, size_t job, void *result);
    size_t result_size;

    /* These run in the caller's process. Jobs end in any order. */
    void (*done)(void *context, size_t job, const rp_fate *fate, void *result);
    void (*waiting)(void *context, uint64_t ticks_under_way); /* optional; ten times a second */
} rp_pool;

bool rp_pool_run(const rp_pool *pool, rp_error *error);

/* Runs one job, of which it fills in the fate and the result. */
bool rp_pool_run_one(rp_pool pool, rp_fate *fate, void *result, rp_error *error);

/* Puts a crash or a hang into words. Returns false. */
bool rp_fate_report(const rp_fate *fate, uint32_t tick_rate, rp_error *error);

#endif
