#include "web/dense.h"

enum { UNIT = 2, FIRST_FIT = 64, FIRST_PAIR = 0x10000 };
enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x800, SURROGATE_BITS = 10 };

static void add_character(rp_buffer *page, uint32_t character) {
    if (character >= FIRST_PAIR) {
        const uint32_t rest = character - FIRST_PAIR;
        rp_buffer_add_number(page, HIGH_SURROGATE + (rest >> SURROGATE_BITS), UNIT);
        character = LOW_SURROGATE + rest % (1U << SURROGATE_BITS);
    }
    rp_buffer_add_number(page, character, UNIT);
}

void rp_dense_add_text(rp_buffer *page, const char *text) {
    while (*text != '\0') {
        add_character(page, rp_text_take_character(&text));
    }
}

static uint32_t take_byte(rp_span *bytes) {
    return (uint32_t)rp_span_take_number(bytes, 1);
}

void rp_dense_add_bytes(rp_buffer *page, rp_span bytes) {
    while (bytes.size > 0) {
        const uint32_t low = take_byte(&bytes);
        const uint32_t unit = take_byte(&bytes) << 8 | low;
        const uint32_t surrogate = unit - HIGH_SURROGATE;
        if (unit >= FIRST_FIT && surrogate >= SURROGATES) {
            add_character(page, unit);
            continue;
        }
        const uint32_t place = unit < FIRST_FIT ? unit : FIRST_FIT + surrogate;
        add_character(page, FIRST_PAIR + (place << 8) + take_byte(&bytes));
    }
}
