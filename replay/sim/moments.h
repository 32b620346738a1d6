/* Moments that were raised, live or in a recording. */
#pragma once

#include "sim/runtime.h"

typedef struct rp_raised {
    uint32_t tick; /* in a recording */
    uint32_t kind;
    int64_t amount;
} rp_raised;

typedef struct rp_moments {
    rp_raised *items;
    size_t count;
} rp_moments;

/* The kind with this name or alias, in any letter case, or -1. */
int32_t rp_moment_find(const rp_runtime *runtime, const char *name);
bool rp_moment_is_name(const char *text);

/* "roulette.win 350", or the name alone for an amount of 0. */
rp_word rp_moment_word(const char *name, int64_t amount);

/* Adds the kind and amount of each, as moments.bin has them. */
void rp_moments_encode(rp_moments moments, rp_buffer *out);
rp_raised rp_moment_decode(rp_span *encoded, uint32_t tick);
