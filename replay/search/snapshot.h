/* How the search stores a state: a demo's opening, and a snapshot of a tick of that demo. */
#pragma once

#include "sim/view.h"

/* An opening is a demo's start parameters, and then its saves as rp_saves_encode has them. */
void rp_opening_encode(const rp_start_params *params, rp_span saves, rp_buffer *opening);
uint64_t rp_opening_seed(rp_span opening);

/* The parameters under that seed. */
rp_start_params rp_opening_decode(rp_span opening, uint64_t seed, rp_span *saves);

/* A keyframe with the input, deflated. Each replaces what is there. */
void rp_snapshot_take(rp_view *view, const rp_session *session, rp_buffer *snapshot);
bool rp_snapshot_restore(const rp_view *view, rp_span snapshot, rp_session *session,
                         rp_error *error);
