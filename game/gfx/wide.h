/* Helpers for code that works on 64 pixels at once, with AVX-512. Such code runs only on a canvas
 * that is `wide`, and has a plain twin that the tests hold it equal to. */
#ifndef GFX_WIDE_H
#define GFX_WIDE_H

#include "gfx/choice.h"
#include "gfx/palette.h"

#ifdef HAS_WIDE_CODE
#include <immintrin.h>

enum { LANES = 64, WORD_LANES = 16 };

typedef __m512i vector;
typedef __mmask64 lanes; /* a bit a pixel; memory under the other lanes is not touched */

/* `count` is not negative. */
WIDE_CODE static inline lanes first_lanes(int32_t count) {
    return _bzhi_u64(UINT64_MAX, (uint32_t)(count < LANES ? count : LANES));
}

WIDE_CODE static inline vector every_byte(uint8_t value) {
    return _mm512_set1_epi8((char)value);
}

WIDE_CODE static inline lanes not_clear(vector colours) {
    return _mm512_test_epi8_mask(colours, colours);
}

WIDE_CODE static inline vector shades_of(vector colours) {
    return _mm512_and_si512(colours, every_byte(BRIGHTEST));
}

/* A byte for each shade, or for each ramp, in the form that _mm512_shuffle_epi8 looks up. */
WIDE_CODE static inline vector table_of(const uint8_t *sixteen) {
    return _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)sixteen));
}

/* In 32-bit lanes: `first`, a step more, two steps more and so on. */
WIDE_CODE static inline vector stepping(int32_t first, int32_t step) {
    const vector count = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return _mm512_add_epi32(_mm512_set1_epi32(first),
                            _mm512_mullo_epi32(count, _mm512_set1_epi32(step)));
}

#endif
#endif
