/* Writing a demo as a script that outlasts a change of pace.
 *
 * A player acts on what has just happened, not on the clock. So each input is timed from the last
 * moment before it, or from a later change of an enum such as a phase, and the script waits for
 * that with `until`. Enums in arrays are passed over: they mostly belong to other actors. */
#pragma once

#include "format/demo.h"

typedef struct rp_promotion {
    rp_buffer script; /* for the caller to free */
    uint32_t waits, captures;
    bool strayed; /* this build does not play it as it was recorded */
    uint32_t strayed_tick;
} rp_promotion;

/* Runs the game. The script expects what this build makes of the demo's input. */
bool rp_promote(const rp_demo *demo, rp_promotion *made, rp_error *error);
