#include "check/audit.h"

#include "capture/difference.h"
#include "check/relay.h"
#include "check/verify.h"
#include "platform/platform.h"
#include "sim/frame_size.h"

const rp_audit_note rp_audit_notes[RP_AUDIT_COUNT] = {
    [RP_AUDIT_REPLAY] = {"replay",
                         "it does not match its recording: the game has changed, or reads a clock"},
    [RP_AUDIT_INVARIANTS] = {"invariants", "the state breaks a rule of its own field tables"},
    [RP_AUDIT_REPEAT] = {"repeat",
                         "two runs side by side differ: look for a static variable or a clock"},
    [RP_AUDIT_RESTORE] = {"restore",
                          "restoring a snapshot matters: look for state left out of its table"},
    [RP_AUDIT_MEMORY] =
        {"memory",
         "what was in memory matters: look for an uninitialised read or an unpainted pixel"},
    [RP_AUDIT_NO_DRAW] = {"no-draw",
                          "skipping the drawing matters: look for a draw that writes state"},
    [RP_AUDIT_TWO_DRAWS] = {"two-draws",
                            "drawing twice matters: look for a draw that writes state or effects"},
    [RP_AUDIT_COSMETIC] = {"cosmetic",
                           "the cosmetic seed matters: look for effects that leak into the rules"},
    [RP_AUDIT_SEEKS] = {"seeks", "seeking matters: look for a global that drawing reads"},
    [RP_AUDIT_RELAY] =
        {"relay",
         "going on in a new process matters: look for a global, or a save that is not whole"},
};

enum { STACK_FILL = 96 << 10, SEEK_COUNT = 12, PLAIN_FILL = 0x00, OTHER_FILL = 0xA5 };

/* The first session is left alone, and the second disturbed. */
typedef struct auditor {
    const rp_demo *demo;
    rp_disturbance disturbance;
    rp_playback *plain, *other;
    rp_hashes hashes[2]; /* of their last tick */
    rp_buffer keyframe;
    rp_verdict *verdict;
} auditor;

/* Leaves `fill` where the game's local variables will be. */
static __attribute__((noinline)) void fill_stack(uint8_t fill) {
    static size_t size;
    size = size > 0 ? size : rp_stack_size() / 2 < STACK_FILL ? rp_stack_size() / 2 : STACK_FILL;
    uint8_t *area = memset(__builtin_alloca(size), fill, size);
    __asm__ volatile("" : : "r"(area) : "memory");
}

static void fill_slack(rp_session *session, uint8_t fill) {
    const rp_game *game = &session->runtime->game;
    rp_value_fill_slack(game->state, session->state, fill);
    if (game->effects != NULL) {
        rp_value_fill_slack(game->effects, session->effects, fill);
    }
}

static uint8_t fill_for(const auditor *auditing, const rp_playback *playback) {
    return auditing->disturbance == RP_AUDIT_MEMORY && playback != auditing->plain ? OTHER_FILL
                                                                                   : PLAIN_FILL;
}

static void take_hashes(auditor *auditing, rp_playback *playback, rp_channels channels) {
    rp_hashes *kept = &auditing->hashes[playback != auditing->plain];
    fill_stack(fill_for(auditing, playback));
    const rp_hashes taken = rp_channels_hash(playback->session, playback->view, channels);
    for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++) {
        kept->of[channel] =
            rp_channels_have(channels, channel) ? taken.of[channel] : kept->of[channel];
    }
    kept->known |= taken.known;
}

/* The stack and the heap are filled under every disturbance, so that only its own is blamed for
 * reading them. Moments and sound are taken at once, as a restore would lose them. */
static bool step(auditor *auditing, rp_playback *playback, rp_error *error) {
    rp_session *session = playback->session;
    const uint8_t fill = fill_for(auditing, playback);
    if (!rp_log_read(&playback->log, session->ticks, &playback->events, error)) {
        return false;
    }
    if (auditing->disturbance == RP_AUDIT_MEMORY) {
        fill_slack(session, fill);
    }
    rp_heap_fill *heap = rp_heap_disturb(fill);
    fill_stack(fill);
    const bool stepped =
        rp_session_step(session, playback->events.items, playback->events.count, error);
    auditing->hashes[playback != auditing->plain].known = 0;
    if (stepped) {
        take_hashes(auditing, playback,
                    RP_MOMENT_BIT |
                        (auditing->disturbance != RP_AUDIT_COSMETIC ? RP_SOUND_BIT : 0));
    }
    rp_heap_restore(heap);
    if (!stepped) {
        return RP_FAIL_AT(error, "%s: tick %u", auditing->demo->path.text, session->ticks - 1);
    }
    return true;
}

static void draw(auditor *auditing, rp_playback *playback, int32_t times) {
    rp_image *frame = &playback->session->frame;
    const uint8_t fill = fill_for(auditing, playback);
    if (auditing->disturbance == RP_AUDIT_MEMORY) {
        memset(playback->session->scratch, fill,
               auditing->demo->runtime->game.scratch_size + RP_SCRATCH_ALIGNMENT);
        const rp_size size = rp_next_frame_size(playback->session);
        rp_image_resize(frame, (uint32_t)size.width, (uint32_t)size.height);
        memset(frame->pixels, fill, rp_image_bytes(frame));
        if (frame->indexed) {
            memset(frame->palette, fill, sizeof frame->palette);
        }
    }
    rp_heap_fill *heap = rp_heap_disturb(fill);
    for (; times > 1; times--) {
        fill_stack(fill);
        rp_session_draw(playback->session);
    }
    take_hashes(auditing, playback, times > 0 ? RP_STATE_BIT | RP_FRAME_BIT : RP_STATE_BIT);
    rp_heap_restore(heap);
}

static bool restore(auditor *auditing, rp_error *error) {
    rp_playback *other = auditing->other;
    const rp_input input = other->session->input;
    const uint32_t tick = other->session->ticks - 1;
    rp_view_keyframe(other->view, other->session, &auditing->keyframe);
    if (rp_playback_restore(other, rp_span_of(&auditing->keyframe), tick, &input, error)) {
        return true;
    }
    rp_verdict_state_differs(auditing->verdict, tick);
    error->status = RP_DIVERGED;
    return RP_FAIL_AT(error, "its own snapshot cannot be restored");
}

static void describe_frames(const auditor *auditing) {
    const rp_image *plain = &auditing->plain->session->frame;
    const rp_image *other = &auditing->other->session->frame;
    rp_verdict *verdict = auditing->verdict;
    if (!rp_images_have_one_size(plain, other)) {
        RP_APPEND(verdict->message, "the frame of %ux%u became one of %ux%u", plain->width,
                  plain->height, other->width, other->height);
        return;
    }
    const rp_difference changed = rp_difference_measure(plain, other);
    RP_APPEND(verdict->message, "%s",
              changed.pixels == 0
                  ? "only the palette, or indices of one colour, differ"
                  : rp_word_format("%u pixel%s changed, within %ux%u at %u,%u", changed.pixels,
                                   rp_plural(changed.pixels), changed.width, changed.height,
                                   changed.x, changed.y)
                        .text);
}

static void compare_sessions(const auditor *auditing) {
    const rp_playback *plain = auditing->plain;
    const rp_playback *other = auditing->other;
    rp_verdict *verdict = auditing->verdict;
    const uint32_t tick = plain->session->ticks - 1;
    const rp_channels differing = rp_hashes_differ(&auditing->hashes[0], &auditing->hashes[1]);
    if (rp_channels_have(differing, RP_CHANNEL_STATE) ||
        plain->session->outcome != other->session->outcome) {
        rp_verdict_state_differs(verdict, tick);
        rp_view_hash(plain->view, plain->session);
        rp_view_compare_session(other->view, rp_view_state(plain->view), other->session,
                                &verdict->fields);
        rp_verdict_compare_outcomes(verdict, plain->session->outcome, other->session->outcome);
        return;
    }
    if (rp_channels_have(differing, RP_CHANNEL_MOMENT)) {
        rp_verdict_moment_differs(verdict, tick, NULL);
        return;
    }
    rp_verdict_output_differs(verdict, differing, tick);
    if (rp_channels_have(differing, RP_CHANNEL_FRAME)) {
        describe_frames(auditing);
    } else if (differing != 0 && auditing->disturbance != RP_AUDIT_RESTORE) {
        rp_verdict_explain_sound(verdict, tick, rp_span_of(&plain->session->sound.encoded),
                                 rp_span_of(&other->session->sound.encoded));
    }
}

static bool run_tick(auditor *auditing, rp_error *error) {
    const rp_disturbance disturbance = auditing->disturbance;
    if (!step(auditing, auditing->plain, error) || !step(auditing, auditing->other, error) ||
        (disturbance == RP_AUDIT_RESTORE && auditing->other->session->outcome == RP_PLAYING &&
         !restore(auditing, error))) {
        return false;
    }
    const int32_t draws = disturbance != RP_AUDIT_COSMETIC;
    draw(auditing, auditing->plain, draws);
    draw(auditing, auditing->other,
         draws - (disturbance == RP_AUDIT_NO_DRAW) + (disturbance == RP_AUDIT_TWO_DRAWS));
    compare_sessions(auditing);
    return true;
}

static bool has_diverged(const auditor *auditing) {
    return auditing->verdict->result == RP_RESULT_DIVERGED;
}

/* Only through the hashed ticks: what crashed an unfinished recording is the plain replay's to
 * find. */
static bool has_more(const auditor *auditing) {
    return rp_playback_has_more(auditing->plain) && !has_diverged(auditing) &&
           auditing->plain->session->ticks < auditing->demo->hashed;
}

static bool run_side_by_side(auditor *auditing, rp_error *error) {
    while (has_more(auditing)) {
        if (!run_tick(auditing, error)) {
            return false;
        }
    }
    if (has_diverged(auditing) || !rp_demo_is_finished(auditing->demo)) {
        return true;
    }
    /* Only what `finish` raises is left to compare. */
    auditing->plain->session->store.moments.count = 0;
    auditing->other->session->store.moments.count = 0;
    const bool finished = rp_session_finish(auditing->plain->session, error) &&
                          rp_session_finish(auditing->other->session, error);
    take_hashes(auditing, auditing->plain, RP_MOMENT_BIT);
    take_hashes(auditing, auditing->other, RP_MOMENT_BIT);
    draw(auditing, auditing->plain, 0);
    draw(auditing, auditing->other, 0);
    compare_sessions(auditing);
    return finished;
}

/* A flaw is found wherever it is, even once the run has parted from the recording. */
static bool run_checking(const auditor *auditing, rp_error *error) {
    rp_session *session = auditing->plain->session;
    rp_mismatch found = {.differing = RP_STATE_BIT};
    while (has_more(auditing) && !found.flawed) {
        if (!rp_playback_step(auditing->plain, error)) {
            return false;
        }
        found.flawed = !rp_session_check(session, &found.flaw);
    }
    if (!found.flawed && auditing->demo->has_end) {
        if (!rp_session_finish(session, error)) {
            return false;
        }
        found.flawed = !rp_session_check(session, &found.flaw);
    }
    if (found.flawed) {
        found.tick = session->ticks - 1;
        rp_verdict_add(auditing->verdict, auditing->plain, &found);
    }
    return true;
}

static uint32_t seek_target(const rp_demo *demo, uint32_t seek) {
    return (uint32_t)((uint64_t)(demo->hashed - 1) * seek / SEEK_COUNT);
}

/* The two sessions share the game's globals, so they may agree and both be wrong. Once the whole
 * demo has run, this goes back through it and compares with the recording. */
static bool seek_backwards(const auditor *auditing, rp_error *error) {
    const rp_demo *demo = auditing->demo;
    for (uint32_t seek = SEEK_COUNT; seek-- > 0 && demo->hashed > 0 && !has_diverged(auditing);) {
        const uint32_t tick = seek_target(demo, seek);
        rp_mismatch found;
        if (!rp_playback_seek(auditing->other, tick, error) ||
            !rp_compare_tick(auditing->other, RP_ALL_CHANNELS, RP_CHECK_NEVER, &found, error)) {
            return false;
        }
        rp_verdict_add(auditing->verdict, auditing->other, &found);
    }
    return true;
}

/* The plain session visits ticks in order. The other reaches each from a random place. */
static bool run_seeking(auditor *auditing, rp_error *error) {
    const uint32_t ticks = auditing->demo->hashed;
    rp_random dice = rp_random_named(auditing->demo->manifest.digest, "seeks");
    for (uint32_t seek = 0; seek <= SEEK_COUNT && ticks > 0 && !has_diverged(auditing); seek++) {
        const uint32_t tick = seek_target(auditing->demo, seek);
        const uint32_t detour = seek % 2 == 0 ? ticks - 1 : rp_random_below(&dice, ticks);
        auditing->hashes[0].known = auditing->hashes[1].known = 0;
        if (!rp_playback_advance(auditing->plain, tick, error)) {
            return false;
        }
        take_hashes(auditing, auditing->plain, RP_ALL_CHANNELS);
        if (!rp_playback_seek(auditing->other, detour, error) ||
            !rp_playback_seek(auditing->other, tick, error)) {
            return false;
        }
        take_hashes(auditing, auditing->other, RP_ALL_CHANNELS);
        compare_sessions(auditing);
    }
    return seek_backwards(auditing, error);
}

static rp_playback *start(const auditor *auditing, const rp_start_params *params, uint8_t fill,
                          rp_error *error) {
    rp_heap_fill *heap = rp_heap_disturb(fill);
    fill_stack(fill);
    rp_playback *playback = rp_playback_new(auditing->demo, params, error);
    rp_heap_restore(heap);
    return playback;
}

static bool run(auditor *auditing, rp_error *error) {
    rp_start_params params = auditing->demo->head.params;
    if (auditing->disturbance == RP_AUDIT_COSMETIC) {
        params.cosmetic_seed = rp_seed_derive(params.cosmetic_seed, "another");
    }
    auditing->plain = start(auditing, NULL, PLAIN_FILL, error);
    if (auditing->plain == NULL || auditing->disturbance == RP_AUDIT_INVARIANTS) {
        return auditing->plain != NULL && run_checking(auditing, error);
    }
    auditing->other =
        start(auditing, &params, auditing->disturbance == RP_AUDIT_MEMORY ? OTHER_FILL : PLAIN_FILL,
              error);
    return auditing->other != NULL &&
           (auditing->disturbance == RP_AUDIT_SEEKS ? run_seeking(auditing, error)
                                                    : run_side_by_side(auditing, error));
}

/* A process is never restored, has no effects, and draws when it likes. */
static bool applies(const rp_runtime *runtime, rp_disturbance disturbance) {
    return !rp_runtime_is_process(runtime) || disturbance == RP_AUDIT_REPEAT ||
           disturbance == RP_AUDIT_SEEKS;
}

static void run_job(const rp_workers *workers, rp_span input, void *result) {
    const rp_audit_input *job = RP_JOB_TAKE(&input, rp_audit_input);
    const rp_disturbance disturbance = job->disturbance;
    rp_verdict *verdict = result;
    if (disturbance == RP_AUDIT_REPLAY) {
        rp_verify_demo(workers->runtime, job->demo.text,
                       &(rp_verify_options){.checking = RP_CHECK_NEVER}, verdict);
        return;
    }
    rp_error error;
    rp_demo *demo = rp_demo_open(workers->runtime, job->demo.text, &error);
    auditor auditing = {demo, disturbance, .verdict = verdict};
    /* The plain replay finds a misfit incomparable. */
    if (demo != NULL &&
        (!rp_demo_input_fits(demo, &error) || !applies(demo->runtime, disturbance))) {
        verdict->result = RP_RESULT_OK;
        rp_demo_close(demo);
        return;
    }
    if (demo == NULL ||
        !(disturbance == RP_AUDIT_RELAY ? rp_relay_run(workers, demo, verdict, &error)
                                        : run(&auditing, &error))) {
        rp_verdict_fail(verdict, &error);
    } else if (!has_diverged(&auditing)) {
        verdict->result = RP_RESULT_OK;
    }
    verdict->compared = RP_ALL_CHANNELS;
    if (demo != NULL && has_diverged(&auditing)) {
        rp_verdict_recall_input(verdict, demo);
    }
    rp_buffer_free(&auditing.keyframe);
    rp_playback_free(auditing.other);
    rp_playback_free(auditing.plain);
    rp_demo_close(demo);
}

const rp_job_type rp_audit_job = {"audit", sizeof(rp_verdict), run_job};
