#include "jobs/guard.h"

enum { HEAD_START = 3 * RP_WATCHDOG_PERIOD }; /* on a supervisor with the same timeout */

/* What interrupts the game takes no context. */
static rp_watchdog watchdog;
static rp_heartbeat own_heartbeat, *heartbeat;

typedef struct attempt {
    rp_guarded *work;
    void *context;
    rp_error *error;
    bool done;
} attempt;

static void run(void *context) {
    attempt *trying = context;
    trying->done = trying->work(trying->context, trying->error);
}

static bool abandons(const rp_usage *usage) {
    return heartbeat->calls % 2 == 1 &&
           (usage == NULL || rp_watchdog_finds_hang(&watchdog, heartbeat, *usage));
}

bool rp_guard_run(rp_guard guard, rp_guarded *work, void *context, rp_error *error) {
    assert(guard.timeout > 0);
    if (guard.runtime->heartbeat == NULL) {
        guard.runtime->heartbeat = &own_heartbeat;
    }
    heartbeat = guard.runtime->heartbeat;
    watchdog = (rp_watchdog){guard.timeout * UINT64_C(1000000) - HEAD_START};
    attempt trying = {work, context, error};
    rp_word fault = {""};
    if (rp_trap_run(run, &trying, abandons, RP_WATCHDOG_PERIOD, &fault)) {
        return trying.done;
    }
    *error = rp_worker_failure(guard.runtime, heartbeat, fault, guard.timeout).error;
    *heartbeat = (rp_heartbeat){heartbeat->calls + 1, heartbeat->tick};
    return false;
}
