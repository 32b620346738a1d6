#include "check/verify.h"

#include "check/reference.h"
#include "check/summary.h"

typedef struct verifier {
    const rp_verify_options *options;
    rp_demo *demo;
    rp_playback *playback;
    rp_verdict *verdict;
    uint32_t ticks_compared;
    bool explained; /* the state differs, and there is no more to learn */
} verifier;

static bool explain_from_reference(const verifier *checking, uint32_t tick) {
    rp_error error;
    json_t *expected =
        rp_reference_state(checking->options->reference.text, checking->demo, tick, &error);
    if (expected == NULL) {
        rp_warn(&checking->verdict->warnings, "%s", error.message);
        return false;
    }
    json_t *actual = rp_view_print_session(checking->demo->view, checking->playback->session);
    rp_changes *fields = &checking->verdict->fields;
    fields->count = fields->total = 0;
    rp_changes_find(fields, "", expected, actual);
    json_decref(expected);
    json_decref(actual);
    return true;
}

/* Without a trace, the fields come from the reference, or else from the next keyframe. */
static void look_for_fields(verifier *checking, uint32_t tick) {
    rp_verdict *verdict = checking->verdict;
    const rp_demo *demo = checking->demo;
    if (tick == verdict->first_tick) {
        verdict->unexplained =
            verdict->unexplained && !(checking->options->reference.text[0] != '\0' &&
                                      explain_from_reference(checking, tick));
        checking->explained = !verdict->unexplained;
        return;
    }
    const size_t entry = rp_demo_keyframe_from(demo, tick);
    checking->explained = entry < demo->keyframe_count &&
                          demo->keyframe_index[entry].tick == tick &&
                          rp_verdict_explain_state(verdict, checking->playback);
    if (!checking->explained && checking->playback->session->outcome != RP_PLAYING &&
        tick + 1 < demo->hashed) {
        RP_APPEND(verdict->message, "the game then ends the demo early, on tick %u (%s)", tick,
                  rp_outcome_names[checking->playback->session->outcome]);
    }
}

static rp_channels channels_asked(const rp_verify_options *options) {
    return options->state_only ? RP_RULE_CHANNELS : RP_ALL_CHANNELS;
}

/* A stretch runs from one keyframe through the next. So two workers draw each keyframe, and every
 * frame is drawn over the same pixels as in a single run. */
static rp_channels channels_at(const verifier *checking, uint32_t tick) {
    const rp_verify_options *options = checking->options;
    const uint32_t length = RP_KEYFRAME_SECONDS * checking->demo->manifest.tick_rate;
    const bool is_own = options->shards == 0 || tick / length % options->shards == options->shard ||
                        (tick > 0 && (tick - 1) / length % options->shards == options->shard);
    const rp_channels channels = is_own ? channels_asked(options) : RP_RULE_CHANNELS;
    return checking->verdict->state_differs ? channels & ~(rp_channels)RP_RULE_CHANNELS : channels;
}

static bool replay(verifier *checking, rp_error *error) {
    const rp_demo *demo = checking->demo;
    rp_playback *playback = checking->playback;
    const uint32_t ticks = checking->options->hashed_only ? demo->hashed : demo->ticks;
    rp_mismatch found;
    /* The ticks that have no hashes are run too, since a crash may have been there. */
    for (uint32_t tick = 0; tick < ticks && rp_playback_has_more(playback) && !checking->explained;
         tick++) {
        if (!rp_playback_step(playback, error) ||
            !rp_compare_tick(playback, channels_at(checking, tick), checking->options->checking,
                             &found, error)) {
            return false;
        }
        if (found.differing != 0 || found.fields.total > 0) {
            rp_verdict_add(checking->verdict, playback, &found);
        }
        if (checking->verdict->state_differs) {
            look_for_fields(checking, tick);
        }
        checking->ticks_compared = tick < demo->hashed ? tick + 1 : demo->hashed;
    }
    const bool stopped_in_finish = demo->has_end && !rp_demo_is_finished(demo);
    if (stopped_in_finish && !checking->verdict->state_differs &&
        !rp_session_finish(playback->session, error)) {
        return RP_FAIL_AT(error, "%s", demo->path.text);
    }
    return true;
}

/* A recording may have stopped between a key's first touch and its copy reaching the disk. */
static bool stopped_at_torn_key(const verifier *checking, const rp_error *error) {
    if (error->status != RP_UNFINISHED ||
        !rp_demo_may_be_torn_at(checking->demo, checking->ticks_compared)) {
        return false;
    }
    checking->verdict->ticks = checking->ticks_compared;
    rp_warn(&checking->verdict->warnings, "%s", rp_error_cause(error));
    return true;
}

/* Format 1 does not give the size of its frames, but a reference shows it. */
static void ask_for_frame_size(const verifier *checking) {
    const rp_stretches *frames = &checking->verdict->frames;
    const rp_image *drawn = &checking->playback->session->frame;
    rp_image old = {0};
    if (checking->options->reference.text[0] != '\0' && checking->demo->manifest.format == 1 &&
        frames->count > 0 && frames->items[0].first == 0 &&
        rp_reference_frame(checking->options->reference.text, checking->demo, 0, &old, RP_UNTOLD) &&
        (old.width != drawn->width || old.height != drawn->height)) {
        checking->verdict->old_frame = rp_word_format("%ux%u", old.width, old.height);
    }
    rp_image_free(&old);
}

static void add_warnings(rp_warnings *to, const rp_warnings *more) {
    for (uint32_t i = 0; i < more->count; i++) {
        rp_warn(to, "%s", more->items[i]);
    }
}

static void verify_open_demo(verifier *checking) {
    const rp_demo *demo = checking->demo;
    rp_verdict *verdict = checking->verdict;
    rp_error error;
    verdict->ticks = demo->hashed;
    verdict->warnings = demo->warnings;
    verdict->description = rp_description_load(demo->path.text);
    if (!rp_demo_input_fits(demo, &error)) {
        rp_verdict_fail(verdict, &error);
        verdict->result = RP_RESULT_INCOMPARABLE;
        return;
    }
    checking->playback = rp_playback_new(demo, NULL, &error);
    /* A game that has already strayed may well ask for a snapshot that it never needed. */
    const bool replayed =
        checking->playback != NULL && (replay(checking, &error) || verdict->state_differs);
    if (checking->playback != NULL) {
        add_warnings(&verdict->warnings, &checking->playback->session->store.warnings);
    }

    if (!replayed && !stopped_at_torn_key(checking, &error)) {
        rp_verdict_fail(verdict, &error);
        return;
    }
    rp_verdict_conclude(verdict, demo, channels_asked(checking->options));
    if (verdict->result == RP_RESULT_DIVERGED && checking->playback != NULL) {
        ask_for_frame_size(checking);
    }
}

void rp_verify_demo(const rp_runtime *runtime, const char *path, const rp_verify_options *options,
                    rp_verdict *verdict) {
    rp_error error;
    verifier checking = {options, rp_demo_open(runtime, path, &error), .verdict = verdict};
    if (checking.demo == NULL) {
        rp_verdict_fail(verdict, &error);
        return;
    }
    verify_open_demo(&checking);
    rp_playback_free(checking.playback);
    rp_demo_close(checking.demo);
    const rp_case plain = {(char *)path, .demos = {(char **)&path, 1}};
    if (verdict->result == RP_RESULT_OK && !rp_summary_check(runtime, &plain, &error)) {
        rp_verdict_fail(verdict, &error);
    }
}

static void run_job(const rp_workers *workers, rp_span input, void *result) {
    const rp_verify_input *job = RP_JOB_TAKE(&input, rp_verify_input);
    rp_verify_result *found = result;
    if (input.size == 0) {
        rp_verify_demo(workers->runtime, job->demo.text, &job->options, &found->verdict);
        return;
    }
    rp_case golden = rp_case_read(&input);
    rp_verify_script(workers->runtime, &golden, &job->options, &found->verdict, &found->demo);
    rp_case_free(&golden);
}

const rp_job_type rp_verify_job = {"verify", sizeof(rp_verify_result), run_job};
