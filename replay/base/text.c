#include "base/text.h"

#include "base/limits.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define NAME_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-"

rp_word rp_word_format(const char *format, ...) {
    rp_word word;
    RP_PRINT_ARGUMENTS(word.text, sizeof word.text, format);
    return word;
}

rp_word rp_word_hex(uint64_t value) {
    return rp_word_format("%016" PRIx64, value);
}

rp_word rp_word_clock(uint32_t tick, uint32_t tick_rate) {
    const uint64_t hundredths = ((uint64_t)tick * 100 + tick_rate / 2) / tick_rate;
    const uint32_t seconds = (uint32_t)(hundredths / 100);
    const uint32_t fraction = (uint32_t)(hundredths % 100);
    if (seconds < 3600) {
        return rp_word_format("%u:%02u.%02u", seconds / 60, seconds % 60, fraction);
    }
    return rp_word_format("%u:%02u:%02u.%02u", seconds / 3600, seconds / 60 % 60, seconds % 60,
                          fraction);
}

void rp_text_append(char *text, size_t size, const char *format, ...) {
    const size_t used = strlen(text);
    RP_PRINT_ARGUMENTS(text + used, size - used, format);
}

static int32_t lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool rp_text_alike(const char *a, const char *b) {
    while (*a != '\0' && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

static uint32_t lesser(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/* The edit distance, a row at a time. */
uint32_t rp_text_unlikeness(const char *word, const char *name) {
    enum { LEFT_OUT = 1, WRONG = 4 };
    const uint32_t length = lesser((uint32_t)strlen(name), RP_LIMIT_NAME_LENGTH);
    uint32_t costs[RP_LIMIT_NAME_LENGTH + 1];
    for (uint32_t i = 0; i <= length; i++) {
        costs[i] = i * LEFT_OUT;
    }
    for (uint32_t at = 0; at < RP_LIMIT_NAME_LENGTH && word[at] != '\0'; at++) {
        uint32_t diagonal = costs[0];
        costs[0] += WRONG;
        for (uint32_t i = 1; i <= length; i++) {
            const uint32_t paired = diagonal + (lower(word[at]) == lower(name[i - 1]) ? 0 : WRONG);
            diagonal = costs[i];
            costs[i] = lesser(paired, lesser(costs[i] + WRONG, costs[i - 1] + LEFT_OUT));
        }
    }
    return costs[length];
}

bool rp_text_starts(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool rp_text_ends(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && rp_text_alike(text + strlen(text) - strlen(end), end);
}

static bool made_of(const char *text, const char *characters) {
    return text[0] != '\0' && text[strspn(text, characters)] == '\0';
}

bool rp_text_is_name(const char *text) {
    return made_of(text, NAME_CHARACTERS) && strlen(text) <= RP_LIMIT_NAME_LENGTH;
}

/* Takes a few plain digits, as nearly every number of a log is, several times as fast as strtoull.
 */
static bool is_short_number(const char *text, uint64_t *value) {
    enum { MOST_DIGITS = 18 };
    size_t length = 0;
    for (*value = 0; length < MOST_DIGITS && text[length] >= '0' && text[length] <= '9'; length++) {
        *value = *value * 10 + (uint64_t)(text[length] - '0');
    }
    return length > 0 && text[length] == '\0';
}

bool rp_text_to_unsigned(const char *text, uint64_t *value) {
    if (is_short_number(text, value)) {
        return true;
    }
    const bool hex = text[0] == '0' && lower(text[1]) == 'x';
    errno = 0;
    *value = strtoull(text, NULL, hex ? 16 : 10);
    return errno == 0 && (hex ? made_of(text + 2, HEX_DIGITS) : made_of(text, DIGITS));
}

bool rp_text_to_signed(const char *text, int64_t *value) {
    uint64_t size = 0;
    if (is_short_number(text + (text[0] == '-'), &size)) {
        *value = text[0] == '-' ? -(int64_t)size : (int64_t)size;
        return true;
    }
    errno = 0;
    *value = strtoll(text, NULL, 10);
    return errno == 0 && made_of(text + (text[0] == '-' || text[0] == '+'), DIGITS);
}

bool rp_text_to_hash(const char *text, uint64_t *value) {
    *value = strtoull(text, NULL, 16);
    return strlen(text) == 16 && made_of(text, HEX_DIGITS);
}

const char *rp_text_split_pair(const char *pair, rp_word *key) {
    const size_t length = strcspn(pair, "=");
    *key = rp_word_format("%.*s", (int)length, pair);
    return pair[length] == '=' ? pair + length + 1 : NULL;
}

uint32_t rp_names_count(const char *const *names) {
    uint32_t count = 0;
    while (names != NULL && names[count] != NULL) {
        count++;
    }
    return count;
}

int32_t rp_names_find(const char *const *names, const char *name) {
    for (int32_t i = 0; names != NULL && names[i] != NULL; i++) {
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

int32_t rp_names_find_alike(const char *const *names, const char *name) {
    for (int32_t i = 0; names != NULL && names[i] != NULL; i++) {
        if (rp_text_alike(names[i], name)) {
            return i;
        }
    }
    return -1;
}

uint32_t rp_text_take_character(const char **text) {
    enum { REPLACEMENT = 0xFFFD };
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return REPLACEMENT;
    }
    const uint32_t following = 1U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x3FU >> following);
    for (uint32_t i = 1; i <= following; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return REPLACEMENT;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    if (character < least[following] || character > 0x10FFFF || surrogate) {
        return REPLACEMENT;
    }
    *text += following;
    return character;
}

rp_word rp_word_character(uint32_t character) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    const uint32_t following =
        (character >= 0x80 ? 1U : 0U) + (character >= 0x800) + (character >= 0x10000);
    rp_word word = {""};
    word.text[0] = (char)(leads[following] | character >> (6 * following));
    for (uint32_t i = 1; i <= following; i++) {
        word.text[i] = (char)(0x80 | (character >> (6 * (following - i)) & 0x3F));
    }
    return word;
}

bool rp_text_is_utf8(const char *text) {
    while (*text != '\0') {
        const char *start = text;
        if (rp_text_take_character(&text) == 0xFFFD && text == start + 1) {
            return false;
        }
    }
    return true;
}

rp_word rp_word_tick(uint32_t tick, uint32_t tick_rate) {
    return rp_word_format("tick %u (%s)", tick, rp_word_clock(tick, tick_rate).text);
}
