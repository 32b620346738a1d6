#include "check/audit.h"

#include "capture/difference.h"
#include "check/relay.h"
#include "check/verify.h"
#include "core/memory.h"
#include "demo/playback.h"

#include <stdlib.h>
#include <string.h>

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
    [RP_AUDIT_RELAY] = {"relay", "going on in a new process matters: look for a global variable"},
};

enum { STACK_FILL = 96 << 10, SEEK_COUNT = 12, PLAIN_FILL = 0x00, OTHER_FILL = 0xA5 };

/* The first session is left alone, and the second disturbed. */
typedef struct auditor {
    const rp_demo *demo;
    rp_disturbance disturbance;
    rp_playback *plain, *other;
    rp_buffer keyframe;
    rp_verdict *verdict;
} auditor;

/* Leaves `fill` where the game's local variables will be. */
static __attribute__((noinline)) void fill_stack(uint8_t fill) {
    uint8_t area[STACK_FILL];
    memset(area, fill, sizeof area);
    __asm__ volatile("" : : "r"(area) : "memory");
}

static void fill_slack(rp_session *session, uint8_t fill) {
    const rp_game *game = &session->runtime->game;
    rp_value_fill_slack(game->state, session->state, fill);
    if (game->effects != NULL) {
        rp_value_fill_slack(game->effects, session->effects, fill);
    }
}

/* The stack is filled under every disturbance, so that only its own is blamed for reading it. */
static bool step(const auditor *auditing, rp_playback *playback, uint8_t fill, rp_error *error) {
    rp_session *session = playback->session;
    if (!rp_log_read(&playback->log, session->ticks, &playback->events, error)) {
        return false;
    }
    if (auditing->disturbance == RP_AUDIT_MEMORY) {
        fill_slack(session, fill);
    }
    fill_stack(fill);
    return rp_session_step(session, playback->events.items, playback->events.count, error) ||
           RP_FAIL_AT(error, "%s: tick %u", auditing->demo->path.text, session->ticks - 1);
}

static void draw(const auditor *auditing, rp_session *session, uint8_t fill) {
    if (auditing->disturbance == RP_AUDIT_MEMORY) {
        memset(session->frame.pixels, fill, rp_image_bytes(&session->frame));
        if (session->frame.indexed) {
            memset(session->frame.palette, fill, sizeof session->frame.palette);
        }
    }
    fill_stack(fill);
    rp_session_draw(session);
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

static void compare_states(const auditor *auditing) {
    const rp_playback *plain = auditing->plain;
    const rp_playback *other = auditing->other;
    const uint32_t tick = plain->session->ticks - 1;
    if (rp_view_hash(plain->view, plain->session) != rp_view_hash(other->view, other->session) ||
        plain->session->outcome != other->session->outcome) {
        rp_verdict_state_differs(auditing->verdict, tick);
        rp_verdict_compare(auditing->verdict, tick,
                           rp_view_print_session(plain->view, plain->session),
                           rp_view_print_session(other->view, other->session));
        rp_verdict_compare_outcomes(auditing->verdict, plain->session->outcome,
                                    other->session->outcome);
    }
}

static void compare_frames(const auditor *auditing) {
    const rp_image *plain = &auditing->plain->session->frame;
    const rp_image *other = &auditing->other->session->frame;
    rp_verdict *verdict = auditing->verdict;
    if (verdict->state_differs || rp_image_hash(plain) == rp_image_hash(other)) {
        return;
    }
    const rp_difference changed = rp_difference_measure(plain, other);
    rp_verdict_frame_differs(verdict, auditing->plain->session->ticks - 1);
    rp_text_append(verdict->message, sizeof verdict->message, "%s",
                   changed.pixels == 0
                       ? "only the palette, or indices of one colour, differ"
                       : rp_word_format("%u pixel%s changed, within %ux%u at %u,%u", changed.pixels,
                                        changed.pixels == 1 ? "" : "s", changed.width,
                                        changed.height, changed.x, changed.y)
                             .text);
}

static bool run_tick(auditor *auditing, rp_error *error) {
    const rp_disturbance disturbance = auditing->disturbance;
    const uint8_t fill = disturbance == RP_AUDIT_MEMORY ? OTHER_FILL : PLAIN_FILL;
    if (!step(auditing, auditing->plain, PLAIN_FILL, error) ||
        !step(auditing, auditing->other, fill, error) ||
        (disturbance == RP_AUDIT_RESTORE && auditing->other->session->outcome == RP_PLAYING &&
         !restore(auditing, error))) {
        return false;
    }
    const bool other_draws = disturbance != RP_AUDIT_COSMETIC && disturbance != RP_AUDIT_NO_DRAW;
    if (disturbance != RP_AUDIT_COSMETIC) {
        draw(auditing, auditing->plain->session, PLAIN_FILL);
    }
    for (int32_t left = other_draws + (disturbance == RP_AUDIT_TWO_DRAWS); left > 0; left--) {
        draw(auditing, auditing->other->session, fill);
    }
    compare_states(auditing);
    if (other_draws) {
        compare_frames(auditing);
    }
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
    const bool finished = rp_session_finish(auditing->plain->session, error) &&
                          rp_session_finish(auditing->other->session, error);
    compare_states(auditing);
    return finished;
}

static bool holds(const rp_session *session, rp_verdict *verdict, rp_error *error) {
    rp_flaw flaw;
    if (rp_session_check(session, &flaw)) {
        return true;
    }
    rp_verdict_state_differs(verdict, session->ticks - 1);
    verdict->unmet = true;
    if (flaw.actual.text[0] != '\0') {
        rp_changes_add(&verdict->fields, flaw.path.text, json_string(flaw.rule.text),
                       json_string(flaw.actual.text));
    }
    return rp_flaw_report(&flaw, RP_DIVERGED, error);
}

static bool run_checking(const auditor *auditing, rp_error *error) {
    rp_session *session = auditing->plain->session;
    while (has_more(auditing)) {
        if (!rp_playback_step(auditing->plain, error) ||
            !holds(session, auditing->verdict, error)) {
            return false;
        }
    }
    return !auditing->demo->has_end ||
           (rp_session_finish(session, error) && holds(session, auditing->verdict, error));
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
        rp_hashes recorded;
        if (!rp_playback_seek(auditing->other, tick, error) ||
            !rp_hashes_read(demo->hashes, tick, &recorded, error)) {
            return false;
        }
        if (rp_image_hash(rp_session_draw(auditing->other->session)) != recorded.frame) {
            rp_verdict_frame_differs(auditing->verdict, tick);
        }
    }
    return true;
}

/* The plain session visits ticks in order. The other reaches each from a random place. */
static bool run_seeking(const auditor *auditing, rp_error *error) {
    const uint32_t ticks = auditing->demo->hashed;
    rp_random dice = rp_random_named(auditing->demo->manifest.digest, "seeks");
    for (uint32_t seek = 0; seek <= SEEK_COUNT && ticks > 0 && !has_diverged(auditing); seek++) {
        const uint32_t tick = seek_target(auditing->demo, seek);
        const uint32_t detour = seek % 2 == 0 ? ticks - 1 : rp_random_below(&dice, ticks);
        if (!rp_playback_advance(auditing->plain, tick, error) ||
            !rp_playback_seek(auditing->other, detour, error) ||
            !rp_playback_seek(auditing->other, tick, error)) {
            return false;
        }
        rp_session_draw(auditing->plain->session);
        rp_session_draw(auditing->other->session);
        compare_states(auditing);
        compare_frames(auditing);
    }
    return seek_backwards(auditing, error);
}

static bool run(auditor *auditing, rp_error *error) {
    rp_opening opening = auditing->demo->head.opening;
    if (auditing->disturbance == RP_AUDIT_COSMETIC) {
        opening.cosmetic_seed = rp_seed_derive(opening.cosmetic_seed, "another");
    }
    auditing->plain = rp_playback_new(auditing->demo, NULL, error);
    if (auditing->plain == NULL || auditing->disturbance == RP_AUDIT_INVARIANTS) {
        return auditing->plain != NULL && run_checking(auditing, error);
    }
    auditing->other = rp_playback_new(auditing->demo, &opening, error);
    return auditing->other != NULL &&
           (auditing->disturbance == RP_AUDIT_SEEKS ? run_seeking(auditing, error)
                                                    : run_side_by_side(auditing, error));
}

void rp_audit(rp_runtime *runtime, const char *path, rp_disturbance disturbance, uint32_t patience,
              rp_verdict *verdict) {
    if (disturbance == RP_AUDIT_REPLAY) {
        rp_verify_demo(runtime, path, &(rp_verify_options){0}, verdict);
        return;
    }
    rp_error error;
    rp_demo *demo = rp_demo_open(runtime, path, &error);
    auditor auditing = {demo, disturbance, .verdict = verdict};
    if (demo == NULL ||
        !(disturbance == RP_AUDIT_RELAY ? rp_view_lost(demo->view) != NULL ||
                                              rp_relay_run(runtime, demo, patience, verdict, &error)
                                        : run(&auditing, &error))) {
        rp_verdict_fail(verdict, &error);
    } else if (!has_diverged(&auditing)) {
        verdict->result = RP_RESULT_OK;
    }
    if (demo != NULL && has_diverged(&auditing)) {
        rp_verdict_recall_input(verdict, demo);
    }
    rp_buffer_free(&auditing.keyframe);
    rp_playback_free(auditing.other);
    rp_playback_free(auditing.plain);
    rp_demo_close(demo);
}
