/* Surviving a game's crash or hang in a process that cannot hand the game to a worker, because it
 * has a window to show it in. */
#pragma once

#include "jobs/watchdog.h"

typedef struct rp_guard {
    rp_runtime *runtime;
    uint32_t timeout; /* seconds within one call of the game that make a hang */
} rp_guard;

typedef bool rp_guarded(void *context, rp_error *error);

/* Gives what `work` gives, or fails with RP_CRASHED, naming the tick. The work is then dropped
 * where it stood, and its session is only good for freeing. A fault outside the game's code still
 * ends the process. One guard runs at a time. */
bool rp_guard_run(rp_guard guard, rp_guarded *work, void *context, rp_error *error);
