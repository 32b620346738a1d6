/* Bringing back the progress that a crash, or a save that failed, left in a demo alone. */
#pragma once

#include "format/profile.h"
#include "jobs/job.h"

typedef struct rp_recovery {
    rp_path demo; /* empty if no progress was lost */
    uint32_t ticks;
    bool finished;
    bool possible; /* its state verifies, and the save has the values that it began with */
    rp_error obstacle;
} rp_recovery;

/* Each task is begun as a job, so that a window can go on meanwhile, and then finished. The profile
 * must be loaded. */

/* Finds the newest demo that can be restored, or else the last one if it was lost. */
rp_job *rp_recovery_search(const rp_workers *workers, const rp_profile *profile);
rp_recovery rp_recovery_found(rp_job *search);

/* Replays the demo to its last good tick, saves, and loads the profile again. An unfinished demo
 * stays as it is, for a bug report, and a copy with an ending takes its place in the history. */
rp_job *rp_recovery_apply(const rp_workers *workers, const rp_profile *profile,
                          const rp_recovery *recovery);
bool rp_recovery_applied(rp_job *job, rp_profile *profile, rp_error *error);

extern const rp_job_type rp_recovery_job;
