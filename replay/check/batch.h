/* Verifying a whole corpus, in workers. */
#pragma once

#include "check/index.h"
#include "check/verify.h"

/* One a demo, and one for a case without any. A script's failure is told of the demo it was in. */
typedef struct rp_finding {
    const char *path;
    const rp_case *owner;
    rp_verdict verdict;
} rp_finding;

typedef struct rp_batch {
    rp_workers workers;
    const rp_corpus *corpus;
    rp_verify_options options;
    rp_shard shard;
    const rp_error *breakdown; /* optional: why the game cannot run, which is then every verdict */

    /* Optional. Findings come in the corpus's order, however the workers finish. */
    void (*found)(void *context, const rp_finding *finding);
    void (*progress)(void *context, uint64_t ticks_done, uint64_t ticks);
    void *context;

    rp_finding *findings; /* no worker can read these */
    size_t count, findings_size;
} rp_batch;

bool rp_batch_run(rp_batch *batch, rp_error *error);
void rp_batch_free(rp_batch *batch);

/* Its part in the exit code. */
rp_status rp_finding_status(const rp_finding *finding);

/* "12 ok, 1 diverged" */
rp_word rp_batch_tally(const rp_batch *batch);
