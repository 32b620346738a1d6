/* A masked store writes any 64 pixels at once, so the end of a row, a hole in a sprite and the gaps
 * in a letter all cost nothing. */
#include "gfx/brush.h"
#include "gfx/wide.h"

#include <string.h>

#ifdef HAS_WIDE_CODE

/* Where the last vector of a row starts. Only that one can be short. */
static inline int32_t last_vector(int32_t width) {
    return (width - 1) / LANES * LANES;
}

WIDE_CODE static void fill(patch to, uint8_t colour) {
    if (to.width == 1) {
        plain_brush.fill(to, colour);
        return;
    }
    const int32_t last = last_vector(to.width);
    const lanes rest = first_lanes(to.width - last);
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        for (int32_t x = 0; x < last; x += LANES) {
            _mm512_storeu_si512(row + x, every_byte(colour));
        }
        _mm512_mask_storeu_epi8(row + last, rest, every_byte(colour));
    }
}

/* For each shade, what to add to a colour. */
WIDE_CODE static inline vector changes_for(int32_t steps) {
    static const uint8_t shades[SHADES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const vector before = table_of(shades);
    const vector lowered =
        _mm512_subs_epu8(before, every_byte((uint8_t)(BRIGHTEST - shaded(BRIGHTEST, steps))));
    const vector raised = _mm512_add_epi8(lowered, every_byte(shaded(0, steps)));
    return _mm512_sub_epi8(_mm512_min_epu8(raised, every_byte(BRIGHTEST)), before);
}

WIDE_CODE static inline vector changed(vector colours, vector changes) {
    return _mm512_add_epi8(colours, _mm512_shuffle_epi8(changes, shades_of(colours)));
}

WIDE_CODE static void shade(patch to, int32_t steps) {
    const vector changes = changes_for(steps);
    const int32_t last = last_vector(to.width);
    const lanes rest = first_lanes(to.width - last);
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        for (int32_t x = 0; x < last; x += LANES) {
            _mm512_storeu_si512(row + x, changed(_mm512_loadu_si512(row + x), changes));
        }
        const vector colours = _mm512_maskz_loadu_epi8(rest, row + last);
        _mm512_mask_storeu_epi8(row + last, rest, changed(colours, changes));
    }
}

/* Shorter vectors straddle fewer cache lines, which tells on a wall of small tiles. */
WIDE_CODE static inline void put_narrow(patch to, source from, bool opaque) {
    const __mmask32 within = (__mmask32)first_lanes(to.width);
    for (int32_t y = 0; y < to.height; y++) {
        const __m256i colours = _mm256_maskz_loadu_epi8(within, from.pixels + y * from.pitch);
        _mm256_mask_storeu_epi8(patch_row(to, y),
                                opaque ? within : _mm256_test_epi8_mask(colours, colours), colours);
    }
}

WIDE_CODE static inline void put(patch to, source from, bool opaque) {
    if (to.width <= LANES / 2) {
        put_narrow(to, from, opaque);
        return;
    }
    const int32_t last = last_vector(to.width);
    const lanes rest = first_lanes(to.width - last);
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint8_t *art = from.pixels + y * from.pitch;
        for (int32_t x = 0; x < last; x += LANES) {
            const vector colours = _mm512_loadu_si512(art + x);
            _mm512_mask_storeu_epi8(row + x, opaque ? UINT64_MAX : not_clear(colours), colours);
        }
        const vector colours = _mm512_maskz_loadu_epi8(rest, art + last);
        _mm512_mask_storeu_epi8(row + last, opaque ? rest : not_clear(colours), colours);
    }
}

WIDE_CODE static void copy(patch to, source from) {
    if (to.width == SCREEN_WIDTH && from.pitch == SCREEN_WIDTH) {
        memcpy(to.pixels, from.pixels, (size_t)to.height * SCREEN_WIDTH);
    } else {
        put(to, from, true);
    }
}

WIDE_CODE static void overlay(patch to, source from) {
    put(to, from, false);
}

WIDE_CODE static inline vector lightened(vector colours, vector steps, vector warm_from) {
    static const uint8_t warming[SHADES] = {[NIGHT / SHADES] = TAN - NIGHT,
                                            [CRIMSON / SHADES] = (uint8_t)(AMBER - CRIMSON)};
    const vector headroom = _mm512_andnot_si512(colours, every_byte(BRIGHTEST));
    const vector ramps = shades_of(_mm512_srli_epi16(colours, 4));
    const vector warmed =
        _mm512_mask_add_epi8(colours, _mm512_cmpge_epu8_mask(steps, warm_from), colours,
                             _mm512_shuffle_epi8(table_of(warming), ramps));
    return _mm512_add_epi8(warmed, _mm512_min_epu8(steps, headroom));
}

WIDE_CODE static void light(patch to, source from, uint8_t dimmed, bool warm) {
    const vector warm_from = every_byte(warm ? WARM_STEPS : SHADES);
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint8_t *art = from.pixels + y * from.pitch;
        for (int32_t x = 0; x < to.width; x += LANES) {
            const lanes within = first_lanes(to.width - x);
            const vector shape = _mm512_maskz_loadu_epi8(within, art + x);
            const vector steps = _mm512_subs_epu8(shades_of(shape), every_byte(dimmed));
            const vector colours = _mm512_maskz_loadu_epi8(within, row + x);
            _mm512_mask_storeu_epi8(row + x, within, lightened(colours, steps, warm_from));
        }
    }
}

WIDE_CODE static void stretch(patch to, const band *from) {
    lanes shown[DITHER_SIDE];
    for (int32_t y = 0; y < DITHER_SIDE; y++) {
        int32_t pattern = 0;
        memcpy(&pattern, from->shown[y], sizeof pattern);
        shown[y] = not_clear(_mm512_set1_epi32(pattern)) & first_lanes(to.width);
    }
    const vector changes = changes_for(from->shade);
    const vector columns = _mm512_loadu_si512(from->columns);
    const lanes reach = first_lanes(from->reach);
    const uint8_t *pixels = from->pixels;
    const int32_t *rows = from->rows;
    for (int32_t y = 0; y < to.height; y++) {
        const vector art =
            _mm512_permutexvar_epi8(columns, _mm512_maskz_loadu_epi8(reach, pixels + rows[y]));
        _mm512_mask_storeu_epi8(patch_row(to, y), not_clear(art) & shown[y % DITHER_SIDE],
                                changed(art, changes));
    }
}

/* Only the offsets are vector work: single loads are faster than a gather. */
WIDE_CODE static void trace(uint8_t *to, int32_t count, const slant *from) {
    const vector width = _mm512_set1_epi32(from->width);
    const vector u_step = _mm512_slli_epi32(_mm512_set1_epi32(from->step.x), 4);
    const vector v_step = _mm512_slli_epi32(_mm512_set1_epi32(from->step.y), 4);
    vector u = stepping(from->from.x, from->step.x);
    vector v = stepping(from->from.y, from->step.y);
    uint32_t offsets[SCREEN_WIDTH];
    for (int32_t x = 0; x < count; x += WORD_LANES) {
        _mm512_storeu_si512(&offsets[x],
                            _mm512_add_epi32(_mm512_madd_epi16(_mm512_srli_epi32(v, 16), width),
                                             _mm512_srli_epi32(u, 16)));
        u = _mm512_add_epi32(u, u_step);
        v = _mm512_add_epi32(v, v_step);
    }
    const uint8_t *pixels = from->pixels;
#pragma GCC unroll 8
    for (int32_t x = 0; x < count; x++) {
        to[x] = pixels[offsets[x]];
    }
}

WIDE_CODE static void stencil(patch to, const uint64_t *rows, int32_t first_bit, uint8_t colour) {
    const lanes within = first_lanes(to.width);
    for (int32_t y = 0; y < to.height; y++) {
        _mm512_mask_storeu_epi8(patch_row(to, y), rows[y] >> first_bit & within,
                                every_byte(colour));
    }
}

const brush wide_brush = {fill, shade, copy, overlay, light, stretch, trace, stencil};

#endif
