#include "check/diff.h"

/* From the demo if it has it, or else by replaying, if that arrives at the recorded hash. Failing
 * both, it is empty. */
static rp_buffer recorded_state(const rp_demo *demo, uint32_t tick) {
    rp_buffer encoded = {0};
    if (rp_demo_state(demo, tick, &encoded)) {
        return encoded;
    }
    encoded.size = 0;
    rp_mismatch found;
    rp_playback *playback =
        rp_view_lost(demo->view) == NULL ? rp_playback_new(demo, NULL, RP_UNTOLD) : NULL;
    if (playback != NULL && rp_playback_advance(playback, tick, RP_UNTOLD) &&
        rp_compare_tick(playback, RP_STATE_BIT, RP_CHECK_NEVER, &found, RP_UNTOLD) &&
        !found.in_state) {
        rp_view_hash(demo->view, playback->session);
        const rp_span state = rp_view_state(demo->view);
        rp_buffer_add(&encoded, state.bytes, state.size);
    }
    rp_playback_free(playback);
    return encoded;
}

static void compare_states(const rp_demo *expected, const rp_demo *actual, uint32_t tick,
                           rp_verdict *verdict) {
    rp_buffer states[] = {recorded_state(expected, tick), recorded_state(actual, tick)};
    verdict->fields_tick = tick;
    rp_view_compare(expected->view, rp_span_of(&states[0]), rp_span_of(&states[1]),
                    &verdict->fields);
    rp_buffer_free(&states[0]);
    rp_buffer_free(&states[1]);
}

static void explain(const rp_demo *expected, const rp_demo *actual, uint32_t tick,
                    rp_verdict *verdict) {
    rp_verdict_state_differs(verdict, tick);
    compare_states(expected, actual, tick, verdict);
    const rp_demo *shorter = actual->hashed < expected->hashed ? actual : expected;
    const size_t entry = rp_demo_keyframe_from(shorter, tick);
    if (verdict->fields.total == 0 && entry < shorter->keyframe_count) {
        compare_states(expected, actual, shorter->keyframe_index[entry].tick, verdict);
    }
}

static void explain_sound(const rp_demo *expected, const rp_demo *actual, uint32_t tick,
                          rp_verdict *verdict) {
    rp_buffer sounds[2] = {{0}};
    if (rp_demo_sound(expected, tick, &sounds[0]) && rp_demo_sound(actual, tick, &sounds[1])) {
        rp_verdict_explain_sound(verdict, tick, rp_span_of(&sounds[0]), rp_span_of(&sounds[1]));
    }
    rp_buffer_free(&sounds[0]);
    rp_buffer_free(&sounds[1]);
}

/* `tick` may be the one after the last, for those of `finish`. */
static void compare_moments(const rp_demo *expected, const rp_demo *actual, uint32_t tick,
                            rp_verdict *verdict) {
    const rp_named_moments raised = {rp_demo_moments_at(actual, tick),
                                     (const char *const *)actual->moment_names.items};
    rp_moment_change change;
    if (rp_channels_have(verdict->compared, RP_CHANNEL_MOMENT) &&
        (raised.moments.count > 0 || !rp_demo_may_be_torn_at(actual, tick)) &&
        rp_compare_moments(expected, tick, raised, &change)) {
        rp_verdict_moment_differs(verdict, tick - (tick == verdict->ticks), &change);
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
        rp_verdict_state_differs(verdict, verdict->ticks - 1);
        if (comparable) {
            rp_view_compare(expected->view, rp_span_of(&expected->ending),
                            rp_span_of(&actual->ending), &verdict->fields);
        }
        rp_verdict_compare_outcomes(verdict, expected->manifest.ended, actual->manifest.ended);
    } else if (verdict->result != RP_RESULT_DIVERGED) {
        verdict->result = !comparable ? RP_RESULT_INCOMPARABLE
                          : finished  ? RP_RESULT_OK
                                      : RP_RESULT_UNFINISHED;
        RP_APPEND(verdict->message, "%s",
                  !comparable ? "their frames match, but their states have different schemas"
                  : finished  ? ""
                              : "a recording was cut short; the ticks that both have match");
    }
}

bool rp_diff(const rp_demo *expected, const rp_demo *actual, rp_verdict *verdict, rp_error *error) {
    const bool comparable = rp_view_same_schema(expected->view, actual->view);
    verdict->compared = rp_demo_channels(expected) & rp_demo_channels(actual) &
                        (comparable ? ~0U : ~(rp_channels)RP_STATE_BIT);
    if (expected->manifest.tick_rate != actual->manifest.tick_rate) {
        verdict->result = RP_RESULT_INCOMPARABLE;
        verdict->compared = 0;
        RP_APPEND(verdict->message, "their tick rates are %u and %u", expected->manifest.tick_rate,
                  actual->manifest.tick_rate);
        return true;
    }
    verdict->ticks = actual->hashed < expected->hashed ? actual->hashed : expected->hashed;
    for (uint32_t tick = 0; tick < verdict->ticks && !verdict->state_differs; tick++) {
        rp_hashes left;
        rp_hashes right;
        if (!rp_hashes_read(&expected->hashes, tick, &left, error) ||
            !rp_hashes_read(&actual->hashes, tick, &right, error)) {
            return false;
        }
        const rp_channels differing = rp_hashes_differ(&left, &right) & verdict->compared;
        if (rp_channels_have(differing, RP_CHANNEL_SOUND) && verdict->sounds.count == 0) {
            explain_sound(expected, actual, tick, verdict);
        }
        rp_verdict_output_differs(verdict, differing, tick);
        compare_moments(expected, actual, tick, verdict);
        if (rp_channels_have(differing, RP_CHANNEL_STATE)) {
            explain(expected, actual, tick, verdict);
        }
    }
    if (rp_demo_is_finished(expected) && rp_demo_is_finished(actual)) {
        compare_moments(expected, actual, verdict->ticks, verdict);
    }
    if (!verdict->state_differs) {
        compare_ends(expected, actual, comparable, verdict);
    }
    if (verdict->result == RP_RESULT_DIVERGED) {
        rp_verdict_recall_input(verdict, actual);
        if (expected->manifest.format > 1 && actual->manifest.format > 1 &&
            strcmp(expected->manifest.frame.text, actual->manifest.frame.text) != 0) {
            rp_warn(&verdict->warnings, "their frames are %s and %s", expected->manifest.frame.text,
                    actual->manifest.frame.text);
        }
        if (!comparable) {
            rp_warn(&verdict->warnings,
                    "only frames were compared: their states have different schemas");
        }
    }
    return true;
}
