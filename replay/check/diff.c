#include "check/diff.h"

#include "demo/playback.h"

/* From the demo if it has it, or else by replaying, if that arrives at the recorded hash. */
static json_t *recorded_state(const rp_demo *demo, uint32_t tick) {
    rp_buffer snapshot = {0};
    json_t *state = NULL;
    if (rp_demo_snapshot(demo, tick, &snapshot)) {
        state = rp_view_print(demo->view, rp_span_of(&snapshot));
    } else if (rp_view_lost(demo->view) == NULL) {
        rp_error ignored;
        rp_hashes recorded;
        rp_playback *playback = rp_playback_new(demo, NULL, &ignored);
        if (playback != NULL && rp_playback_advance(playback, tick, &ignored) &&
            rp_hashes_read(demo->hashes, tick, &recorded, &ignored) &&
            rp_view_hash(demo->view, playback->session) == recorded.state) {
            state = rp_view_print(demo->view, rp_view_snapshot(demo->view));
        }
        rp_playback_free(playback);
    }
    rp_buffer_free(&snapshot);
    return state;
}

static void explain(const rp_demo *expected, const rp_demo *actual, uint32_t tick,
                    rp_verdict *verdict) {
    rp_verdict_state_differs(verdict, tick);
    rp_verdict_compare(verdict, tick, recorded_state(expected, tick), recorded_state(actual, tick));
    const rp_demo *shorter = actual->hashed < expected->hashed ? actual : expected;
    const size_t anchor = rp_demo_anchor_from(shorter, tick);
    if (verdict->fields.total == 0 && anchor < shorter->anchor_count) {
        tick = shorter->anchors[anchor].tick;
        rp_verdict_compare(verdict, tick, recorded_state(expected, tick),
                           recorded_state(actual, tick));
    }
}

static void compare_ends(const rp_demo *expected, const rp_demo *actual, bool comparable,
                         rp_verdict *verdict) {
    const bool finished = rp_demo_is_finished(expected) && rp_demo_is_finished(actual);
    const rp_demo *shorter = actual->hashed < expected->hashed ? actual : expected;
    if (expected->hashed != actual->hashed && rp_demo_is_finished(shorter)) {
        rp_verdict_state_differs(verdict, verdict->ticks);
        rp_changes_add(&verdict->fields, "(ticks)", json_integer(expected->hashed),
                       json_integer(actual->hashed));
    } else if (finished && (expected->manifest.ended != actual->manifest.ended ||
                            (comparable && !rp_span_equal(rp_span_of(&expected->ending),
                                                          rp_span_of(&actual->ending))))) {
        json_t *ends[2];
        for (size_t side = 0; side < 2; side++) {
            const rp_demo *demo = side == 0 ? expected : actual;
            ends[side] = rp_view_print(demo->view, rp_span_of(&demo->ending));
            json_object_set_new(ends[side], "(outcome)",
                                json_string(rp_outcome_names[demo->manifest.ended]));
        }
        rp_verdict_state_differs(verdict, verdict->ticks - 1);
        rp_verdict_compare(verdict, verdict->ticks - 1, ends[0], ends[1]);
    } else if (verdict->result != RP_RESULT_DIVERGED) {
        verdict->result = !comparable ? RP_RESULT_INCOMPARABLE
                          : finished  ? RP_RESULT_OK
                                      : RP_RESULT_UNFINISHED;
        rp_text_append(verdict->message, sizeof verdict->message, "%s",
                       !comparable ? "their frames match, but their states have different schemas"
                       : finished  ? ""
                                   : "a recording was cut short; the ticks that both have match");
    }
}

bool rp_diff(const rp_demo *expected, const rp_demo *actual, rp_verdict *verdict, rp_error *error) {
    const bool comparable = rp_view_same_schema(expected->view, actual->view);
    verdict->ticks = actual->hashed < expected->hashed ? actual->hashed : expected->hashed;
    for (uint32_t tick = 0; tick < verdict->ticks && !verdict->state_differs; tick++) {
        rp_hashes left;
        rp_hashes right;
        if (!rp_hashes_read(expected->hashes, tick, &left, error) ||
            !rp_hashes_read(actual->hashes, tick, &right, error)) {
            return false;
        }
        if (left.frame != right.frame) {
            rp_verdict_frame_differs(verdict, tick);
        }
        if (comparable && left.state != right.state) {
            explain(expected, actual, tick, verdict);
        }
    }
    if (!verdict->state_differs) {
        compare_ends(expected, actual, comparable, verdict);
    }
    if (verdict->result == RP_RESULT_DIVERGED) {
        rp_verdict_recall_input(verdict, actual);
        verdict->frames_alone = !comparable;
        if (!comparable) {
            rp_warn(&verdict->warnings,
                    "only frames were compared: their states have different schemas");
        }
    }
    return true;
}
