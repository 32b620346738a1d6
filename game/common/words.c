#include "common/words.h"

#include "common/fixed.h"

#include <string.h>

enum { SECONDS_A_MINUTE = 60 };

const char *const language_names[] = {"en", "ru", NULL};

static void add_bytes(line *to, const char *bytes, size_t size) {
    const size_t used = strlen(to->text);
    const size_t room = sizeof to->text - 1 - used;
    size_t kept = size < room ? size : room;
    /* Half of a UTF-8 character would have no glyph. */
    while (kept > 0 && kept < size && ((uint8_t)bytes[kept] & 0xC0) == 0x80) {
        kept--;
    }
    memcpy(to->text + used, bytes, kept);
    to->text[used + kept] = '\0';
}

static void add(line *to, const char *text) {
    add_bytes(to, text, strlen(text));
}

/* `place` counts the digits that will follow. */
static void add_digits(line *to, uint64_t number, uint32_t place, const char *separator) {
    if (number >= 10) {
        add_digits(to, number / 10, place + 1, separator);
    }
    add_bytes(to, &"0123456789"[number % 10], 1);
    add(to, place > 0 && place % 3 == 0 ? separator : "");
}

static line signed_line(int64_t number, const char *unit, const char *separator) {
    line made = {{0}};
    add(&made, number < 0 ? "−" : "");
    add(&made, unit);
    add_digits(&made, number < 0 ? 0 - (uint64_t)number : (uint64_t)number, 0, separator);
    return made;
}

line line_number(int64_t number) {
    return signed_line(number, "", "");
}

line line_money(int64_t amount, language tongue) {
    return signed_line(amount, "$", tongue == RUSSIAN ? "\u00A0" : ",");
}

line line_duration(uint32_t ticks) {
    const uint32_t seconds = ticks / TICKS_A_SECOND % SECONDS_A_MINUTE;
    line made = line_number(ticks / TICKS_A_SECOND / SECONDS_A_MINUTE);
    add(&made, seconds < 10 ? ":0" : ":");
    add_digits(&made, seconds, 0, "");
    return made;
}

line line_fill(const char *pattern, const char *piece) {
    size_t gap = 0;
    while (pattern[gap] != '\0' && (pattern[gap] != '{' || pattern[gap + 1] != '}')) {
        gap++;
    }
    line made = {{0}};
    add_bytes(&made, pattern, gap);
    if (pattern[gap] != '\0') {
        add(&made, piece);
        add(&made, pattern + gap + 2);
    }
    return made;
}
