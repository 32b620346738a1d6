/* Verifying one long demo with several workers.
 *
 * The demo is cut into parts at keyframes. Each part restores one, compares every tick, and must end
 * on exactly the keyframe that the next part starts from. A restore would hide what a game wrongly
 * keeps outside its state, so one more worker steps through the whole demo unbroken, and draws only
 * at keyframes.
 *
 * This can only show that a demo matches. One that does not is left to a single worker, so that
 * what is told of a failure never depends on the number of workers. */
#ifndef RP_CHECK_SPLIT_H
#define RP_CHECK_SPLIT_H

#include "check/verify.h"

typedef struct rp_split {
    rp_runtime *runtime;
    const rp_verify_options *options;
    uint32_t workers, patience;
    uint64_t all_ticks; /* of every demo that these workers have to verify */

    void (*progress)(void *context, uint64_t ticks_done); /* optional */
    void *context;
} rp_split;

/* False, with `verdict` untouched, if the demo is not worth splitting, cannot be split, or does
 * not match. `ticks` is its length, which need not be exact. */
bool rp_split_verify(const rp_split *split, const char *path, uint32_t ticks, rp_verdict *verdict);

#endif
