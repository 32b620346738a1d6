/* Filling a vector from anywhere in a table. Single loads do it, as a gather instruction is slower
 * on many processors. */
#pragma once

#include "gfx/vectors.h"

/* Makes compilers forget what was stored, and read it from memory. Left alone they would take an
 * array out of the vectors that it was put from, lane by lane, which is slower. */
#define FROM_MEMORY(pointer) __asm__("" : "+r"(pointer) : : "memory")

/* A number in an array of those of `bits` bits. They are read eight bytes at a time, as loads are
 * what limits a fetch. */
INLINE uint32_t number_at(const void *array, int32_t bits, int32_t index) {
    const int32_t together = 64 / bits;
    const int32_t order = IS_BIG_ENDIAN ? together - 1 - index % together : index % together;
    uint64_t several = 0;
    __builtin_memcpy(&several, (const char *)array + index / together * 8, sizeof several);
    return (uint32_t)(several >> order * bits) & UINT32_MAX >> (32 - bits);
}

/* A lane must be named by a constant. */
#define FOUR_TIMES(step, from) step(from), step((from) + 1), step((from) + 2), step((from) + 3)
#define EACH_LANE(step)                                                                            \
    FOUR_TIMES(step, 0), FOUR_TIMES(step, 4), FOUR_TIMES(step, 8), FOUR_TIMES(step, 12)
#define TEXEL_AT(lane) art[number_at(offsets, bits, lane)]

/* A byte of `art` for each of LANES offsets. */
INLINE u8s fetched(const uint8_t *art, const void *offsets, int32_t bits) {
    FROM_MEMORY(offsets);
#ifdef IN_AVX2_COPY
#define FETCH(lane)                                                                                \
    first = _mm_insert_epi8(first, TEXEL_AT(lane), lane),                                          \
    second = _mm_insert_epi8(second, TEXEL_AT(BLOCK + (lane)), lane)
    __m128i first = _mm_setzero_si128();
    __m128i second = first;
    EACH_LANE(FETCH);
    return (u8s)_mm256_set_m128i(second, first);
#else
#define FETCH(lane) texels[lane] = TEXEL_AT(lane)
    u8s texels = {0};
    EACH_LANE(FETCH);
    return texels;
#endif
}

INLINE u8s fetched_by_shorts(const uint8_t *art, const uint16_t *offsets) {
    return fetched(art, offsets, 16);
}

INLINE u8s fetched_by_words(const uint8_t *art, const uint32_t *offsets) {
    return fetched(art, offsets, 32);
}

/* A vector of what a macro makes of each lane's number. */
#if LANES == 32
#define WORDS_OF(step) ((u32s){FOUR_TIMES(step, 0), FOUR_TIMES(step, 4)})
#else
#define WORDS_OF(step) ((u32s){FOUR_TIMES(step, 0)})
#endif

INLINE u32s fetched_words(const uint32_t *table, const uint32_t *places) {
#define WORD_AT(lane) table[number_at(places, 32, lane)]
    return WORDS_OF(WORD_AT);
}
