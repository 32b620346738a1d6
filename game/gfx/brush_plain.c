/* Byte arithmetic without branches, which compilers turn into whatever vector code is standard. */
#include "gfx/brush.h"

#include <string.h>

static void fill(patch to, uint8_t colour) {
    for (int32_t y = 0; y < to.height; y++) {
        memset(patch_row(to, y), colour, (size_t)to.width);
    }
}

static void shade_row(uint8_t *row, int32_t count, int32_t steps) {
    const uint8_t down = (uint8_t)(BRIGHTEST - shaded(BRIGHTEST, steps));
    const uint8_t up = shaded(0, steps);
    for (int32_t x = 0; x < count; x++) {
        const uint8_t level = row[x] % SHADES;
        const uint8_t headroom = (uint8_t)(BRIGHTEST - level);
        row[x] =
            (uint8_t)(row[x] - (level < down ? level : down) + (headroom < up ? headroom : up));
    }
}

static void shade(patch to, int32_t steps) {
    for (int32_t y = 0; y < to.height; y++) {
        shade_row(patch_row(to, y), to.width, steps);
    }
}

static void fill_blot(blot to, uint8_t colour) {
    for (int32_t y = 0; y < to.height; y++) {
        fill(blot_row(to, y), colour);
    }
}

static void shade_blot(blot to, int32_t steps) {
    for (int32_t y = 0; y < to.height; y++) {
        shade(blot_row(to, y), steps);
    }
}

static void copy(patch to, source from) {
    for (int32_t y = 0; y < to.height; y++) {
        memcpy(patch_row(to, y), from.pixels + y * from.pitch, (size_t)to.width);
    }
}

static void overlay(patch to, source from) {
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *restrict row = patch_row(to, y);
        const uint8_t *restrict art = from.pixels + y * from.pitch;
        for (int32_t x = 0; x < to.width; x++) {
            row[x] = (uint8_t)(art[x] | (row[x] & -(art[x] == CLEAR)));
        }
    }
}

static void tint(patch to, source from, int32_t steps) {
    uint8_t lit[SCREEN_WIDTH];
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *restrict row = patch_row(to, y);
        const uint8_t *restrict art = from.pixels + y * from.pitch;
        memcpy(lit, art, (size_t)to.width);
        shade_row(lit, to.width, steps);
        for (int32_t x = 0; x < to.width; x++) {
            row[x] = (uint8_t)(lit[x] ^ ((lit[x] ^ row[x]) & -(art[x] == CLEAR)));
        }
    }
}

static void light_row(uint8_t *restrict row, const uint8_t *restrict shape, int32_t count,
                      uint8_t dimmed, uint8_t warm_from) {
    for (int32_t x = 0; x < count; x++) {
        const uint8_t given = shape[x] % SHADES;
        const uint8_t steps = (uint8_t)((given > dimmed ? given : dimmed) - dimmed);
        const uint8_t level = row[x] % SHADES;
        const uint8_t ramp = (uint8_t)(row[x] - level);
        const uint8_t headroom = (uint8_t)(BRIGHTEST - level);
        const uint8_t warming = (uint8_t)((-(ramp == NIGHT) & (TAN - NIGHT)) |
                                          (-(ramp == CRIMSON) & (AMBER - CRIMSON)));
        row[x] = (uint8_t)(row[x] + (warming & -(steps >= warm_from)) +
                           (steps < headroom ? steps : headroom));
    }
}

static void light(patch to, source from, uint8_t dimmed, bool warm) {
    for (int32_t y = 0; y < to.height; y++) {
        light_row(patch_row(to, y), from.pixels + y * from.pitch, to.width, dimmed,
                  warm ? WARM_STEPS : SHADES);
    }
}

static void resample(uint8_t *to, ptrdiff_t pitch, int32_t height, const sampling *from) {
    for (int32_t y = 0; y < height; y++, to += pitch) {
        if (y > 0 && from->rows[y] == from->rows[y - 1]) {
            memcpy(to, to - pitch, (size_t)pitch);
            continue;
        }
        for (int32_t i = 0; i < from->comb_count; i++) {
            const comb *next = &from->combs[i];
            const uint8_t *art = from->pixels + from->rows[y] + next->from;
            uint8_t *restrict row = to + next->to;
            for (int32_t x = 0; x < COMB_TEETH; x++) {
                row[x] = art[next->picks[x]];
            }
        }
    }
}

static void trace(uint8_t *to, int32_t count, const slant *from) {
    slant walk = *from;
    for (int32_t x = 0; x < count; x++) {
        to[x] = walk.pixels[(walk.from.y >> 16) * walk.width + (walk.from.x >> 16)];
        walk.from = (point){walk.from.x + walk.step.x, walk.from.y + walk.step.y};
    }
}

static void compose(uint64_t *rows, int32_t height, const sort *sorts, int32_t count) {
    memset(rows, 0, (size_t)height * sizeof *rows);
    for (int32_t i = 0; i < count; i++) {
        const sort letter = sorts[i];
        for (int32_t y = 0; y < height; y++) {
            rows[y] |= (uint64_t)letter.rows[y] << letter.shift;
        }
    }
}

static void stencil(patch to, const uint64_t *rows, int32_t first_bit, uint8_t colour) {
    const uint64_t within = to.width < STENCIL_WIDTH ? (UINT64_C(1) << to.width) - 1 : UINT64_MAX;
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        /* In halves, as a 32-bit processor would call out to count the zeros of a whole word. */
        for (uint64_t bits = rows[y] >> first_bit & within; bits != 0; bits >>= 32, row += 32) {
            for (uint32_t half = (uint32_t)bits; half != 0; half &= half - 1) {
                row[__builtin_ctz(half)] = colour;
            }
        }
    }
}

const brush plain_brush = {fill, shade, fill_blot, shade_blot, copy,    overlay,
                           tint, light, resample,  trace,      compose, stencil};
