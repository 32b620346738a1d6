#include "format/script.h"

#include "platform/platform.h"

typedef struct words {
    char *items[RP_MOST_WORDS];
    uint32_t count;
} words;

/* After a power cut a file can end in zeros, where its last bytes were to go. */
static bool is_torn_tail(const rp_script *script) {
    rp_span bytes;
    return script->kind == RP_UNFINISHED_LOG &&
           rp_file_read(script->lines.file, script->lines.offset, sizeof(rp_log_line), &bytes,
                        RP_UNTOLD) &&
           bytes.size > 0 && memchr(bytes.bytes, 0, bytes.size) != NULL;
}

static rp_progress next_words(rp_script *script, words *found, rp_error *error) {
    for (found->count = 0; found->count == 0;) {
        const rp_progress progress = rp_lines_next(&script->lines, error);
        if (progress != RP_GOT) {
            return progress == RP_FAILED && !is_torn_tail(script) ? RP_FAILED : RP_ENDED;
        }
        if (script->kind == RP_UNFINISHED_LOG && !script->lines.whole) {
            return RP_ENDED;
        }
        found->count = rp_script_line_split(script->lines.text, found->items);
    }
    return RP_GOT;
}

static bool is_timed(const words *line) {
    return strchr("+-0123456789", line->items[0][0]) != NULL;
}

enum { SEED, COSMETIC_SEED, SET };
static const char *const start_words[] = {"seed", "cosmetic-seed", "set", NULL};

typedef struct seeds {
    uint64_t values[2];
    bool given[2];
} seeds;

static void note_lost(rp_script *script, const char *kind, const char *names) {
    if (script->lost_line > 0) {
        return;
    }
    const rp_word name = rp_word_format("%.*s", (int)strcspn(names, " "), names);
    const char *value = strchr(names, ' ');
    const bool only_the_value =
        value != NULL &&
        rp_setting_find(script->runtime->game.settings, name.text, &(const char *){NULL}) >= 0;
    script->lost = only_the_value
                       ? rp_word_format("value '%s' of the setting '%s'", value + 1, name.text)
                       : rp_word_format("%s '%s'", kind, name.text);
    script->lost_name = name;
    script->lost_line = script->lines.number;
}

static bool read_setting(rp_script *script, const char *name, const char *value, rp_error *error) {
    const rp_runtime *runtime = script->runtime;
    const uint32_t given = script->params.given;
    const bool known = rp_start_params_set(&script->params, runtime, name, value, error);
    if (script->kind == RP_SCRIPT || (known && script->params.given == given)) {
        return known;
    }
    const rp_word names = rp_setting_spelling(runtime, name, value);
    script->respelling += rp_set_line_digest(names.text);
    if (!known) {
        note_lost(script, "setting", names.text);
        return true;
    }
    const uint32_t setting = (uint32_t)rp_setting_find(runtime->game.settings, name, &name);
    script->respelling -= rp_set_line_digest(
        rp_setting_pair(runtime, setting, script->params.settings[setting]).text);
    return true;
}

static bool read_start_line(rp_script *script, const words *line, seeds *found, rp_error *error) {
    const int32_t said = rp_names_find_alike(start_words, line->items[0]);
    if (said < 0) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "a line cannot start with '%s'; choose from a tick (N or +N), seed, "
                       "cosmetic-seed, set",
                       line->items[0]);
    }
    if (said == SET) {
        if (line->count != 3) {
            return RP_FAIL(error, RP_BAD_INPUT, "write this line as 'set KEY VALUE'");
        }
        return read_setting(script, line->items[1], line->items[2], error);
    }
    uint64_t seed = 0;
    if (line->count != 2 || !rp_text_to_unsigned(line->items[1], &seed)) {
        return RP_FAIL(error, RP_BAD_INPUT, "write this line as '%s N', with N from 0 to 2^64 - 1",
                       start_words[said]);
    }
    if (found->given[said] && found->values[said] != seed) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s was already given another value",
                       start_words[said]);
    }
    found->given[said] = true;
    found->values[said] = seed;
    return true;
}

bool rp_script_open(rp_script *script, const rp_runtime *runtime, rp_file *file,
                    rp_script_kind kind, rp_error *error) {
    *script = (rp_script){runtime, rp_start_params_new(runtime, 0), {file}, .kind = kind};
    seeds found = {{0}};
    for (bool first = true;; first = false) {
        const uint64_t offset = script->lines.offset;
        const uint32_t number = script->lines.number;
        words line;
        const rp_progress progress = next_words(script, &line, error);
        if (progress == RP_FAILED) {
            return false;
        }
        if (progress == RP_ENDED && first) {
            return RP_FAIL(error, RP_BAD_INPUT, "%s: it is empty", rp_file_path(file));
        }
        if (progress == RP_ENDED || is_timed(&line)) {
            script->lines.offset = offset;
            script->lines.number = number;
            break;
        }
        if (!read_start_line(script, &line, &found, error)) {
            return rp_lines_blame(&script->lines, error);
        }
    }
    rp_start_params_reseed(&script->params, found.values[SEED]);
    if (found.given[COSMETIC_SEED]) {
        script->params.cosmetic_seed = found.values[COSMETIC_SEED];
    }
    return true;
}

static bool place_line(rp_script *script, rp_script_line *line, rp_error *error) {
    line->tick += line->relative ? script->tick : 0;
    if (line->tick >= RP_LIMIT_TICKS) {
        return RP_FAIL(error, RP_BAD_INPUT, "this is past the limit of %d ticks", RP_LIMIT_TICKS);
    }
    if (line->tick < script->tick) {
        return RP_FAIL(error, RP_BAD_INPUT, "tick %u is before tick %u of the line above",
                       line->tick, script->tick);
    }
    if (line->kind == RP_LINE_INPUT && line->tick == script->tick && script->observed) {
        return RP_FAIL(
            error, RP_BAD_INPUT,
            "a line above has already observed tick %u, so input cannot reach it; use +1",
            line->tick);
    }
    script->tick = line->tick;
    script->observed = line->kind != RP_LINE_INPUT;
    script->ended = script->ended || line->kind == RP_LINE_END;
    return true;
}

static bool may_follow_end(const rp_script *script, const words *text) {
    return script->kind == RP_SCRIPT && text->count > 1 && strcmp(text->items[0], "+0") == 0 &&
           rp_text_alike(text->items[1], "expect");
}

static bool read_script_line(rp_script *script, const words *text, rp_script_line *line,
                             rp_error *error) {
    if (script->ended && !may_follow_end(script, text)) {
        return RP_FAIL(error, RP_BAD_INPUT, "nothing can follow 'end'%s",
                       script->kind == RP_SCRIPT ? " but '+0 expect'" : "");
    }
    if (!is_timed(text)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "this line needs a tick (N or +N) before '%s'; only seed, cosmetic-seed and "
                       "set go without, above the first tick",
                       text->items[0]);
    }
    if (!rp_script_line_parse(script->runtime, text->items, text->count, line, error)) {
        if (script->kind == RP_SCRIPT || line->unknown == NULL) {
            return false;
        }
        note_lost(script, line->unknown, line->names.text);
    }
    return place_line(script, line, error);
}

rp_progress rp_script_next(rp_script *script, rp_script_line *line, rp_error *error) {
    words text;
    const rp_progress progress = next_words(script, &text, error);
    if (progress == RP_GOT && !read_script_line(script, &text, line, error)) {
        rp_lines_blame(&script->lines, error);
        return RP_FAILED;
    }
    return progress;
}

/* Letter case is ignored, as some file systems do. */
static bool add_capture(rp_strings *captures, const char *name, rp_error *error) {
    for (size_t i = 0; i < captures->count; i++) {
        if (rp_text_alike(captures->items[i], name)) {
            return RP_FAIL(error, RP_BAD_INPUT, "there is already a capture named '%s'%s", name,
                           strcmp(captures->items[i], name) != 0
                               ? " in another letter case, which Windows cannot tell apart"
                               : "");
        }
    }
    rp_strings_add(captures, name);
    if (captures->count > RP_LIMIT_CAPTURES) {
        return RP_FAIL(error, RP_BAD_INPUT, "this is past the limit of %d captures",
                       RP_LIMIT_CAPTURES);
    }
    return true;
}

/* Windows takes these for devices, with any extension, so git cannot check them out there. */
static bool is_portable(const char *name, rp_error *error) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", NULL};
    static const char *const ports[] = {"com", "lpt", NULL};
    const bool is_port = strlen(name) == 4 && name[3] >= '0' && name[3] <= '9' &&
                         rp_names_find_alike(ports, rp_word_format("%.3s", name).text) >= 0;
    if (is_port || rp_names_find_alike(devices, name) >= 0) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "a capture cannot be named '%s': Windows keeps that name for a device",
                       name);
    }
    return true;
}

static bool check(rp_script script, bool to_record, rp_error *error) {
    rp_strings captures = {0};
    rp_events events = {.count = 0};
    rp_script_line line;
    rp_progress progress = RP_GOT;
    for (uint32_t tick = 0; (progress = rp_script_next(&script, &line, error)) == RP_GOT;) {
        events.count = line.tick == tick ? events.count : 0;
        tick = line.tick;
        bool ok =
            line.kind != RP_LINE_CAPTURE || (add_capture(&captures, line.name.text, error) &&
                                             (!to_record || is_portable(line.name.text, error)));
        for (uint32_t i = 0; ok && i < line.event_count; i++) {
            ok = rp_events_add(&events, rp_script_line_event(&line, i), error);
        }
        if (!ok) {
            rp_lines_blame(&script.lines, error);
            progress = RP_FAILED;
            break;
        }
    }
    rp_strings_free(&captures);
    return progress == RP_ENDED;
}

bool rp_script_check(rp_script script, rp_error *error) {
    return check(script, false, error);
}

bool rp_script_check_to_record(rp_script script, rp_error *error) {
    return check(script, true, error);
}
