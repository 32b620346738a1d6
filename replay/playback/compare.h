/* The one comparison of a live tick with the recorded one. Every command, the window and the
 * session calls go through it, so none of them can pass what another fails. */
#pragma once

#include "playback/playback.h"

/* When ranges and invariants are checked. A demo's last tick and its ending count as keyframes. */
typedef enum rp_checking { RP_CHECK_KEYFRAMES, RP_CHECK_EVERY_TICK, RP_CHECK_NEVER } rp_checking;

/* The first place where two lists of moments differ. An empty word is no moment. */
typedef struct rp_moment_change {
    rp_word expected, actual;
} rp_moment_change;

typedef struct rp_mismatch {
    uint32_t tick;
    rp_channels differing; /* none if the tick is the recorded one */

    /* Why the state differs. Only the first two can hold together. */
    bool in_state, in_outcome;
    bool flawed;    /* it breaks a range or an invariant */
    bool in_ending; /* what `finish` stores is not the recorded */
    rp_outcome expected_outcome;

    bool in_effects_alone; /* the frame counts as differing, though its pixels match */

    rp_flaw flaw;
    rp_moment_change moment;
    rp_changes fields; /* of the ending, or else of the effects */
} rp_mismatch;

/* Makes the outputs of the tick that has just run on those channels, and compares each that the
 * recording has. The state takes in the outcome and the ending, and the frame the effects. It
 * leaves the session as it was. Failing is not a mismatch: a file or the store could not be read.
 */
bool rp_compare_tick(rp_playback *playback, rp_channels channels, rp_checking checking,
                     rp_mismatch *found, rp_error *error);

/* Moments with the names of their kinds. */
typedef struct rp_named_moments {
    rp_moments moments;
    const char *const *names;
} rp_named_moments;

/* Whether they differ from those that the demo has on `tick`, among the kinds that it knows. */
bool rp_compare_moments(const rp_demo *demo, uint32_t tick, rp_named_moments actual,
                        rp_moment_change *change);
