#include "sim/moments.h"

enum { KIND_SIZE = 2, AMOUNT_SIZE = 8 };

int32_t rp_moment_find(const rp_runtime *runtime, const char *name) {
    for (uint32_t kind = 0; kind < runtime->moment_count; kind++) {
        const rp_moment_kind *known = &runtime->game.moments[kind];
        if (rp_text_alike(known->name, name) ||
            (known->alias != NULL && rp_text_alike(known->alias, name))) {
            return (int32_t)kind;
        }
    }
    return -1;
}

bool rp_moment_is_name(const char *text) {
    rp_word undotted = rp_word_format("%s", text);
    for (char *dot = strchr(undotted.text, '.'); dot != NULL; dot = strchr(dot, '.')) {
        *dot = '_';
    }
    return strlen(text) <= RP_LIMIT_MOMENT_NAME_LENGTH && rp_text_is_name(undotted.text);
}

rp_word rp_moment_word(const char *name, int64_t amount) {
    return amount != 0 ? rp_word_format("%s %" PRId64, name, amount) : rp_word_format("%s", name);
}

void rp_moments_encode(rp_moments moments, rp_buffer *out) {
    for (size_t i = 0; i < moments.count; i++) {
        rp_buffer_add_number(out, moments.items[i].kind, KIND_SIZE);
        rp_buffer_add_number(out, (uint64_t)moments.items[i].amount, AMOUNT_SIZE);
    }
}

rp_raised rp_moment_decode(rp_span *encoded, uint32_t tick) {
    const uint32_t kind = (uint32_t)rp_span_take_number(encoded, KIND_SIZE);
    return (rp_raised){tick, kind, (int64_t)rp_span_take_number(encoded, AMOUNT_SIZE)};
}
