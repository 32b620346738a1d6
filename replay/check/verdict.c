#include "check/verdict.h"

const char *const rp_result_names[] = {"crashed", "ok",           "diverged",
                                       "damaged", "incomparable", "unfinished"};

rp_status rp_result_status(rp_result result) {
    static const rp_status statuses[] = {
        [RP_RESULT_CRASHED] = RP_CRASHED,        [RP_RESULT_OK] = RP_OK,
        [RP_RESULT_DIVERGED] = RP_DIVERGED,      [RP_RESULT_DAMAGED] = RP_BAD_INPUT,
        [RP_RESULT_INCOMPARABLE] = RP_BAD_INPUT, [RP_RESULT_UNFINISHED] = RP_UNFINISHED,
    };
    return statuses[result];
}

void rp_verdict_fail(rp_verdict *verdict, const rp_error *error) {
    verdict->result = error->status == RP_DIVERGED  ? RP_RESULT_DIVERGED
                      : error->status == RP_CRASHED ? RP_RESULT_CRASHED
                                                    : RP_RESULT_DAMAGED;
    memcpy(verdict->message, error->message, sizeof verdict->message);
}

void rp_verdict_settle(rp_verdict *verdict, const rp_worker_exit *end) {
    if (end->kind == RP_WORKER_DONE) {
        return;
    }
    if (verdict->result == RP_RESULT_DIVERGED) {
        rp_warn(&verdict->warnings, "it had already diverged, on tick %u", verdict->first_tick);
    }
    rp_verdict_fail(verdict, &end->error);
    verdict->first_tick = end->tick;
    verdict->stack = rp_stack_of(&end->backtrace);
}

void rp_verdict_state_differs(rp_verdict *verdict, uint32_t tick) {
    verdict->result = RP_RESULT_DIVERGED;
    verdict->state_differs = true;
    verdict->unmet = false;
    verdict->first_tick = verdict->fields_tick = tick;
    verdict->fields.count = verdict->fields.total = 0;
    verdict->message[0] = '\0';
}

static json_t *moment_or_null(const rp_word *moment) {
    return moment->text[0] != '\0' ? json_string(moment->text) : json_null();
}

void rp_verdict_moment_differs(rp_verdict *verdict, uint32_t tick, const rp_moment_change *change) {
    if (verdict->state_differs || verdict->moment_differs) {
        return;
    }
    rp_verdict_state_differs(verdict, tick);
    verdict->state_differs = false;
    verdict->moment_differs = true;
    if (change != NULL) {
        rp_changes_add(&verdict->fields, "(moment)", moment_or_null(&change->expected),
                       moment_or_null(&change->actual));
    }
}

static void add_tick(rp_stretches *stretches, uint32_t tick) {
    const uint32_t count = stretches->count;
    if (count == 0 || (stretches->items[count - 1].last + 1 != tick && count < RP_MAX_STRETCHES)) {
        stretches->items[stretches->count++].first = tick;
    }
    stretches->items[stretches->count - 1].last = tick;
    stretches->ticks++;
}

void rp_verdict_output_differs(rp_verdict *verdict, rp_channels channels, uint32_t tick) {
    if (rp_channels_have(channels, RP_CHANNEL_FRAME)) {
        add_tick(&verdict->frames, tick);
    }
    if (rp_channels_have(channels, RP_CHANNEL_SOUND)) {
        add_tick(&verdict->sounds, tick);
    }
    const rp_stretches *first = verdict->frames.count > 0 ? &verdict->frames : &verdict->sounds;
    if (!verdict->state_differs && !verdict->moment_differs && first->count > 0) {
        verdict->result = RP_RESULT_DIVERGED;
        verdict->first_tick = first->items[0].first;
    }
}

rp_channel rp_verdict_kind(const rp_verdict *verdict) {
    if (verdict->state_differs) {
        return RP_CHANNEL_STATE;
    }
    if (verdict->moment_differs) {
        return RP_CHANNEL_MOMENT;
    }
    return verdict->frames.count > 0 ? RP_CHANNEL_FRAME : RP_CHANNEL_SOUND;
}

void rp_verdict_compare_outcomes(rp_verdict *verdict, rp_outcome expected, rp_outcome actual) {
    static const char *const names[] = {"playing", "saved", "died", "quit"};
    if (expected != actual) {
        rp_changes_add(&verdict->fields, "(outcome)", json_string(names[expected]),
                       json_string(names[actual]));
    }
}

bool rp_verdict_explain_state(rp_verdict *verdict, const rp_playback *playback) {
    const uint32_t tick = playback->session->ticks - 1;
    rp_buffer encoded = {0};
    const bool stored = rp_demo_state(playback->demo, tick, &encoded);
    if (stored) {
        verdict->fields_tick = tick;
        rp_view_compare_session(playback->demo->view, rp_span_of(&encoded), playback->session,
                                &verdict->fields);
    }
    rp_buffer_free(&encoded);
    return stored;
}

void rp_verdict_explain_sound(rp_verdict *verdict, uint32_t tick, rp_span expected,
                              rp_span actual) {
    if (verdict->state_differs || verdict->fields.total > 0) {
        return;
    }
    json_t *sides[] = {rp_sound_print(expected), rp_sound_print(actual)};
    verdict->fields_tick = tick;
    rp_changes_find(&verdict->fields, "sound", sides[0], sides[1]);
    json_decref(sides[0]);
    json_decref(sides[1]);
}

static void add_flaw(rp_verdict *verdict, const rp_flaw *flaw) {
    rp_error told;
    rp_flaw_report(flaw, RP_DIVERGED, &told);
    rp_verdict_fail(verdict, &told);
    verdict->unmet = true;
    if (flaw->actual.text[0] != '\0') {
        rp_changes_add(&verdict->fields, flaw->path.text, json_string(flaw->rule.text),
                       json_string(flaw->actual.text));
    }
}

static void add_state(rp_verdict *verdict, const rp_playback *playback, const rp_mismatch *found) {
    rp_verdict_state_differs(verdict, found->tick);
    verdict->unexplained = found->in_state && !rp_verdict_explain_state(verdict, playback);
    if (found->in_outcome) {
        rp_verdict_compare_outcomes(verdict, found->expected_outcome, playback->session->outcome);
    } else if (found->flawed) {
        add_flaw(verdict, &found->flaw);
    } else if (found->in_ending) {
        verdict->fields = found->fields;
        RP_APPEND(verdict->message,
                  "every tick's state matches, but what the demo saves at its end does not");
    }
}

static void add_effects(rp_verdict *verdict, const rp_mismatch *found) {
    if (found->in_effects_alone && verdict->frames.count == 0) {
        RP_APPEND(verdict->message, "that frame itself matches, but the effects behind it do not");
    }
    if (verdict->fields.total == 0) {
        verdict->fields = found->fields;
        verdict->fields_tick = found->tick;
    }
}

void rp_verdict_add(rp_verdict *verdict, const rp_playback *playback, const rp_mismatch *found) {
    rp_channels differing = found->differing;
    if (!verdict->state_differs && rp_channels_have(differing, RP_CHANNEL_STATE)) {
        add_state(verdict, playback, found);
    }
    if (rp_channels_have(differing, RP_CHANNEL_MOMENT)) {
        rp_verdict_moment_differs(verdict, found->tick, &found->moment);
    }
    /* Effects that have drifted stay so, and would stand out on every keyframe. */
    if (found->in_effects_alone && (verdict->state_differs || verdict->frames.count > 0)) {
        differing &= ~(rp_channels)RP_FRAME_BIT;
    }
    if (!verdict->state_differs && !verdict->moment_differs && found->fields.total > 0) {
        add_effects(verdict, found);
    }
    rp_buffer sound = {0};
    if (rp_channels_have(differing, RP_CHANNEL_SOUND) && verdict->sounds.count == 0 &&
        rp_demo_sound(playback->demo, found->tick, &sound)) {
        rp_verdict_explain_sound(verdict, found->tick, rp_span_of(&sound),
                                 rp_span_of(&playback->session->sound.encoded));
    }
    rp_buffer_free(&sound);
    rp_verdict_output_differs(verdict, differing, found->tick);
}

static void mention_assets(const rp_demo *demo, rp_warnings *warnings) {
    const rp_runtime *runtime = demo->runtime;
    char names[sizeof warnings->items[0]] = "";
    for (uint32_t pack = 0; pack < runtime->pack_count; pack++) {
        uint64_t recorded = 0;
        if (rp_manifest_asset(&demo->manifest, runtime->pack_names[pack], &recorded) &&
            recorded != runtime->pack_hashes[pack]) {
            RP_APPEND(names, "%s%s", names[0] != '\0' ? ", " : "", runtime->pack_names[pack]);
        }
    }
    if (names[0] != '\0') {
        rp_warn(warnings, "these asset packs have changed since it was recorded: %s", names);
    }
}

static void add_unchecked(void *context, const char *path) {
    rp_verdict *verdict = context;
    if (strlen(verdict->unchecked) + strlen(path) + 1 < sizeof verdict->unchecked) {
        RP_APPEND(verdict->unchecked, "%s ", path);
    } else {
        verdict->unchecked_left_out++;
    }
}

static void note_what_was_compared(rp_verdict *verdict, const rp_demo *demo, rp_channels channels) {
    const rp_game *game = &demo->runtime->game;
    verdict->compared = channels & rp_demo_channels(demo);
    verdict->moments_unchecked = rp_demo_newer_moments(demo);
    verdict->compared &= rp_view_lost(demo->view) != NULL ? ~(rp_channels)RP_STATE_BIT : ~0U;
    verdict->sound_unchecked = (game->sound != NULL || game->samples != NULL) &&
                               rp_channels_have(channels & ~verdict->compared, RP_CHANNEL_SOUND);
    rp_view_visit_unchecked(demo->view, demo->runtime, add_unchecked, verdict);
}

void rp_verdict_conclude(rp_verdict *verdict, const rp_demo *demo, rp_channels channels) {
    const char *lost = rp_view_lost(demo->view);
    note_what_was_compared(verdict, demo, channels);
    if (verdict->result == RP_RESULT_DIVERGED) {
        rp_verdict_recall_input(verdict, demo);
        mention_assets(demo, &verdict->warnings);
        if (demo->has_another_frame && verdict->frames.count > 0) {
            verdict->old_frame = demo->manifest.frame;
        }
        if (lost != NULL) {
            rp_warn(&verdict->warnings, "its state was not compared: this build has no '%s'", lost);
        }
    } else if (lost != NULL) {
        verdict->result = RP_RESULT_INCOMPARABLE;
        RP_APPEND(verdict->message, "its state cannot be compared: this build has no '%s'. %s",
                  lost,
                  rp_channels_have(verdict->compared, RP_CHANNEL_FRAME) ? "Its frames match"
                  : verdict->compared != 0                              ? "Its moments match"
                                                                        : "Nothing was checked");
    } else if (!rp_demo_is_finished(demo)) {
        verdict->result = RP_RESULT_UNFINISHED;
        RP_APPEND(verdict->message,
                  "the recording was cut short; the %u ticks that it has hashes for match",
                  verdict->ticks);
    } else {
        verdict->result = RP_RESULT_OK;
    }
}

static void remember(rp_verdict *verdict, rp_log_line line, bool replaces_last) {
    verdict->input_count -= replaces_last;
    if (verdict->input_count == RP_RECENT_INPUTS) {
        memmove(verdict->inputs, verdict->inputs + 1, --verdict->input_count * sizeof line);
    }
    line.text[strcspn(line.text, "\n")] = '\0';
    verdict->inputs[verdict->input_count++] = line;
}

void rp_verdict_recall_input(rp_verdict *verdict, const rp_demo *demo) {
    rp_log log;
    rp_events events;
    bool was_motion = false;
    bool going = rp_log_open(&log, &demo->head, RP_UNTOLD);
    while (going && rp_log_has_input(&log) && log.ahead.tick <= verdict->first_tick) {
        const uint32_t tick = log.ahead.tick;
        going = rp_log_read(&log, tick, &events, RP_UNTOLD);
        for (uint32_t i = 0; i < events.count;) {
            const rp_event *event = &events.items[i];
            const bool is_motion = event->kind == RP_EVENT_POINT || event->kind == RP_EVENT_MOVE;
            rp_log_line line;
            i += rp_events_line(demo->runtime, tick, event, events.count - i, &line);
            remember(verdict, line, is_motion && was_motion);
            was_motion = is_motion;
        }
    }
}
