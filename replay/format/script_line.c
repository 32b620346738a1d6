#include "format/script_line.h"

#include "capture/hash.h"
#include "format/lines.h"

typedef enum verb {
    PRESS,
    RELEASE,
    TAP,
    POINT,
    CLICK,
    MOVE,
    WHEEL,
    TEXT,
    AXIS,
    SET,
    LABEL,
    RESEED,
    MARK
} verb;
enum { CAPTURE = MARK + 1, EXPECT, UNTIL, END };

static const char *const verbs[] = {"press", "release", "tap",    "point", "click", "move",
                                    "wheel", "text",    "axis",   "set",   "label", "reseed",
                                    "mark",  "capture", "expect", "until", "end",   NULL};

static const struct {
    uint32_t count;
    const char *shape;
} arguments[] = {
    [PRESS] = {1, " CONTROL"}, [RELEASE] = {1, " CONTROL"},   [TAP] = {1, " CONTROL"},
    [POINT] = {2, " X Y"},     [CLICK] = {2, " X Y"},         [MOVE] = {2, " DX DY"},
    [WHEEL] = {1, " N"},       [TEXT] = {1, " \"STRING\""},   [AXIS] = {2, " NAME VALUE"},
    [SET] = {2, " KEY VALUE"}, [LABEL] = {2, " CONTROL KEY"}, [RESEED] = {1, " N"},
    [MARK] = {0, ""},          [CAPTURE] = {1, " NAME"},

    [END] = {0, ""},
};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool parse_ticks(const char *word, uint32_t *ticks, rp_error *error) {
    uint64_t number = 0;
    size_t digits = 0;
    while (is_digit(word[digits])) {
        digits++;
    }
    if (digits == 0 || word[digits] != '\0') {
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

static bool parse_control(const rp_runtime *runtime, bool is_axis, const char *word,
                          rp_script_line *line, rp_error *error) {
    const char *spelling = NULL;
    const int32_t found =
        rp_control_find(is_axis ? runtime->game.axes : runtime->game.controls, word, &spelling);
    line->names = rp_word_format("%s", spelling);
    if (found < 0) {
        line->unknown = is_axis ? "axis" : "control";
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not %s", word,
                     is_axis ? "an axis" : "a control");
        return RP_OFFER_NEAREST(error, word,
                                is_axis ? runtime->axis_names : runtime->control_names);
    }
    for (rp_event *event = line->events; event < line->events + line->event_count; event++) {
        event->index = event->kind != RP_EVENT_POINT ? (uint32_t)found : 0;
    }
    return true;
}

static rp_event *add_event(rp_script_line *line, rp_event_kind kind) {
    line->events[line->event_count] = (rp_event){.kind = kind};
    return &line->events[line->event_count++];
}

static bool add_edges(const rp_runtime *runtime, verb said, const char *name, rp_script_line *line,
                      rp_error *error) {
    if (said != RELEASE) {
        add_event(line, RP_EVENT_PRESS);
    }
    if (said != PRESS) {
        add_event(line, RP_EVENT_RELEASE);
    }
    return parse_control(runtime, false, name, line, error);
}

static bool add_axis(const rp_runtime *runtime, char *const *words, rp_script_line *line,
                     rp_error *error) {
    int32_t level = 0;
    if (!parse_level(words[1], &level, error)) {
        return false;
    }
    add_event(line, RP_EVENT_AXIS)->value = level;
    return parse_control(runtime, true, words[0], line, error);
}

static bool add_setting(const rp_runtime *runtime, char *const *words, rp_script_line *line,
                        rp_error *error) {
    rp_event *event = add_event(line, RP_EVENT_SET);
    line->names = rp_setting_spelling(runtime, words[0], words[1]);
    line->unknown = "setting";
    if (!rp_setting_parse(runtime, words[0], words[1], event, error)) {
        return false;
    }
    if (runtime->game.settings[event->index].shortcut) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s can only be set at the start, on a line without a tick", words[0]);
    }
    line->unknown = NULL;
    return true;
}

static bool add_label(const rp_runtime *runtime, char *const *words, rp_script_line *line,
                      rp_error *error) {
    if (!rp_label_parse(words[1], &add_event(line, RP_EVENT_LABEL)->value)) {
        return RP_FAIL(error, RP_BAD_INPUT, "a label is one word of up to %d bytes, not '%s'",
                       RP_LABEL_SIZE, words[1]);
    }
    return parse_control(runtime, false, words[0], line, error);
}

static bool add_seed(const char *word, rp_script_line *line, rp_error *error) {
    uint64_t seed = 0;
    if (!rp_text_to_unsigned(word, &seed)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "a seed is a whole number from 0 to %" PRIu64 ", not '%s'", UINT64_MAX,
                       word);
    }
    add_event(line, RP_EVENT_RESEED)->value = (int64_t)seed;
    return true;
}

static bool parse_input(const rp_runtime *runtime, verb said, char *const *words,
                        rp_script_line *line, rp_error *error) {
    line->kind = RP_LINE_INPUT;
    if (said == POINT || said == CLICK || said == MOVE) {
        rp_event *event = add_event(line, said == MOVE ? RP_EVENT_MOVE : RP_EVENT_POINT);
        return parse_level(words[0], &event->x, error) && parse_level(words[1], &event->y, error) &&
               (said != CLICK || add_edges(runtime, TAP, "pointer", line, error));
    }
    if (said == WHEEL) {
        int32_t notches = 0;
        const bool parsed = parse_level(words[0], &notches, error);
        add_event(line, RP_EVENT_WHEEL)->value = notches;
        return parsed;
    }
    if (said == TEXT) {
        const bool parsed = rp_typed_text_parse(words[0], &line->typed, error);
        line->event_count = line->typed.count;
        return parsed;
    }
    if (said == AXIS) {
        return add_axis(runtime, words, line, error);
    }
    if (said == SET) {
        return add_setting(runtime, words, line, error);
    }
    if (said == LABEL) {
        return add_label(runtime, words, line, error);
    }
    if (said == RESEED) {
        return add_seed(words[0], line, error);
    }
    if (said == MARK) {
        add_event(line, RP_EVENT_MARK);
        return true;
    }
    return add_edges(runtime, said, words[0], line, error);
}

static bool parse_check(const rp_runtime *runtime, bool waits, char *const *words, uint32_t count,
                        rp_script_line *line, rp_error *error) {
    line->kind = waits ? RP_LINE_UNTIL : RP_LINE_EXPECT;
    line->within = 0;
    if (!waits || count > RP_MOST_CONDITION_WORDS + 2) {
        return rp_condition_parse(runtime, words, count, &line->condition, error);
    }
    if (count < 2 || !rp_text_alike(words[count - 2], "within")) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "write this line as 'TICK until COND within N', with those spaces");
    }
    return rp_condition_parse(runtime, words, count - 2, &line->condition, error) &&
           parse_ticks(words[count - 1], &line->within, error);
}

rp_event rp_script_line_event(const rp_script_line *line, uint32_t index) {
    return line->typed.count > 0
               ? (rp_event){.kind = RP_EVENT_TEXT, .value = line->typed.characters[index]}
               : line->events[index];
}

/* Where the verb ends, in a line that types text. NULL in any other. */
static char *after_text_verb(char *line) {
    const size_t length = strlen(verbs[TEXT]);
    line += rp_spaces_length(line);
    while (*line == '+' || is_digit(*line)) {
        line++;
    }
    char *said = line + rp_spaces_length(line);
    const bool types = said > line && (*said == 't' || *said == 'T') &&
                       rp_text_alike(rp_word_format("%.*s", (int)length, said).text, verbs[TEXT]) &&
                       rp_spaces_length(said + length) > 0;
    return types ? said + length : NULL;
}

uint32_t rp_script_line_split(char *text, char **words) {
    char *end = after_text_verb(text);
    if (end == NULL) {
        text[strcspn(text, "#")] = '\0';
        return rp_split_words(text, words, RP_MOST_WORDS);
    }
    char *rest = end + rp_spaces_length(end);
    *end = '\0';
    const uint32_t count = rp_split_words(text, words, RP_MOST_WORDS);
    words[count] = rest;
    return count + 1;
}

bool rp_script_line_parse(const rp_runtime *runtime, char *const *words, uint32_t count,
                          rp_script_line *line, rp_error *error) {
    line->event_count = line->typed.count = 0;
    line->unknown = NULL;
    line->relative = words[0][0] == '+';
    if (!parse_ticks(words[0] + line->relative, &line->tick, error)) {
        return false;
    }
    if (count == 1) {
        rp_error_set(error, RP_BAD_INPUT, "a tick needs something to do");
        return RP_OFFER(error, verbs);
    }
    const int32_t said = rp_names_find_alike(verbs, words[1]);
    if (said < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not something a line can do", words[1]);
        return RP_OFFER(error, verbs);
    }
    words += 2;
    if (said == EXPECT || said == UNTIL) {
        return parse_check(runtime, said == UNTIL, words, count - 2, line, error);
    }
    if (count - 2 != arguments[said].count) {
        return RP_FAIL(error, RP_BAD_INPUT, "write this line as 'TICK %s%s', with those spaces",
                       verbs[said], arguments[said].shape);
    }
    if (said == CAPTURE) {
        line->kind = RP_LINE_CAPTURE;
        line->name = rp_word_format("%s", words[0]);
        if (!rp_text_is_name(words[0])) {
            return RP_FAIL(
                error, RP_BAD_INPUT,
                "a capture's name is up to %d Latin letters, digits, '_' or '-', not '%s'",
                RP_LIMIT_NAME_LENGTH, words[0]);
        }
        return true;
    }
    line->kind = RP_LINE_END;
    return said == END || parse_input(runtime, (verb)said, words, line, error);
}

/* Gives the end of what it wrote. */
static char *put_decimal(char *at, int64_t number, char after) {
    char backwards[sizeof "2147483648"];
    size_t count = 0;
    for (uint32_t left = (uint32_t)(number < 0 ? -number : number); count == 0 || left > 0;
         left /= 10) {
        backwards[count++] = (char)('0' + left % 10);
    }
    *at = '-';
    at += number < 0;
    while (count > 0) {
        *at++ = backwards[--count];
    }
    *at = after;
    return at + 1;
}

/* A mouse gives a line a tick, and printf would take longer over that than a game does. */
static void spell_mouse(char *text, uint32_t tick, const rp_event *event) {
    char *at = put_decimal(text, tick, ' ');
    for (const char *said = verbs[event->kind == RP_EVENT_POINT ? POINT : MOVE]; *said != '\0';) {
        *at++ = *said++;
    }
    *at++ = ' ';
    *put_decimal(put_decimal(at, event->x, ' '), event->y, '\n') = '\0';
}

static rp_log_line spell(uint32_t tick, const rp_event *event, const char *names) {
    rp_log_line line;
    line.text[0] = '\0';
    switch (event->kind) {
    case RP_EVENT_PRESS:
    case RP_EVENT_RELEASE:
        RP_APPEND(line.text, "%u %s %s\n", tick,
                  verbs[event->kind == RP_EVENT_PRESS ? PRESS : RELEASE], names);
        break;
    case RP_EVENT_POINT:
    case RP_EVENT_MOVE:
        spell_mouse(line.text, tick, event);
        break;
    case RP_EVENT_AXIS:
        RP_APPEND(line.text, "%u axis %s %" PRId64 "\n", tick, names, event->value);
        break;
    case RP_EVENT_SET:
        RP_APPEND(line.text, "%u set %s\n", tick, names);
        break;
    case RP_EVENT_TEXT:
        RP_APPEND(line.text, "%u text \"%s\"\n", tick,
                  rp_typed_spelling((uint32_t)event->value).text);
        break;
    case RP_EVENT_WHEEL:
        RP_APPEND(line.text, "%u wheel %" PRId64 "\n", tick, event->value);
        break;
    case RP_EVENT_LABEL:
        RP_APPEND(line.text, "%u label %s %s\n", tick, names, rp_label_of(event->value).text);
        break;
    case RP_EVENT_RESEED:
        RP_APPEND(line.text, "%u reseed %" PRIu64 "\n", tick, (uint64_t)event->value);
        break;
    case RP_EVENT_MARK:
        RP_APPEND(line.text, "%u mark\n", tick);
        break;
    }
    return line;
}

rp_log_line rp_event_line(const rp_runtime *runtime, uint32_t tick, const rp_event *event) {
    if (event->kind == RP_EVENT_SET) {
        return spell(tick, event, rp_setting_pair(runtime, event->index, event->value).text);
    }
    return spell(tick, event,
                 (event->kind == RP_EVENT_AXIS ? runtime->axis_names
                                               : runtime->control_names)[event->index]);
}

rp_log_line rp_script_line_text(const rp_script_line *line, uint32_t event) {
    const rp_event spelled = rp_script_line_event(line, event);
    return spell(line->tick, &spelled, line->names.text);
}

uint32_t rp_events_line(const rp_runtime *runtime, uint32_t tick, const rp_event *events,
                        uint32_t count, rp_log_line *line) {
    rp_word typed;
    const uint32_t taken = rp_typed_run(events, count, &typed);
    if (taken == 0) {
        *line = rp_event_line(runtime, tick, events);
        return 1;
    }
    line->text[0] = '\0';
    RP_APPEND(line->text, "%u text \"%s\"\n", tick, typed.text);
    return taken;
}

rp_log_line rp_end_line(uint32_t tick) {
    rp_log_line line = {{0}};
    RP_APPEND(line.text, "%u end\n", tick);
    return line;
}

uint64_t rp_line_digest(uint64_t digest, const rp_log_line *line) {
    return rp_hash(line->text, strlen(line->text), digest);
}

static uint64_t add_start_line(rp_buffer *text, const char *keyword, const char *rest) {
    rp_log_line line = {{0}};
    RP_APPEND(line.text, "%s %s\n", keyword, rest);
    if (text != NULL) {
        rp_buffer_add(text, line.text, strlen(line.text));
    }
    return rp_line_digest(0, &line);
}

uint64_t rp_set_line_digest(const char *names) {
    return add_start_line(NULL, "set", names);
}

/* A sum, since a later build may list its settings in another order. */
uint64_t rp_start_params_lines(const rp_runtime *runtime, const rp_start_params *params,
                               rp_buffer *text) {
    uint64_t digest = add_start_line(text, "seed", rp_word_format("%" PRIu64, params->seed).text);
    digest += add_start_line(text, "cosmetic-seed",
                             rp_word_format("%" PRIu64, params->cosmetic_seed).text);
    for (uint32_t i = 0; i < runtime->setting_count; i++) {
        if ((params->given >> i & 1U) != 0) {
            digest +=
                add_start_line(text, "set", rp_setting_pair(runtime, i, params->settings[i]).text);
        }
    }
    for (uint32_t i = 0; i < runtime->pack_count; i++) {
        if ((params->missing_packs >> i & 1U) != 0) {
            digest += add_start_line(
                text, "set",
                rp_word_format(RP_PACK_PREFIX "%s missing", runtime->pack_names[i]).text);
        }
    }
    return digest;
}

bool rp_condition_parse_option(const rp_runtime *runtime, const char *flag, const char *text,
                               rp_condition *condition, rp_error *error) {
    rp_path copy = rp_path_format("%s", text);
    if (strlen(text) >= sizeof copy.text) {
        return RP_FAIL(error, RP_USAGE, "%s: it is past the limit of %zu bytes", flag,
                       sizeof copy.text - 1);
    }
    char *words[RP_MOST_CONDITION_WORDS];
    const uint32_t count = rp_split_words(copy.text, words, RP_MOST_CONDITION_WORDS);
    if (rp_condition_parse(runtime, words, count, condition, error)) {
        return true;
    }
    error->status = RP_USAGE;
    return RP_FAIL_AT(error, "%s", flag);
}
