#include "search/snapshot.h"

#include "base/record.h"

void rp_opening_encode(const rp_start_params *params, rp_span saves, rp_buffer *opening) {
    rp_buffer_assign(opening, params, sizeof *params);
    rp_buffer_add(opening, saves.bytes, saves.size);
}

uint64_t rp_opening_seed(rp_span opening) {
    rp_start_params params;
    RP_TAKE_INTO(&opening, params);
    return params.seed;
}

rp_start_params rp_opening_decode(rp_span opening, uint64_t seed, rp_span *saves) {
    rp_start_params params;
    RP_TAKE_INTO(&opening, params);
    if (seed != params.seed) {
        rp_start_params_reseed(&params, seed);
    }
    *saves = opening;
    return params;
}

void rp_snapshot_take(rp_view *view, const rp_session *session, rp_buffer *snapshot) {
    rp_buffer keyframe = {0};
    rp_view_keyframe(view, session, &keyframe);
    rp_input input = session->input;
    input.events = NULL;
    rp_buffer_assign(snapshot, &input, sizeof input);
    rp_record_add(snapshot, RP_RECORD_KEYFRAME, session->ticks - 1, rp_span_of(&keyframe), true);
    rp_buffer_free(&keyframe);
}

bool rp_snapshot_restore(const rp_view *view, rp_span snapshot, rp_session *session,
                         rp_error *error) {
    RP_TAKE_INTO(&snapshot, session->input);
    rp_input_begin_tick(&session->input);
    rp_record record;
    if (!rp_record_read_head(rp_span_take(&snapshot, RP_RECORD_HEAD_SIZE), &record, error)) {
        return false;
    }
    session->ticks = record.tick + 1;
    rp_buffer keyframe = {0};
    const bool restored = rp_record_read_payload(&record, snapshot, &keyframe, error) &&
                          rp_view_load_keyframe(view, rp_span_of(&keyframe), session, error);
    rp_buffer_free(&keyframe);
    return restored;
}
