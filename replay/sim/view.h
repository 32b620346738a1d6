/* A session as the schema of some build sees it. Looking through a demo's own schema is what keeps
 * the demo verifying after the game has gained a field, an arm or a key.
 *
 * An encoded state is the encoded state, then each key of the schema, as pieces; a key that was not
 * written is an empty piece. A keyframe is an encoded state as one piece, the cosmetic stream, and
 * the encoded effects. With RP_SEEK_SAVES, the game's own save is a piece before the effects. */
#pragma once

#include "schema/print.h"
#include "sim/session.h"

typedef struct rp_view rp_view;

/* `schema` has the shape of rp_runtime's, and may be that one. */
rp_view *rp_view_new(const rp_runtime *runtime, json_t *schema, rp_error *error);
rp_view *rp_view_current(const rp_runtime *runtime);
void rp_view_free(rp_view *view);

/* The first field of the state or a key that this build can no longer supply, or NULL. While there
 * is one, sessions cannot be hashed or encoded through the view. */
const char *rp_view_lost(const rp_view *view);

/* Whether the schema is exactly this build's, so that its keyframes can be restored. */
bool rp_view_is_current(const rp_view *view);
bool rp_view_same_schema(const rp_view *a, const rp_view *b);
bool rp_view_knows_key(const rp_view *view, const char *name);

/* Visits each field that this build has and that nothing compares through the view. */
void rp_view_visit_unchecked(const rp_view *view, const rp_runtime *runtime, rp_path_visitor *visit,
                             void *context);

/* The state hash. The encoded state behind it stays available until the view is used again. */
uint64_t rp_view_hash(rp_view *view, const rp_session *session);
rp_span rp_view_state(const rp_view *view);
uint64_t rp_state_hash(rp_span encoded);

/* An encoded state by field name, with written keys under RP_STORED. NULL if it does not suit. */
json_t *rp_view_print(const rp_view *view, rp_span encoded);

/* An integer that the schema is too narrow for is told whole, here and in the last of these. */
json_t *rp_view_print_session(rp_view *view, const rp_session *session);

/* Each replaces `changes` with the fields that differ. There are none if a state does not suit. */
void rp_view_compare(const rp_view *view, rp_span expected, rp_span actual, rp_changes *changes);
void rp_view_compare_session(rp_view *view, rp_span expected, const rp_session *session,
                             rp_changes *changes);

/* Replaces `keyframe` with the session's. */
void rp_view_keyframe(rp_view *view, const rp_session *session, rp_buffer *keyframe);

/* Adds how the session's effects differ from a keyframe's, if they can still be compared. */
void rp_view_compare_effects(rp_view *view, rp_span keyframe, const rp_session *session,
                             rp_changes *changes);

/* Load the state and written keys into a session; a keyframe brings effects too. After a failure
 * the session is only good for freeing. Through another build's schema the result is not exact:
 * what this build has lost is dropped, and what it has gained takes its default. */
bool rp_view_load_state(const rp_view *view, rp_span encoded, rp_session *session, rp_error *error);
bool rp_view_load_keyframe(const rp_view *view, rp_span keyframe, rp_session *session,
                           rp_error *error);
