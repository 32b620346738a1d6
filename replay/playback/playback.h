/* Playing a demo back. It has the demo's snapshots and no profile, so it cannot read or harm one.
 */
#pragma once

#include "format/demo.h"

typedef struct rp_playback {
    const rp_demo *demo;
    rp_start_params params;
    rp_session *session; /* a seek replaces it, and so may a step after one */
    rp_log log;
    rp_events events;  /* of the last tick */
    uint32_t anchored; /* the first tick that this session ran itself */

    /* Set this to seek by keyframes made on the way, and not by the demo's. It starts out set if
     * the demo has another schema. */
    bool own_keyframes;

    /* Set this to make a seek go on from each of the demo's keyframes, whatever the game made of
     * the ticks before it. That hides divergence, so it is for watching and never for checking. */
    bool reanchored;

    /* Set this when the session is not to be trusted. The next seek then replaces it. */
    bool spoiled;

    bool on_trust;        /* it came from a save that may be incomplete, so each step is compared */
    bool draws_otherwise; /* even from the start, so that a frame tells nothing about a save */

    rp_view *view;   /* this build's */
    rp_buffer *made; /* one a keyframe */
} rp_playback;

/* Starts the game, and runs no tick. `params` is NULL for the demo's own. */
rp_playback *rp_playback_new(const rp_demo *demo, const rp_start_params *params, rp_error *error);
void rp_playback_free(rp_playback *playback);

/* Whether the demo has another tick, and the game has not ended it. */
bool rp_playback_has_more(const rp_playback *playback);

bool rp_playback_step(rp_playback *playback, rp_error *error);

/* Steps until `tick` has run. Fails with RP_DIVERGED if the game ends the demo before it. */
bool rp_playback_advance(rp_playback *playback, uint32_t tick, rp_error *error);

/* The same in either direction, by way of the nearest keyframe. */
bool rp_playback_seek(rp_playback *playback, uint32_t tick, rp_error *error);

/* Goes to where `tick` is the next to run. */
bool rp_playback_seek_before(rp_playback *playback, uint32_t tick, rp_error *error);

/* Replaces the session with a fresh one, that has only what `keyframe` and the input hold. */
bool rp_playback_restore(rp_playback *playback, rp_span keyframe, uint32_t tick,
                         const rp_input *input, rp_error *error);
