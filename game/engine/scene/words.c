#include "scene/words.h"

#include "scene/fixed.h"

#include <string.h>

enum { SECONDS_A_MINUTE = 60 };

const char *const language_names[] = {"en", "ru", NULL};

static void add_bytes(line *to, const char *bytes, size_t size) {
    const size_t used = strlen(to->text);
    const size_t room = sizeof to->text - 1 - used;
    size_t kept = size < room ? size : room;
    /* Half of a UTF-8 character would have no glyph. */
    while (kept > 0 && kept < size && continues_character(bytes[kept])) {
        kept--;
    }
    memcpy(to->text + used, bytes, kept);
    to->text[used + kept] = '\0';
}

static void add(line *to, const char *text) {
    add_bytes(to, text, strlen(text));
}

/* The digits come out last first, so they are written from the end of their room. */
static void add_digits(line *to, uint64_t number, const char *separator) {
    char digits[sizeof to->text];
    char *start = digits + sizeof digits;
    for (uint32_t place = 0; place == 0 || number > 0; place++, number /= 10) {
        for (size_t i = place > 0 && place % 3 == 0 ? strlen(separator) : 0; i > 0; i--) {
            *--start = separator[i - 1];
        }
        *--start = (char)('0' + number % 10);
    }
    add_bytes(to, start, (size_t)(digits + sizeof digits - start));
}

static line signed_line(int64_t number, const char *unit, const char *separator) {
    line made;
    made.text[0] = '\0';
    if (number < 0) {
        add(&made, "−");
    }
    add(&made, unit);
    add_digits(&made, number < 0 ? 0 - (uint64_t)number : (uint64_t)number, separator);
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
    add_digits(&made, seconds, "");
    return made;
}

line line_fill(const char *pattern, const char *piece) {
    size_t gap = 0;
    while (pattern[gap] != '\0' && (pattern[gap] != '{' || pattern[gap + 1] != '}')) {
        gap++;
    }
    line made;
    made.text[0] = '\0';
    add_bytes(&made, pattern, gap);
    if (pattern[gap] != '\0') {
        add(&made, piece);
        add(&made, pattern + gap + 2);
    }
    return made;
}

line line_with_amount(const char *pattern, int64_t amount, language tongue) {
    line plain = line_fill("{}", pattern);
    for (char *at = plain.text; *at != '\0'; at++) {
        if (at[0] == '{' && at[1] == '#') {
            memmove(at + 1, at + 2, strlen(at + 1));
            return line_fill(plain.text, line_number(amount).text);
        }
    }
    return line_fill(pattern, line_money(amount, tongue).text);
}

static line line_spelled(uint32_t count, language tongue) {
    static const phrase numerals[] = {
        {{"one", "один"}},           {{"two", "два"}},
        {{"three", "три"}},          {{"four", "четыре"}},
        {{"five", "пять"}},          {{"six", "шесть"}},
        {{"seven", "семь"}},         {{"eight", "восемь"}},
        {{"nine", "девять"}},        {{"ten", "десять"}},
        {{"eleven", "одиннадцать"}}, {{"twelve", "двенадцать"}},
    };
    return count > 0 && count <= COUNT(numerals) ? line_fill("{}", numerals[count - 1].in[tongue])
                                                 : line_number(count);
}

static uint32_t plural_form(uint32_t count, language tongue) {
    if (tongue == ENGLISH) {
        return count != 1;
    }
    const uint32_t last = count / 10 % 10 == 1 ? 0 : count % 10;
    return last == 1 ? 0 : last >= 2 && last <= 4 ? 1 : 2;
}

/* Up to the mark, or else to the end. */
static size_t length_before(const char *text, char mark) {
    size_t length = 0;
    while (text[length] != '\0' && text[length] != mark) {
        length++;
    }
    return length;
}

/* Adds one of the forms that bars divide, or the last if there are fewer. */
static void add_form(line *to, const char *forms, size_t size, uint32_t form) {
    for (; form > 0 && length_before(forms, '|') < size; form--) {
        const size_t passed = length_before(forms, '|') + 1;
        forms += passed;
        size -= passed;
    }
    const size_t length = length_before(forms, '|');
    add_bytes(to, forms, length < size ? length : size);
}

line line_counted(const char *pattern, uint32_t count, bool more, language tongue) {
    line made;
    made.text[0] = '\0';
    while (*pattern != '\0') {
        const size_t plain = length_before(pattern, '{');
        add_bytes(&made, pattern, plain);
        if (pattern[plain] == '\0') {
            break;
        }
        const char *gap = pattern + plain + 1;
        const size_t size = length_before(gap, '}');
        if (size == 0 || *gap == '#') {
            add(&made, (size == 0 ? line_number(count) : line_spelled(count, tongue)).text);
        } else if (*gap == '+') {
            add_bytes(&made, gap + 1, more ? size - 1 : 0);
        } else {
            add_form(&made, gap, size, plural_form(count, tongue));
        }
        pattern = gap + size + (gap[size] != '\0');
    }
    return made;
}
