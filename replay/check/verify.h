/* Re-simulating one demo, and comparing every tick. These run the game, so they belong in workers.
 */
#pragma once

#include "check/verdict.h"
#include "format/corpus.h"

typedef struct rp_verify_options {
    bool state_only;
    rp_checking checking;
    uint32_t shard, shards; /* of a split demo: which share of its frames and sounds to compare */
    bool hashed_only;  /* leave out the last ticks of an unfinished demo, which have no hashes */
    rp_path reference; /* an older build, to ask for the expected state; may be empty */
} rp_verify_options;

/* `verdict` starts as zeros. */
void rp_verify_demo(const rp_runtime *runtime, const char *path, const rp_verify_options *options,
                    rp_verdict *verdict);

/* Runs a golden's script, and checks that its demos and captures are those stored. `demo` follows
 * the one of them that the script is in. */
void rp_verify_script(const rp_runtime *runtime, const rp_case *golden,
                      const rp_verify_options *options, rp_verdict *verdict, uint32_t *demo);

/* Either of the two as a job. Without a demo, its input goes on with the golden's case. */
typedef struct rp_verify_input {
    rp_verify_options options;
    rp_path demo;
} rp_verify_input;

typedef struct rp_verify_result {
    rp_verdict verdict;
    uint32_t demo; /* that a script is in */
} rp_verify_result;

extern const rp_job_type rp_verify_job;
