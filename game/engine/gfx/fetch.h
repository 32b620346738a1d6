/* Filling a vector from anywhere in a table. Single loads do it, as a gather instruction is slower
 * on many processors. */
#pragma once

#include "gfx/vectors.h"

/* Makes compilers forget what was stored, and read it from memory. Left alone they would take an
 * array out of the vectors that it was put from, lane by lane, which is slower. */
#define FROM_MEMORY(pointer) __asm__("" : "+r"(pointer) : : "memory")

typedef uint64_t eight_bytes __attribute__((aligned(1), may_alias));

/* A number in an array of those of which so many fit in eight bytes. They are read eight bytes at a
 * time, as loads are what limits a fetch. It is a macro so that even -O0 folds the constants. */
#define NUMBER_AT(array, together, index)                                                          \
    ((uint32_t)(((const eight_bytes *)(array))[(index) / (together)] >>                            \
                (IS_BIG_ENDIAN ? (together)-1 - (index) % (together) : (index) % (together)) *     \
                    (64 / (together))) &                                                           \
     UINT32_MAX >> (32 - 64 / (together)))

/* A lane must be named by a constant. */
#define FOUR_TIMES(step, from) step(from), step((from) + 1), step((from) + 2), step((from) + 3)
#define EACH_LANE(step)                                                                            \
    FOUR_TIMES(step, 0), FOUR_TIMES(step, 4), FOUR_TIMES(step, 8), FOUR_TIMES(step, 12)
#define TEXEL_AT(lane) art[NUMBER_AT(offsets, TOGETHER, lane)]

#ifdef IN_AVX2_COPY
#define FETCH(lane)                                                                                \
    first = _mm_insert_epi8(first, (char)TEXEL_AT(lane), lane),                                    \
    second = _mm_insert_epi8(second, (char)TEXEL_AT(BLOCK + (lane)), lane)
#define FETCH_ALL                                                                                  \
    __m128i first = _mm_setzero_si128();                                                           \
    __m128i second = first;                                                                        \
    EACH_LANE(FETCH);                                                                              \
    return (u8s)_mm256_set_m128i(second, first)
#else
#define FETCH(lane) texels[lane] = TEXEL_AT(lane)
#define FETCH_ALL                                                                                  \
    u8s texels = {0};                                                                              \
    EACH_LANE(FETCH);                                                                              \
    return texels
#endif

/* These two take a byte of `art` for each of LANES offsets. */
INLINE u8s fetched_by_shorts(const uint8_t *art, const uint16_t *offsets) {
    enum { TOGETHER = 4 };
    FROM_MEMORY(offsets);
    FETCH_ALL;
}

INLINE u8s fetched_by_words(const uint8_t *art, const uint32_t *offsets) {
    enum { TOGETHER = 2 };
    FROM_MEMORY(offsets);
    FETCH_ALL;
}

/* A vector of what a macro makes of each lane's number. */
#if LANES == 32
#define WORDS_OF(step) ((u32s){FOUR_TIMES(step, 0), FOUR_TIMES(step, 4)})
#else
#define WORDS_OF(step) ((u32s){FOUR_TIMES(step, 0)})
#endif

INLINE u32s fetched_words(const uint32_t *table, const uint32_t *places) {
#define WORD_AT(lane) table[NUMBER_AT(places, 2, lane)]
    return WORDS_OF(WORD_AT);
}
