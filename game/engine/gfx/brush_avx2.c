/* AVX2 cannot store just some bytes of a vector. So a long row ends on a vector that overlaps the
 * one before, and a short row is worked as its two ends, which overlap too. Nothing outside a patch
 * or its art is ever read or written. */
#include "gfx/avx2.h"
#include "gfx/brush.h"

#include <string.h>

#ifdef HAS_AVX2

/* For code that is fast only once its arguments are constants. */
#define TEMPLATE AVX2_CODE __attribute__((always_inline)) static inline

enum { HALF = LANES / 2, LONG_ROW = 4 * LANES };

/* The first `size` bytes of a vector; the rest of it means nothing. */
AVX2_INLINE vector piece_at(const uint8_t *bytes, int32_t size) {
    if (size == HALF) {
        return _mm256_castsi128_si256(_mm_loadu_si128((const void *)bytes));
    }
    uint64_t piece = 0;
    memcpy(&piece, bytes, (size_t)size);
    return _mm256_castsi128_si256(_mm_cvtsi64_si128((int64_t)piece));
}

AVX2_INLINE void piece_put(uint8_t *bytes, int32_t size, vector values) {
    if (size == HALF) {
        _mm_storeu_si128((void *)bytes, _mm256_castsi256_si128(values));
        return;
    }
    const int64_t piece = _mm_cvtsi128_si64(_mm256_castsi256_si128(values));
    memcpy(bytes, &piece, (size_t)size);
}

/* Makes new pixels from those on the screen and those of the art. */
typedef vector mixer(vector under, vector art, const vector *settings);

/* For rows of at least `size` pixels, and under twice that. */
TEMPLATE void mix_ends(patch to, source from, mixer *mix, const vector *settings, int32_t size) {
    const ptrdiff_t last = size > 1 ? to.width - size : 0;
#pragma GCC unroll 2
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint8_t *art = from.pixels + y * from.pitch;
        const vector start = mix(piece_at(row, size), piece_at(art, size), settings);
        if (last > 0) {
            piece_put(row + last, size,
                      mix(piece_at(row + last, size), piece_at(art + last, size), settings));
        }
        piece_put(row, size, start);
    }
}

/* For rows that take `count` vectors before the one that they end on. */
TEMPLATE void mix_vectors(patch to, source from, mixer *mix, const vector *settings,
                          int32_t count) {
    const ptrdiff_t last = to.width - LANES;
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint8_t *art = from.pixels + y * from.pitch;
        const vector end = mix(vector_at(row + last), vector_at(art + last), settings);
        for (ptrdiff_t x = 0; x < count * LANES; x += LANES) {
            vector_put(row + x, mix(vector_at(row + x), vector_at(art + x), settings));
        }
        vector_put(row + last, end);
    }
}

/* A store that straddles two cache lines costs double, so the middle of a long row is aligned. */
TEMPLATE void mix_aligned(patch to, source from, mixer *mix, const vector *settings) {
    const ptrdiff_t first = LANES - (ptrdiff_t)((uintptr_t)to.pixels % LANES);
    const ptrdiff_t last = to.width - LANES;
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint8_t *art = from.pixels + y * from.pitch;
        const vector start = mix(vector_at(row), vector_at(art), settings);
        const vector end = mix(vector_at(row + last), vector_at(art + last), settings);
#pragma GCC unroll 4
        for (ptrdiff_t x = first; x < last; x += LANES) {
            vector_put(row + x, mix(vector_at(row + x), vector_at(art + x), settings));
        }
        vector_put(row, start);
        vector_put(row + last, end);
    }
}

TEMPLATE void mix_patch(patch to, source from, mixer *mix, const vector *settings) {
    if (to.width >= LONG_ROW) {
        mix_aligned(to, from, mix, settings);
    } else if (to.width > 2 * LANES) {
        mix_vectors(to, from, mix, settings, (to.width - 1) / LANES);
    } else if (to.width >= LANES) {
        mix_vectors(to, from, mix, settings, 1);
    } else if (to.width >= HALF) {
        mix_ends(to, from, mix, settings, HALF);
    } else if (to.width >= 8) {
        mix_ends(to, from, mix, settings, 8);
    } else if (to.width >= 4) {
        mix_ends(to, from, mix, settings, 4);
    } else if (to.width >= 2) {
        mix_ends(to, from, mix, settings, 2);
    } else if (to.width == 1) {
        mix_ends(to, from, mix, settings, 1);
    }
}

AVX2_INLINE vector filled(vector under, vector art, const vector *colour) {
    (void)under, (void)art;
    return *colour;
}

AVX2_CODE static void fill(patch to, uint8_t colour) {
    const vector colours = every_byte(colour);
    if (to.width == SCREEN_WIDTH) {
        memset(to.pixels, colour, (size_t)to.height * SCREEN_WIDTH);
    } else {
        mix_patch(to, itself(to), filled, &colours);
    }
}

AVX2_CODE static void fill_blot(blot to, uint8_t colour) {
    const vector colours = every_byte(colour);
    for (int32_t y = 0; y < to.height; y++) {
        mix_patch(blot_row(to, y), itself(blot_row(to, y)), filled, &colours);
    }
}

/* For each shade, what to add to a colour. */
AVX2_INLINE vector changes_for(int32_t steps) {
    static const uint8_t shades[SHADES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const vector before = table_of(shades);
    const vector lowered =
        _mm256_subs_epu8(before, every_byte((uint8_t)(BRIGHTEST - shaded(BRIGHTEST, steps))));
    const vector raised = _mm256_add_epi8(lowered, every_byte(shaded(0, steps)));
    return _mm256_sub_epi8(_mm256_min_epu8(raised, every_byte(BRIGHTEST)), before);
}

AVX2_INLINE vector changed(vector under, vector art, const vector *changes) {
    (void)under;
    return _mm256_add_epi8(art, _mm256_shuffle_epi8(*changes, shades_of(art)));
}

AVX2_CODE static void shade(patch to, int32_t steps) {
    const vector changes = changes_for(steps);
    mix_patch(to, itself(to), changed, &changes);
}

AVX2_CODE static void shade_blot(blot to, int32_t steps) {
    const vector changes = changes_for(steps);
    for (int32_t y = 0; y < to.height; y++) {
        mix_patch(blot_row(to, y), itself(blot_row(to, y)), changed, &changes);
    }
}

AVX2_INLINE vector copied(vector under, vector art, const vector *unused) {
    (void)under, (void)unused;
    return art;
}

AVX2_CODE static void copy(patch to, source from) {
    mix_patch(to, from, copied, NULL);
}

AVX2_INLINE vector overlaid(vector under, vector art, const vector *unused) {
    (void)unused;
    return _mm256_or_si256(art, _mm256_and_si256(under, clear_among(art)));
}

AVX2_CODE static void overlay(patch to, source from) {
    mix_patch(to, from, overlaid, NULL);
}

AVX2_INLINE vector tinted(vector under, vector art, const vector *changes) {
    return _mm256_blendv_epi8(changed(under, art, changes), under, clear_among(art));
}

AVX2_CODE static void tint(patch to, source from, int32_t steps) {
    const vector changes = changes_for(steps);
    mix_patch(to, from, tinted, &changes);
}

enum { DIMMED, WARMING, LIGHT_SETTINGS };

AVX2_INLINE vector lit(vector under, vector shape, const vector *settings) {
    const vector steps = _mm256_subs_epu8(shades_of(shape), settings[DIMMED]);
    const vector headroom = _mm256_andnot_si256(under, every_byte(BRIGHTEST));
    const vector ramps = shades_of(_mm256_srli_epi16(under, 4));
    const vector warming = _mm256_and_si256(_mm256_shuffle_epi8(settings[WARMING], ramps),
                                            _mm256_cmpgt_epi8(steps, every_byte(WARM_STEPS - 1)));
    return _mm256_add_epi8(_mm256_add_epi8(under, warming), _mm256_min_epu8(steps, headroom));
}

AVX2_CODE static void light(patch to, source from, uint8_t dimmed, bool warm) {
    static const uint8_t warming[SHADES] = {[NIGHT / SHADES] = TAN - NIGHT,
                                            [CRIMSON / SHADES] = (uint8_t)(AMBER - CRIMSON)};
    const vector settings[LIGHT_SETTINGS] = {
        [DIMMED] = every_byte(dimmed), [WARMING] = warm ? table_of(warming) : every_byte(0)};
    mix_patch(to, from, lit, settings);
}

AVX2_CODE static void resample(uint8_t *to, ptrdiff_t pitch, int32_t height, const sampling *from) {
    if (from->width < COMB_TEETH) {
        plain_brush.resample(to, pitch, height, from);
        return;
    }
    const sampling art = *from;
    for (const comb *next = art.combs; next < art.combs + art.comb_count; next++) {
        const __m128i picks = _mm_loadu_si128((const void *)next->picks);
        const uint8_t *column = art.pixels + next->from;
        uint8_t *at = to + next->to;
#pragma GCC unroll 4
        for (int32_t y = 0; y < height; y++, at += pitch) {
            const __m128i neighbours = _mm_loadu_si128((const void *)(column + art.rows[y]));
            _mm_storeu_si128((void *)at, _mm_shuffle_epi8(neighbours, picks));
        }
    }
}

/* Only the offsets are vector work: on many processors, single loads are faster than a gather. */
AVX2_CODE static void trace(uint8_t *to, int32_t count, const slant *from) {
    const vector weights = _mm256_set1_epi32(from->width << 16 | 1);
    const vector u_step = _mm256_slli_epi32(_mm256_set1_epi32(from->step.x), 3);
    const vector v_step = _mm256_slli_epi32(_mm256_set1_epi32(from->step.y), 3);
    vector u = stepping(from->from.x, from->step.x);
    vector v = stepping(from->from.y, from->step.y);
    uint32_t offsets[SCREEN_WIDTH];
#pragma GCC unroll 2
    for (int32_t x = 0; x < count; x += WORD_LANES) {
        const vector column_and_row = _mm256_blend_epi16(_mm256_srli_epi32(u, 16), v, 0xAA);
        vector_put(&offsets[x], _mm256_madd_epi16(column_and_row, weights));
        u = _mm256_add_epi32(u, u_step);
        v = _mm256_add_epi32(v, v_step);
    }
    const uint8_t *pixels = from->pixels;
    ptrdiff_t x = 0;
    for (; x + HALF <= count; x += HALF) {
#pragma GCC unroll 16
        for (ptrdiff_t i = 0; i < HALF; i++) {
            to[x + i] = pixels[offsets[x + i]];
        }
    }
    for (; x < count; x++) {
        to[x] = pixels[offsets[x]];
    }
}

AVX2_CODE static void compose(uint64_t *rows, int32_t height, const sort *sorts, int32_t count) {
    for (int32_t y = 0; y < height; y += 4) {
        vector four_rows = _mm256_setzero_si256();
        for (const sort *letter = sorts; letter < sorts + count; letter++) {
            const vector bits = _mm256_cvtepu16_epi64(_mm_loadu_si64(letter->rows + y));
            const vector shift = _mm256_set1_epi64x((int64_t)letter->shift);
            four_rows = _mm256_or_si256(four_rows, _mm256_sllv_epi64(bits, shift));
        }
        vector_put(rows + y, four_rows);
    }
}

/* Colours each pixel whose bit is set. */
AVX2_INLINE vector stencilled(vector under, uint32_t bits, vector colours) {
    const int64_t ones = 0x0101010101010101;
    const vector bytes = _mm256_shuffle_epi8(_mm256_set1_epi32((int32_t)bits),
                                             _mm256_setr_epi64x(0, ones, 2 * ones, 3 * ones));
    const vector own_bit = _mm256_set1_epi64x((int64_t)0x8040201008040201);
    return _mm256_blendv_epi8(under, colours,
                              _mm256_cmpeq_epi8(_mm256_and_si256(bytes, own_bit), own_bit));
}

TEMPLATE void stencil_ends(patch to, const uint64_t *rows, int32_t first_bit, vector colours,
                           int32_t size) {
    const int32_t last = to.width - size;
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint32_t bits = (uint32_t)(rows[y] >> first_bit);
        const vector start = stencilled(piece_at(row, size), bits, colours);
        if (last > 0) {
            piece_put(row + last, size,
                      stencilled(piece_at(row + last, size), bits >> last, colours));
        }
        piece_put(row, size, start);
    }
}

AVX2_CODE static void stencil(patch to, const uint64_t *rows, int32_t first_bit, uint8_t colour) {
    const vector colours = every_byte(colour);
    if (to.width >= LANES) {
        const int32_t last = to.width - LANES;
        for (int32_t y = 0; y < to.height; y++) {
            uint8_t *row = patch_row(to, y);
            const uint64_t bits = rows[y] >> first_bit;
            const vector end = stencilled(vector_at(row + last), (uint32_t)(bits >> last), colours);
            vector_put(row, stencilled(vector_at(row), (uint32_t)bits, colours));
            vector_put(row + last, end);
        }
    } else if (to.width >= HALF) {
        stencil_ends(to, rows, first_bit, colours, HALF);
    } else if (to.width >= 8) {
        stencil_ends(to, rows, first_bit, colours, 8);
    } else if (to.width >= 4) {
        stencil_ends(to, rows, first_bit, colours, 4);
    } else {
        plain_brush.stencil(to, rows, first_bit, colour);
    }
}

const brush avx2_brush = {fill, shade, fill_blot, shade_blot, copy,    overlay,
                          tint, light, resample,  trace,      compose, stencil};

#endif
