/* Verifying one long demo with several workers.
 *
 * The stretches between its keyframes go to the workers in turn, and each draws only its own
 * shard. Each still steps through the whole demo and compares every state: that is cheap beside
 * drawing, and restoring a keyframe would hide what a game wrongly keeps outside its state.
 *
 * A worker that skips a frame would miss what drawing it leaves in a global, so only a game with
 * `no_globals` is split.
 *
 * This can only show that a demo matches. One that does not is left to a single worker, so that
 * what is told of a failure never depends on the number of workers. */
#pragma once

#include "check/verify.h"

typedef struct rp_split {
    const rp_workers *workers;
    const rp_verify_options *options;
    uint64_t all_ticks; /* of every demo that these workers have to verify */

    void (*progress)(void *context, uint64_t ticks_done); /* optional */
    void *context;
} rp_split;

/* False, with `verdict` untouched, if the demo is not worth splitting or does not match.
 * `ticks` is its length, which need not be exact. */
bool rp_split_verify(const rp_split *split, const char *path, uint32_t ticks, rp_verdict *verdict);
