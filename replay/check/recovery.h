/* Bringing back the progress that a crash, or a save that failed, left in a demo alone. */
#ifndef RP_CHECK_RECOVERY_H
#define RP_CHECK_RECOVERY_H

#include "demo/profile.h"

typedef struct rp_recovery {
    rp_path demo; /* empty if no progress was lost */
    uint32_t ticks;
    bool finished;
    bool possible; /* its state verifies, and the save has the values that it began with */
    rp_error obstacle;
} rp_recovery;

/* The newest demo that can be restored, or else the last one if it was lost. The profile must be
 * loaded. Verifies in workers. */
rp_recovery rp_recovery_find(rp_runtime *runtime, const rp_profile *profile, uint32_t patience);

/* Replays the demo to its last good tick, saves, and loads the profile again. An unfinished demo
 * stays as it is, for a bug report, and a copy with an ending takes its place in the history. */
bool rp_recovery_apply(rp_runtime *runtime, rp_profile *profile, const rp_recovery *recovery,
                       uint32_t patience, rp_error *error);

#endif
