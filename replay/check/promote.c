#include "check/promote.h"

#include "playback/compare.h"

enum { MOST_STEPS = 4, MOST_SAVED_FIELDS = 16 };

/* An enum, and how it has changed since the script's last line. */
typedef struct watched {
    const rp_field *field;
    const void *place;
    rp_word path;
    uint64_t value;
    uint32_t seen;  /* 1 + the last tick that it was in use on */
    uint32_t count; /* past MOST_STEPS, it changes too often to tell the time by */
    struct {
        uint32_t tick;
        uint64_t value;
    } steps[MOST_STEPS];
} watched;

typedef struct writer {
    rp_playback *playback;
    rp_promotion *made;
    uint32_t tick;      /* that has just run */
    uint32_t line_tick; /* of the last line */
    bool after_moment;  /* that tick has had a moment, which a wait must not take for the next */
    watched *enums;
    size_t enum_count;
    uint32_t saved_fields;
} writer;

static void add_line(writer *out, uint32_t delay, const char *text) {
    rp_buffer_add_text(&out->made->script, "%-4s %s\n", rp_word_format("+%u", delay).text, text);
}

static void add_line_now(writer *out, const char *text) {
    add_line(out, out->tick - out->line_tick, text);
    out->after_moment = out->after_moment && out->line_tick == out->tick;
    out->line_tick = out->tick;
}

/* The limit is twice the wait and two seconds, in whole seconds. */
static void add_wait(writer *out, uint32_t tick, const char *condition) {
    const uint32_t second = out->playback->demo->runtime->game.tick_rate;
    const uint32_t wait = tick - out->line_tick;
    const uint32_t limit = (2 * wait / second + 2) * second;
    add_line(out, out->after_moment && wait > 0,
             rp_path_format("until %s within %u", condition,
                            limit < RP_LIMIT_TICKS ? limit : RP_LIMIT_TICKS - 1)
                 .text);
    out->after_moment = out->after_moment && wait == 0;
    out->line_tick = tick;
    out->made->waits++;
}

static void forget_steps(writer *out) {
    for (size_t i = 0; i < out->enum_count; i++) {
        out->enums[i].count = 0;
    }
}

/* Waits for each step of the enum that changed last, since it may have come back to a value. */
static void wait_for_phase(writer *out) {
    const watched *latest = NULL;
    for (size_t i = 0; i < out->enum_count; i++) {
        const watched *one = &out->enums[i];
        if (one->count > 0 && one->count <= MOST_STEPS && one->seen == out->tick &&
            (latest == NULL ||
             one->steps[one->count - 1].tick > latest->steps[latest->count - 1].tick)) {
            latest = one;
        }
    }
    for (uint32_t i = 0; latest != NULL && i < latest->count; i++) {
        add_wait(out, latest->steps[i].tick,
                 rp_path_format("%s == %s", latest->path.text,
                                latest->field->names[latest->steps[i].value])
                     .text);
    }
    forget_steps(out);
}

/* The arms of a union share their places, and may share a type too. */
static watched *watched_at(writer *out, const char *parent, const rp_field *field,
                           const void *place) {
    for (size_t i = 0; i < out->enum_count; i++) {
        watched *one = &out->enums[i];
        if (one->field == field && one->place == place && rp_text_starts(one->path.text, parent)) {
            return one;
        }
    }
    watched *added = RP_PUSH(out->enums, out->enum_count);
    *added = (watched){field, place, rp_word_format("%s%s", parent, field->name),
                       rp_bits_load(place, field->size)};
    return added;
}

static void watch(void *context, const char *parent, const rp_field *field, const void *place) {
    writer *out = context;
    const uint64_t value = rp_bits_load(place, field->size);
    if (value >= rp_names_count(field->names)) {
        return;
    }
    watched *one = watched_at(out, parent, field, place);
    if (one->seen != out->tick) {
        one->count = 0;
    } else if (value != one->value && one->count++ < MOST_STEPS) {
        one->steps[one->count - 1].tick = out->tick;
        one->steps[one->count - 1].value = value;
    }
    one->value = value;
    one->seen = out->tick + 1;
}

/* Returns whether the tick is marked. */
static bool add_input(writer *out) {
    const rp_runtime *runtime = out->playback->demo->runtime;
    const rp_events *events = &out->playback->events;
    bool marked = false;
    for (uint32_t i = 0; i < events->count;) {
        const rp_event *event = &events->items[i];
        const bool is_tap = event->kind == RP_EVENT_PRESS && i + 1 < events->count &&
                            event[1].kind == RP_EVENT_RELEASE && event[1].index == event->index;
        rp_log_line line;
        const uint32_t taken = rp_events_line(runtime, 0, event, events->count - i, &line);
        line.text[strcspn(line.text, "\n")] = '\0';
        add_line_now(out, is_tap
                              ? rp_word_format("tap %s", runtime->control_names[event->index]).text
                              : line.text + strlen("0 "));
        marked = marked || event->kind == RP_EVENT_MARK;
        i += taken + is_tap;
    }
    return marked;
}

static void add_moments(writer *out, rp_moments moments, bool waits) {
    for (size_t i = 0; i < moments.count; i++) {
        const rp_raised *moment = &moments.items[i];
        const rp_word raised =
            rp_word_format("moment %s", out->playback->demo->runtime->moment_names[moment->kind]);
        if (waits) {
            add_wait(out, out->tick, raised.text);
            out->after_moment = true;
            forget_steps(out);
        }
        if (moment->amount != 0) {
            add_line(out, 0,
                     rp_word_format("expect %s == %" PRId64, raised.text, moment->amount).text);
        } else if (!waits) {
            add_line(out, 0, rp_word_format("expect %s", raised.text).text);
        }
    }
}

static void add_tick(writer *out) {
    const rp_session *session = out->playback->session;
    if (out->playback->events.count > 0) {
        wait_for_phase(out);
    }
    const bool marked = add_input(out);
    rp_value_visit_singles(session->runtime->game.state, session->state, "", watch, out);
    add_moments(out, rp_session_moments(session, false), true);
    if (marked && out->made->captures < RP_LIMIT_CAPTURES) {
        add_line(out, 0, rp_word_format("capture mark-%u", ++out->made->captures).text);
    }
}

static void expect_saved(void *context, const char *parent, const rp_field *field,
                         const void *place) {
    writer *out = context;
    if (field->kind == RP_KIND_FLOAT || out->saved_fields++ >= MOST_SAVED_FIELDS) {
        return;
    }
    json_t *value = rp_print_number(rp_field_kind(field), field->size, field->names,
                                    rp_bits_load(place, field->size));
    add_line(
        out, 0,
        rp_path_format("expect %s%s == %s", parent, field->name,
                       json_is_string(value) ? json_string_value(value) : rp_literal_of(value).text)
            .text);
    json_decref(value);
}

static bool add_ending(writer *out, rp_error *error) {
    rp_session *session = out->playback->session;
    const bool by_game = session->outcome != RP_PLAYING;
    if (!rp_session_finish(session, error)) {
        return RP_FAIL_AT(error, "%s", out->playback->demo->path.text);
    }
    /* A tick that ends the demo runs `finish` too, so those moments can be waited for. */
    if (by_game) {
        add_moments(out, rp_session_moments(session, true), true);
    }
    out->tick++;
    wait_for_phase(out);
    out->tick--;
    add_line_now(out, "end");
    if (!by_game) {
        add_moments(out, rp_session_moments(session, true), false);
    }
    const rp_runtime *runtime = session->runtime;
    if (runtime->key_count > 0 && session->store.slots[0].written) {
        rp_value_visit_singles(runtime->game.keys[0]->type, session->store.slots[0].value,
                               rp_word_format(RP_STORED ".%s.", runtime->key_names[0]).text,
                               expect_saved, out);
    }
    return true;
}

static bool add_ticks(writer *out, rp_error *error) {
    rp_promotion *made = out->made;
    while (rp_playback_has_more(out->playback)) {
        rp_mismatch found;
        if (!rp_playback_step(out->playback, error) ||
            !rp_compare_tick(out->playback, RP_RULE_CHANNELS, RP_CHECK_NEVER, &found, error)) {
            return false;
        }
        out->tick = found.tick;
        made->strayed_tick = made->strayed ? made->strayed_tick : found.tick;
        made->strayed = made->strayed || found.differing != 0;
        add_tick(out);
    }
    return true;
}

bool rp_promote(const rp_demo *demo, rp_promotion *made, rp_error *error) {
    if (!rp_demo_input_fits(demo, error)) {
        return RP_FAIL_AT(error, "%s", demo->path.text);
    }
    rp_buffer_add_text(&made->script, "# Promoted from the demo %s.\n",
                       rp_word_hex(demo->manifest.digest).text);
    rp_start_params_lines(demo->runtime, &demo->head.params, &made->script);
    writer out = {rp_playback_new(demo, NULL, error), made};
    const bool written = out.playback != NULL && add_ticks(&out, error) && add_ending(&out, error);
    rp_playback_free(out.playback);
    free(out.enums);
    return written;
}
