/* Re-simulating one demo, and comparing every tick. These run the game, so they belong in workers.
 */
#ifndef RP_CHECK_VERIFY_H
#define RP_CHECK_VERIFY_H

#include "check/verdict.h"
#include "demo/corpus.h"

typedef struct rp_verify_options {
    bool state_only;
    rp_checking checking;
    uint32_t hand,
        hands; /* of a split demo: which of how many shares of its frames and sounds to compare */
    bool hashed_only; /* leave out the last ticks of an unfinished demo, which have no hashes */
    const char *reference; /* an older build, to ask for the expected state; optional */
} rp_verify_options;

/* `verdict` starts as zeros. */
void rp_verify_demo(const rp_runtime *runtime, const char *path, const rp_verify_options *options,
                    rp_verdict *verdict);

/* Runs a golden's script, and checks that its demos and captures are those stored. `demo` follows
 * the one of them that the script is in. */
void rp_verify_script(const rp_runtime *runtime, const rp_case *golden,
                      const rp_verify_options *options, rp_verdict *verdict, uint32_t *demo);

#endif
