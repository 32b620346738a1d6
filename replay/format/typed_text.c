#include "format/typed_text.h"

#include "format/lines.h"

enum { NO_BREAK_SPACE = 0xA0, MOST_HEX_DIGITS = 6, LONGEST_RUN = 80 };

/* What a word processor, or another language's keyboard, puts in place of '"'. */
static bool is_curly_quote(uint32_t character) {
    return (character >= 0x2018 && character <= 0x201F) || character == 0xAB || character == 0xBB;
}

/* It shows as nothing or as a plain space, breaks the line, or turns the rest of it around. */
static bool is_unseen(uint32_t character) {
    return character == NO_BREAK_SPACE || character == 0xAD || character == 0x61C ||
           (character >= 0x2000 && character <= 0x200F) ||
           (character >= 0x2028 && character <= 0x202F) ||
           (character >= 0x205F && character <= 0x206F) || character == 0xFEFF ||
           character == 0xFFFE || character == 0xFFFF;
}

static bool refuse_control(uint32_t character, rp_error *error) {
    return RP_FAIL(error, RP_BAD_INPUT,
                   "text cannot hold the control character U+%04X; a key such as Return or Tab is "
                   "a control, so tap it",
                   character);
}

/* `*at` is after the "\u". */
static bool take_code_point(const char **at, uint32_t *character, rp_error *error) {
    const size_t digits = **at == '{' ? strspn(*at + 1, "0123456789abcdefABCDEF") : 0;
    if (digits == 0 || digits > MOST_HEX_DIGITS || (*at)[1 + digits] != '}') {
        return RP_FAIL(error, RP_BAD_INPUT, "write a character's number in hex, as in \\u{20AC}");
    }
    *character = (uint32_t)strtoul(*at + 1, NULL, 16);
    *at += digits + 2;
    if (*character > NO_BREAK_SPACE && !rp_is_typable(*character)) {
        return RP_FAIL(error, RP_BAD_INPUT, "U+%04X is not a character", *character);
    }
    return true;
}

/* `*at` is after the backslash. */
static bool take_escape(const char **at, uint32_t *character, rp_error *error) {
    const char letter = **at;
    if (letter == 'n' || letter == 'r' || letter == 't') {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "text has no \\%c: Return and Tab are controls, so tap them; a backslash "
                       "is written \\\\",
                       letter);
    }
    if (letter != '"' && letter != '\\' && letter != 'u') {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "a backslash in text is written \\\\, and a quote \\\"");
    }
    (*at)++;
    *character = (uint32_t)letter;
    return letter != 'u' || take_code_point(at, character, error);
}

static bool take_character(const char **at, uint32_t *character, rp_error *error) {
    const char *start = *at;
    *character = rp_text_take_character(at);
    if ((uint8_t)*start >= 0x80 && *at == start + 1) {
        return RP_FAIL(error, RP_BAD_INPUT, "this text is not UTF-8; save the file as UTF-8");
    }
    if (*character == NO_BREAK_SPACE) {
        return RP_FAIL(
            error, RP_BAD_INPUT,
            "this text has a no-break space; write a plain space, or \\u{A0} if you mean it");
    }
    if (*character == '\\' && !take_escape(at, character, error)) {
        return false;
    }
    return rp_is_typable(*character) || refuse_control(*character, error);
}

static bool refuse_unquoted(bool is_curly, const char *which, rp_error *error) {
    return RP_FAIL(error, RP_BAD_INPUT,
                   "the text's %s quote is %s; write this line as 'TICK text \"STRING\"'", which,
                   is_curly ? "a curly one" : "missing");
}

bool rp_typed_text_parse(const char *rest, rp_typed_text *typed, rp_error *error) {
    typed->count = 0;
    if (*rest != '"') {
        return refuse_unquoted(is_curly_quote(rp_text_take_character(&rest)), "opening", error);
    }
    bool has_curly = false;
    for (rest++; *rest != '"';) {
        uint32_t character = 0;
        if (*rest == '\0') {
            return refuse_unquoted(has_curly, "closing", error);
        }
        if (!take_character(&rest, &character, error)) {
            return false;
        }
        if (typed->count == RP_LIMIT_EVENTS_IN_TICK) {
            return RP_FAIL(error, RP_BAD_INPUT,
                           "this is past the limit of %d events in a tick, as each character is "
                           "one; spread the text over several ticks",
                           RP_LIMIT_EVENTS_IN_TICK);
        }
        has_curly = has_curly || is_curly_quote(character);
        typed->characters[typed->count++] = character;
    }
    rest += 1 + rp_spaces_length(rest + 1);
    if (*rest != '\0' && *rest != '#') {
        return RP_FAIL(
            error, RP_BAD_INPUT,
            "only a comment can follow the closing quote; a quote in text is written \\\"");
    }
    if (typed->count == 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "the text is empty");
    }
    return true;
}

rp_word rp_typed_spelling(uint32_t character) {
    if (is_unseen(character)) {
        return rp_word_format("\\u{%X}", character);
    }
    return rp_word_format("%s%s", character == '"' || character == '\\' ? "\\" : "",
                          rp_word_character(character).text);
}

uint32_t rp_typed_run(const rp_event *events, uint32_t count, rp_word *spelling) {
    *spelling = (rp_word){""};
    uint32_t taken = 0;
    while (taken < count && events[taken].kind == RP_EVENT_TEXT &&
           strlen(spelling->text) < LONGEST_RUN) {
        RP_APPEND(spelling->text, "%s", rp_typed_spelling((uint32_t)events[taken++].value).text);
    }
    return taken;
}
