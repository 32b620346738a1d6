#include "demo/order.h"

#include "capture/hash.h"

#include <inttypes.h>
#include <string.h>

typedef enum verb { PRESS, RELEASE, TAP, POINT, CLICK, MOVE, AXIS, SET, MARK } verb;
enum { CAPTURE = MARK + 1, EXPECT, UNTIL, END };

static const char *const verbs[] = {"press",  "release", "tap", "point", "click",
                                    "move",   "axis",    "set", "mark",  "capture",
                                    "expect", "until",   "end", NULL};

static const struct {
    uint32_t count;
    const char *shape;
} arguments[] = {
    [PRESS] = {1, " CONTROL"},
    [RELEASE] = {1, " CONTROL"},
    [TAP] = {1, " CONTROL"},
    [POINT] = {2, " X Y"},
    [CLICK] = {2, " X Y"},
    [MOVE] = {2, " DX DY"},
    [AXIS] = {2, " NAME VALUE"},
    [SET] = {2, " KEY VALUE"},
    [MARK] = {0, ""},
    [CAPTURE] = {1, " NAME"},
    [EXPECT] = {3, " FIELD OP VALUE"},
    [UNTIL] = {5, " FIELD OP VALUE within N"},
    [END] = {0, ""},
};

static bool parse_ticks(const char *word, uint32_t *ticks, rp_error *error) {
    uint64_t number = 0;
    const bool digits = word[0] != '\0' && word[strspn(word, "0123456789")] == '\0';
    if (!digits) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' is not a whole number of ticks", word);
    }
    if (!rp_text_to_unsigned(word, &number) || number >= RP_LIMIT_TICKS) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s is past the limit of %d ticks", word,
                       RP_LIMIT_TICKS);
    }
    *ticks = (uint32_t)number;
    return true;
}

static bool parse_level(const char *word, int32_t *level, rp_error *error) {
    int64_t number = 0;
    if (!rp_text_to_signed(word, &number) || number < RP_COORDINATE_MIN ||
        number > RP_COORDINATE_MAX) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' is not a whole number from %d to %d", word,
                       RP_COORDINATE_MIN, RP_COORDINATE_MAX);
    }
    *level = (int32_t)number;
    return true;
}

static bool parse_name(const char *const *names, const char *what, const char *word,
                       uint32_t *index, rp_error *error) {
    const int32_t found = rp_names_find_alike(names, word);
    *index = (uint32_t)found;
    return found >= 0 || RP_FAIL(error, RP_BAD_INPUT, "'%s' is not %s", word, what) ||
           RP_OFFER(error, names);
}

static rp_event *add_event(rp_order *order, rp_event_kind kind) {
    order->events[order->event_count] = (rp_event){.kind = kind};
    return &order->events[order->event_count++];
}

static bool add_edges(const rp_runtime *runtime, verb said, const char *name, rp_order *order,
                      rp_error *error) {
    uint32_t control = 0;
    if (!parse_name(runtime->control_names, "a control", name, &control, error)) {
        return false;
    }
    if (said != RELEASE) {
        add_event(order, RP_EVENT_PRESS)->index = control;
    }
    if (said != PRESS) {
        add_event(order, RP_EVENT_RELEASE)->index = control;
    }
    return true;
}

static bool add_axis(const rp_runtime *runtime, char *const *words, rp_order *order,
                     rp_error *error) {
    rp_event *event = add_event(order, RP_EVENT_AXIS);
    int32_t level = 0;
    const bool parsed =
        parse_name(runtime->axis_names, "an axis", words[0], &event->index, error) &&
        parse_level(words[1], &level, error);
    event->value = level;
    return parsed;
}

static bool add_setting(const rp_runtime *runtime, char *const *words, rp_order *order,
                        rp_error *error) {
    rp_event *event = add_event(order, RP_EVENT_SET);
    return rp_setting_parse(runtime, words[0], words[1], event, error) &&
           (!runtime->game.settings[event->index].shortcut ||
            RP_FAIL(error, RP_BAD_INPUT,
                    "%s can only be set at the start, on a line without a tick", words[0]));
}

static bool parse_input(const rp_runtime *runtime, verb said, char *const *words, rp_order *order,
                        rp_error *error) {
    order->kind = RP_ORDER_INPUT;
    if (said == POINT || said == CLICK || said == MOVE) {
        rp_event *event = add_event(order, said == MOVE ? RP_EVENT_MOVE : RP_EVENT_POINT);
        return parse_level(words[0], &event->x, error) && parse_level(words[1], &event->y, error) &&
               (said != CLICK || add_edges(runtime, TAP, "pointer", order, error));
    }
    if (said == AXIS) {
        return add_axis(runtime, words, order, error);
    }
    if (said == SET) {
        return add_setting(runtime, words, order, error);
    }
    if (said == MARK) {
        add_event(order, RP_EVENT_MARK);
        return true;
    }
    return add_edges(runtime, said, words[0], order, error);
}

bool rp_order_parse(const rp_runtime *runtime, char *const *words, uint32_t count, rp_order *order,
                    rp_error *error) {
    order->event_count = 0;
    order->relative = words[0][0] == '+';
    uint32_t said = 0;
    if (!parse_ticks(words[0] + order->relative, &order->tick, error)) {
        return false;
    }
    if (count == 1) {
        rp_error_set(error, RP_BAD_INPUT, "a tick needs something to do");
        return RP_OFFER(error, verbs);
    }
    if (!parse_name(verbs, "something a line can do", words[1], &said, error)) {
        return false;
    }
    words += 2;
    if (count - 2 != arguments[said].count ||
        (said == UNTIL && !rp_text_alike(words[3], "within"))) {
        return RP_FAIL(error, RP_BAD_INPUT, "write this line as 'TICK %s%s', with those spaces",
                       verbs[said], arguments[said].shape);
    }
    if (said == CAPTURE) {
        order->kind = RP_ORDER_CAPTURE;
        order->name = rp_word_format("%s", words[0]);
        return rp_text_is_name(words[0]) ||
               RP_FAIL(error, RP_BAD_INPUT,
                       "a capture's name is up to %d Latin letters, digits, '_' or '-', not '%s'",
                       RP_LIMIT_NAME_LENGTH, words[0]);
    }
    if (said == EXPECT || said == UNTIL) {
        order->kind = said == UNTIL ? RP_ORDER_UNTIL : RP_ORDER_EXPECT;
        order->within = 0;
        return rp_condition_parse(runtime, words[0], words[1], words[2], &order->condition,
                                  error) &&
               (said == EXPECT || parse_ticks(words[4], &order->within, error));
    }
    order->kind = RP_ORDER_END;
    return said == END || parse_input(runtime, (verb)said, words, order, error);
}

#define LINE(line, ...) rp_text_append((line).text, sizeof(line).text, __VA_ARGS__)

rp_log_line rp_event_line(const rp_runtime *runtime, uint32_t tick, const rp_event *event) {
    rp_log_line line;
    line.text[0] = '\0';
    switch (event->kind) {
    case RP_EVENT_PRESS:
    case RP_EVENT_RELEASE:
        LINE(line, "%u %s %s\n", tick, verbs[event->kind == RP_EVENT_PRESS ? PRESS : RELEASE],
             runtime->control_names[event->index]);
        break;
    case RP_EVENT_POINT:
    case RP_EVENT_MOVE:
        LINE(line, "%u %s %d %d\n", tick, verbs[event->kind == RP_EVENT_POINT ? POINT : MOVE],
             event->x, event->y);
        break;
    case RP_EVENT_AXIS:
        LINE(line, "%u axis %s %" PRId64 "\n", tick, runtime->axis_names[event->index],
             event->value);
        break;
    case RP_EVENT_SET:
        LINE(line, "%u set %s %s\n", tick, runtime->setting_names[event->index],
             rp_setting_word(&runtime->game.settings[event->index], event->value).text);
        break;
    case RP_EVENT_MARK:
        LINE(line, "%u mark\n", tick);
        break;
    }
    return line;
}

rp_log_line rp_end_line(uint32_t tick) {
    rp_log_line line = {{0}};
    LINE(line, "%u end\n", tick);
    return line;
}

uint64_t rp_line_digest(uint64_t digest, const rp_log_line *line) {
    return rp_hash(line->text, strlen(line->text), digest);
}

static uint64_t add_opening_line(rp_buffer *text, const char *start, const char *name,
                                 const char *value) {
    rp_log_line line = {{0}};
    LINE(line, "%s%s %s\n", start, name, value);
    if (text != NULL) {
        rp_buffer_add(text, line.text, strlen(line.text));
    }
    return rp_line_digest(0, &line);
}

/* A sum, since a later build may list its settings in another order. */
uint64_t rp_opening_lines(const rp_runtime *runtime, const rp_opening *opening, rp_buffer *text) {
    uint64_t digest =
        add_opening_line(text, "", "seed", rp_word_format("%" PRIu64, opening->seed).text);
    digest += add_opening_line(text, "", "cosmetic-seed",
                               rp_word_format("%" PRIu64, opening->cosmetic_seed).text);
    for (uint32_t i = 0; i < runtime->setting_count; i++) {
        if ((opening->given >> i & 1U) != 0) {
            const rp_word value = rp_setting_word(&runtime->game.settings[i], opening->settings[i]);
            digest += add_opening_line(text, "set ", runtime->setting_names[i], value.text);
        }
    }
    for (uint32_t i = 0; i < runtime->pack_count; i++) {
        if ((opening->missing_packs >> i & 1U) != 0) {
            digest +=
                add_opening_line(text, "set " RP_PACK_PREFIX, runtime->pack_names[i], "missing");
        }
    }
    return digest;
}
