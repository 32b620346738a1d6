/* One demo's worth of a running game. Play, playback and every check step through this. */
#ifndef RP_CORE_SESSION_H
#define RP_CORE_SESSION_H

#include "capture/image.h"
#include "core/input.h"
#include "core/random.h"
#include "core/store.h"
#include "core/value.h"

typedef struct rp_session {
    const rp_runtime *runtime;
    uint32_t ticks;     /* how many have run; the state is that "at" ticks - 1 */
    rp_outcome outcome; /* of the last tick, or the ending once it has finished */
    void *state, *effects;
    rp_cosmetic cosmetic;
    rp_input input;
    rp_store store;
    rp_cues cues;
    rp_image frame;
    const void *packs[RP_MAX_PACKS]; /* as `draw` is handed them */
    uint64_t packs_held;             /* a bit for each that is not NULL */
    rp_events seen;
} rp_session;

/* By rp_outcome, as demo.json has them: a demo that is still playing is "unfinished". */
extern const char *const rp_outcome_names[];

/* A session with default state, to be started or restored. The source's saves must outlive it. */
rp_session *rp_session_new(const rp_runtime *runtime, const rp_opening *opening,
                           rp_store_source source);
void rp_session_free(rp_session *session);

/* These fail only when the store cannot supply a key, opaque state cannot be saved or loaded, or a
 * pack that was only checked does not load. */
bool rp_session_start(rp_session *session, uint64_t seed, rp_error *error);
bool rp_session_step(rp_session *session, const rp_event *events, uint32_t count, rp_error *error);

/* Ends the demo, as a quit unless the last tick ended it. Of what is hashed, only the store
 * changes. */
bool rp_session_finish(rp_session *session, rp_error *error);

const rp_image *rp_session_draw(rp_session *session);

/* The sound of one of the last tick's cues, or NULL. */
const rp_sound *rp_session_sound(const rp_session *session, const rp_cue *cue);

/* Checks the ranges and invariants of the state, the effects and each written key. */
bool rp_session_check(const rp_session *session, rp_flaw *flaw);

/* For opaque state only: rp_guest_save and rp_guest_load, under the supervisor's eye. */
rp_span rp_session_save_opaque(const rp_session *session);
bool rp_session_load_opaque(rp_session *session, const rp_span *saved, rp_error *error);

#endif
