/* What the AVX2 twins share. A vector of pixels is a pair of rows of one band: an even row in its
 * low half, and the next in its high half.
 *
 * A gather is slower than single loads on many processors, so texels are picked by shuffles. */
#pragma once

#include "gfx/avx2.h"
#include "raycast/camera.h"

#ifdef HAS_AVX2

_Static_assert(2 * BAND == LANES && SCREEN_HEIGHT % 2 == 0, "a band is whole pairs of rows");

/* A shuffle picks from this many bytes in a row. */
enum { WINDOW = 16 };

/* For _mm256_permute4x64_epi64, before an unpack or after a pack. */
enum { MIDDLE_SWAPPED = 0xD8 };

AVX2_INLINE vector every_short(int32_t value) {
    return _mm256_set1_epi16((int16_t)value);
}

AVX2_INLINE vector halves_at(const void *low, const void *high) {
    return _mm256_loadu2_m128i(high, low);
}

AVX2_INLINE void halves_put(void *low, void *high, vector values) {
    _mm256_storeu2_m128i(high, low, values);
}

AVX2_INLINE bool all_zero(vector values) {
    return _mm256_testz_si256(values, values) != 0;
}

/* The least of sixteen unsigned 16-bit numbers. */
AVX2_INLINE int32_t least_among(vector shorts) {
    const __m128i eight =
        _mm_min_epu16(_mm256_castsi256_si128(shorts), _mm256_extracti128_si256(shorts, 1));
    return _mm_cvtsi128_si32(_mm_minpos_epu16(eight)) & UINT16_MAX;
}

/* Indices for a shuffle, of which those outside the window then pick zero. */
AVX2_INLINE vector within_window(vector indices) {
    return _mm256_adds_epu8(indices, every_byte(INT8_MAX + 1 - WINDOW));
}

/* How to take one texel for each column of a band from any row of a picture. */
typedef struct picker {
    int32_t windows;
    int32_t starts[BAND];
    vector indices[BAND];
} picker;

/* `u` is a 16-bit column of art or NO_COLUMN for each, and not all are NO_COLUMN. */
AVX2_INLINE void picker_make(picker *made, vector u, int32_t width) {
    made->windows = 0;
    int32_t lowest = least_among(u);
    do {
        const int32_t start = least(lowest, most(width - WINDOW, 0));
        const vector index =
            _mm256_min_epu16(_mm256_sub_epi16(u, every_short(start)), every_short(WINDOW));
        const vector bytes = _mm256_permute4x64_epi64(_mm256_packus_epi16(index, index), 0x88);
        made->starts[made->windows] = start;
        made->indices[made->windows++] = within_window(bytes);
        u = _mm256_or_si256(u, _mm256_cmpgt_epi16(every_short(WINDOW), index));
        lowest = least_among(u);
    } while (lowest != NO_COLUMN);
}

/* From two rows of art, each with at least WINDOW bytes to read. */
AVX2_INLINE vector picked(const picker *how, const uint8_t *low, const uint8_t *high) {
    vector texels = _mm256_shuffle_epi8(halves_at(low + how->starts[0], high + how->starts[0]),
                                        how->indices[0]);
    for (int32_t i = 1; i < how->windows; i++) {
        const vector window = halves_at(low + how->starts[i], high + how->starts[i]);
        texels = _mm256_or_si256(texels, _mm256_shuffle_epi8(window, how->indices[i]));
    }
    return texels;
}

/* Sixteen texels from anywhere in some art. A lane must be named by a constant. */
AVX2_INLINE __m128i fetched(const uint8_t *art, const uint16_t *offsets) {
    __m128i texels = _mm_setzero_si128();
#define FETCH(lane) texels = _mm_insert_epi8(texels, art[offsets[lane]], lane)
#define FETCH_FOUR(first) FETCH(first), FETCH((first) + 1), FETCH((first) + 2), FETCH((first) + 3)
    FETCH_FOUR(0), FETCH_FOUR(4), FETCH_FOUR(8), FETCH_FOUR(12);
#undef FETCH_FOUR
#undef FETCH
    return texels;
}

/* Levels of light as steps lighter, or darker if negative. */
AVX2_INLINE vector steps_of(vector levels) {
    return _mm256_sub_epi8(levels, every_byte(FULL_LIGHT / LIGHT_STEP));
}

/* Moves colours along their ramps, except those that glow. */
AVX2_INLINE vector lit(vector texels, vector steps) {
    const vector shades = shades_of(texels);
    const vector dull = _mm256_cmpgt_epi8(every_byte(FIRST_GLOWING_SHADE), shades);
    const vector down_to_black = _mm256_sub_epi8(_mm256_setzero_si256(), shades);
    return _mm256_add_epi8(texels, _mm256_and_si256(_mm256_max_epi8(steps, down_to_black), dull));
}

/* Lights texels as the camera's `dimmed` does, and puts them on the screen except where `kept`. */
AVX2_INLINE void put_pair(uint8_t *to, vector texels, vector steps, vector kept) {
    const vector colours = _mm256_max_epu8(lit(texels, steps), every_byte(1));
    halves_put(to, to + SCREEN_WIDTH,
               _mm256_blendv_epi8(colours, halves_at(to, to + SCREEN_WIDTH), kept));
}

/* Takes the nearer of each depth into a row, and gives all ones where that was the old one. */
AVX2_INLINE vector take_nearer(uint16_t *row, vector depths) {
    const vector before = vector_at(row);
    const vector after = _mm256_min_epu16(before, depths);
    vector_put(row, after);
    return _mm256_cmpeq_epi16(before, after);
}

/* Draws the texels that are not CLEAR, where nothing nearer is. Each row has 16-bit depths. */
AVX2_INLINE void put_pair_in_depth(uint8_t *to, uint16_t (*rows)[BAND], vector texels, vector steps,
                                   vector upper, vector lower) {
    const vector clear = _mm256_permute4x64_epi64(clear_among(texels), MIDDLE_SWAPPED);
    const vector kept = _mm256_packs_epi16(
        take_nearer(rows[0], _mm256_or_si256(upper, _mm256_unpacklo_epi8(clear, clear))),
        take_nearer(rows[1], _mm256_or_si256(lower, _mm256_unpackhi_epi8(clear, clear))));
    put_pair(to, texels, steps, _mm256_permute4x64_epi64(kept, MIDDLE_SWAPPED));
}

#endif
