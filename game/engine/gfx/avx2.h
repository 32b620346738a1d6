/* Helpers for code that works on 32 pixels at once, with AVX2. Such code runs only on a canvas
 * with `avx2`, and has a plain twin that the tests hold it equal to. */
#pragma once

#include "gfx/choice.h"
#include "gfx/palette.h"

#ifdef HAS_AVX2
#include <immintrin.h>

enum { LANES = 32, WORD_LANES = 8 };

typedef __m256i vector;

AVX2_INLINE vector vector_at(const void *bytes) {
    return _mm256_loadu_si256(bytes);
}

AVX2_INLINE void vector_put(void *bytes, vector values) {
    _mm256_storeu_si256(bytes, values);
}

AVX2_INLINE vector every_byte(uint8_t value) {
    return _mm256_set1_epi8((char)value);
}

/* All ones for each pixel that is CLEAR. */
AVX2_INLINE vector clear_among(vector colours) {
    return _mm256_cmpeq_epi8(colours, every_byte(CLEAR));
}

AVX2_INLINE vector shades_of(vector colours) {
    return _mm256_and_si256(colours, every_byte(BRIGHTEST));
}

/* A byte for each shade, or for each ramp, in the form that _mm256_shuffle_epi8 looks up. */
AVX2_INLINE vector table_of(const uint8_t *sixteen) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)sixteen));
}

/* In 32-bit lanes: `first`, a step more, two steps more and so on. */
AVX2_INLINE vector stepping(int32_t first, int32_t step) {
    const vector count = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return _mm256_add_epi32(_mm256_set1_epi32(first),
                            _mm256_mullo_epi32(count, _mm256_set1_epi32(step)));
}

#endif
