#include "check/verify.h"

#include "check/reference.h"
#include "demo/playback.h"
#include "demo/recorder.h"

#include <string.h>

typedef struct verifier {
    const rp_verify_options *options;
    rp_demo *demo;
    rp_playback *playback;
    rp_verdict *verdict;
    rp_buffer bytes;
    size_t next_anchor;
    uint32_t ticks_compared;
    bool comparable;
    bool explained; /* the state differs, and there is no more to learn */
} verifier;

/* Replaces each integer of `cut` that `live` tells otherwise. Takes over the reference to `cut`. */
static json_t *uncut(json_t *cut, json_t *live) {
    const char *name = NULL;
    size_t index = 0;
    json_t *value = NULL;
    json_object_foreach(cut, name, value) {
        json_object_set_new(cut, name, uncut(json_incref(value), json_object_get(live, name)));
    }
    json_array_foreach(cut, index, value) {
        json_array_set_new(cut, index, uncut(json_incref(value), json_array_get(live, index)));
    }
    /* An integer that has been widened to 64 bits prints as a string. */
    if (!json_is_integer(cut) || live == NULL ||
        (json_is_string(live) && strcmp(json_string_value(live), rp_literal_of(cut).text) == 0)) {
        return cut;
    }
    json_decref(cut);
    return json_incref(live);
}

/* In the demo's own fields. A value that its schema cannot hold, such as a newer enum name, is told
 * as it really is. */
static json_t *actual_state(const verifier *checking) {
    const rp_playback *playback = checking->playback;
    json_t *live = rp_view_print_session(playback->view, playback->session);
    json_t *state = uncut(rp_view_print_session(checking->demo->view, playback->session), live);
    json_decref(live);
    return state;
}

static bool explain_from_demo(verifier *checking, uint32_t tick) {
    if (!rp_demo_snapshot(checking->demo, tick, &checking->bytes)) {
        return false;
    }
    rp_verdict_compare(checking->verdict, tick,
                       rp_view_print(checking->demo->view, rp_span_of(&checking->bytes)),
                       actual_state(checking));
    return true;
}

static bool explain_from_reference(verifier *checking, uint32_t tick) {
    rp_error error;
    json_t *expected =
        rp_reference_state(checking->options->reference, checking->demo, tick, &error);
    if (expected == NULL) {
        rp_warn(&checking->verdict->warnings, "%s", error.message);
        return false;
    }
    rp_verdict_compare(checking->verdict, tick, expected, actual_state(checking));
    return true;
}

static void compare_state(verifier *checking, uint32_t tick, uint64_t expected, bool is_anchor) {
    if (checking->verdict->state_differs) {
        checking->explained = is_anchor && explain_from_demo(checking, tick);
    } else if (rp_view_hash(checking->demo->view, checking->playback->session) != expected) {
        rp_verdict_state_differs(checking->verdict, tick);
        checking->explained =
            explain_from_demo(checking, tick) ||
            (checking->options->reference != NULL && explain_from_reference(checking, tick));
        checking->verdict->unexplained = !checking->explained;
    }
}

/* Effects that drift out of sight would show after a seek, which restores the recorded ones. */
static bool compare_effects(verifier *checking, uint32_t tick, bool *differ, rp_error *error) {
    rp_verdict *verdict = checking->verdict;
    rp_changes changes = {.count = 0};
    if (!rp_demo_keyframe(checking->demo, checking->next_anchor - 1, &checking->bytes, error)) {
        return false;
    }
    rp_view_compare_effects(checking->demo->view, rp_span_of(&checking->bytes),
                            checking->playback->session, &changes);
    if (changes.total > 0 && !verdict->state_differs && verdict->fields.total == 0) {
        verdict->fields = changes;
        verdict->fields_tick = tick;
        if (!*differ && verdict->result != RP_RESULT_DIVERGED) {
            *differ = true;
            rp_text_append(verdict->message, RP_MESSAGE_SIZE,
                           "that frame itself matches, but the effects behind it do not");
        }
    }
    return true;
}

/* A stretch runs from just after one keyframe through the next. */
static bool is_drawn(const verifier *checking, uint32_t tick) {
    const rp_verify_options *options = checking->options;
    const uint32_t length = RP_KEYFRAME_SECONDS * checking->demo->runtime->game.tick_rate;
    const uint32_t stretch = (tick + length - 1) / length;
    return !options->state_only &&
           (options->hands == 0 || stretch % options->hands == options->hand);
}

static bool compare_tick(verifier *checking, uint32_t tick, rp_error *error) {
    const rp_demo *demo = checking->demo;
    rp_hashes expected;
    if (!rp_hashes_read(demo->hashes, tick, &expected, error)) {
        return false;
    }
    const bool is_anchor = checking->next_anchor < demo->anchor_count &&
                           demo->anchors[checking->next_anchor].tick == tick;
    checking->next_anchor += is_anchor;
    /* Recording draws and then hashes the state, so this does too. */
    const bool drawn = is_drawn(checking, tick);
    bool differs =
        drawn && rp_image_hash(rp_session_draw(checking->playback->session)) != expected.frame;
    if (checking->comparable) {
        compare_state(checking, tick, expected.state, is_anchor);
    }
    if (drawn && is_anchor && !compare_effects(checking, tick, &differs, error)) {
        return false;
    }
    if (differs) {
        rp_verdict_frame_differs(checking->verdict, tick);
    }
    checking->ticks_compared = tick + 1;
    return true;
}

static void compare_outcome(verifier *checking) {
    const rp_demo *demo = checking->demo;
    const rp_session *session = checking->playback->session;
    const bool is_last = session->ticks >= demo->hashed;
    const rp_outcome expected =
        is_last && demo->manifest.by_game ? demo->manifest.ended : RP_PLAYING;
    if (session->outcome == expected || (is_last && !rp_demo_is_finished(demo))) {
        return;
    }
    if (!checking->verdict->state_differs) {
        rp_verdict_state_differs(checking->verdict, session->ticks - 1);
    }
    if (checking->verdict->first_tick == session->ticks - 1) {
        rp_verdict_compare_outcomes(checking->verdict, expected, session->outcome);
    } else {
        rp_text_append(checking->verdict->message, RP_MESSAGE_SIZE,
                       "the game then ends the demo early, on tick %u (%s)", session->ticks - 1,
                       rp_outcome_names[session->outcome]);
    }
}

static bool compare_ending(verifier *checking, rp_error *error) {
    const rp_demo *demo = checking->demo;
    rp_session *session = checking->playback->session;
    if (!rp_session_finish(session, error)) {
        return RP_FAIL_AT(error, "%s", demo->path.text);
    }
    const rp_span expected = rp_span_of(&demo->ending);
    if (checking->comparable && rp_demo_is_finished(demo) &&
        rp_view_hash(demo->view, session) != rp_snapshot_hash(expected)) {
        rp_verdict_state_differs(checking->verdict, session->ticks - 1);
        rp_verdict_compare(checking->verdict, session->ticks - 1,
                           rp_view_print(demo->view, expected), actual_state(checking));
        rp_text_append(checking->verdict->message, RP_MESSAGE_SIZE,
                       "every tick's state matches, but what the demo saves at its end does not");
    }
    return true;
}

static bool replay(verifier *checking, rp_error *error) {
    const rp_demo *demo = checking->demo;
    const uint32_t ticks = checking->options->hashed_only ? demo->hashed : demo->ticks;
    for (uint32_t tick = 0;
         tick < ticks && rp_playback_has_more(checking->playback) && !checking->explained; tick++) {
        if (!rp_playback_step(checking->playback, error) ||
            (tick < demo->hashed && !compare_tick(checking, tick, error))) {
            return false;
        }
        if (tick >= demo->hashed && !checking->options->state_only) {
            rp_session_draw(checking->playback->session); /* the crash may have been here */
        }
    }
    if (checking->explained) {
        return true;
    }
    compare_outcome(checking);
    return checking->verdict->state_differs || !demo->has_end || compare_ending(checking, error);
}

static void mention_assets(const rp_demo *demo, rp_warnings *warnings) {
    const rp_runtime *runtime = demo->runtime;
    char names[sizeof warnings->items[0]] = "";
    for (uint32_t pack = 0; pack < runtime->pack_count; pack++) {
        uint64_t recorded = 0;
        if (rp_manifest_asset(&demo->manifest, runtime->pack_names[pack], &recorded) &&
            recorded != runtime->pack_hashes[pack]) {
            rp_text_append(names, sizeof names, "%s%s", names[0] != '\0' ? ", " : "",
                           runtime->pack_names[pack]);
        }
    }
    if (names[0] != '\0') {
        rp_warn(warnings, "these asset packs have changed since it was recorded: %s", names);
    }
}

static void conclude(const verifier *checking) {
    const rp_demo *demo = checking->demo;
    rp_verdict *verdict = checking->verdict;
    char *message = verdict->message;
    if (verdict->result == RP_RESULT_DIVERGED) {
        rp_verdict_recall_input(verdict, demo);
        mention_assets(demo, &verdict->warnings);
        verdict->frames_alone = !checking->comparable;
        if (!checking->comparable) {
            rp_warn(&verdict->warnings, "its state was not compared: this build has no '%s'",
                    rp_view_lost(demo->view));
        }
    } else if (!checking->comparable) {
        verdict->result = RP_RESULT_INCOMPARABLE;
        rp_text_append(message, RP_MESSAGE_SIZE,
                       "its state cannot be compared: this build has no '%s'. %s",
                       rp_view_lost(demo->view),
                       checking->options->state_only ? "Nothing was checked" : "Its frames match");
    } else if (!rp_demo_is_finished(demo)) {
        verdict->result = RP_RESULT_UNFINISHED;
        rp_text_append(message, RP_MESSAGE_SIZE,
                       "the recording was cut short; the %u ticks that it has hashes for match",
                       verdict->ticks);
    } else {
        verdict->result = RP_RESULT_OK;
    }
}

/* A recording may have stopped between a key's first touch and its copy reaching the disk. */
static bool stopped_at_torn_key(const verifier *checking, const rp_error *error) {
    if (checking->demo == NULL || error->status != RP_UNFINISHED ||
        !rp_demo_may_be_torn_at(checking->demo, checking->ticks_compared)) {
        return false;
    }
    checking->verdict->ticks = checking->ticks_compared;
    rp_warn(&checking->verdict->warnings, "%s", rp_error_cause(error));
    return true;
}

void rp_verify_demo(const rp_runtime *runtime, const char *path, const rp_verify_options *options,
                    rp_verdict *verdict) {
    rp_error error;
    verifier checking = {options, rp_demo_open(runtime, path, &error), .verdict = verdict};
    if (checking.demo != NULL) {
        verdict->ticks = checking.demo->hashed;
        verdict->warnings = checking.demo->warnings;
        checking.comparable = rp_view_lost(checking.demo->view) == NULL;
        checking.playback = rp_playback_new(checking.demo, NULL, &error);
    }
    /* A game that has already strayed may well ask for a snapshot that it never needed. */
    if ((checking.playback != NULL && (replay(&checking, &error) || verdict->state_differs)) ||
        stopped_at_torn_key(&checking, &error)) {
        conclude(&checking);
    } else {
        rp_verdict_fail(verdict, &error);
    }
    rp_buffer_free(&checking.bytes);
    rp_playback_free(checking.playback);
    rp_demo_close(checking.demo);
}
