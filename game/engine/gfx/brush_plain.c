/* Eight pixels at a time in a word, with no carry from one to the next. That is quick even where
 * the compiler makes no vector code, and comes out the same in either byte order. */
#include "gfx/brush.h"

#include <string.h>

typedef uint64_t eight;

#define EVERY(byte) (UINT64_C(0x0101010101010101) * (uint8_t)(byte))

/* All ones in each byte that is not zero. */
static inline eight not_zero(eight bytes) {
    const eight tops = (((bytes & EVERY(0x7F)) + EVERY(0x7F)) | bytes) & EVERY(0x80);
    return tops | (tops - (tops >> 7));
}

/* Of numbers up to BRIGHTEST: how far each of `a` is above its `b`, or zero. */
static inline eight excess(eight a, eight b) {
    const eight difference = (a | EVERY(SHADES)) - b;
    const eight no_borrow = difference & EVERY(SHADES);
    return difference & (no_borrow - no_borrow / SHADES);
}

static inline eight raised(eight colours, eight steps) {
    return (colours | EVERY(BRIGHTEST)) - excess(~colours & EVERY(BRIGHTEST), steps);
}

static inline eight lowered(eight colours, eight steps) {
    return (colours & ~EVERY(BRIGHTEST)) | excess(colours & EVERY(BRIGHTEST), steps);
}

/* Makes new pixels from those on the screen and those of the art. */
typedef eight mixer(eight under, eight art, const eight *settings);

static inline eight eight_at(const uint8_t *bytes) {
    eight pixels = 0;
    memcpy(&pixels, bytes, sizeof pixels);
    return pixels;
}

/* A row ends on a word that overlaps the one before. One that is too short goes pixel by pixel. */
static inline void mix_patch(patch to, source from, mixer *mix, const eight *settings) {
    const ptrdiff_t last = to.width - (ptrdiff_t)sizeof(eight);
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint8_t *art = from.pixels + y * from.pitch;
        if (last < 0) {
            for (int32_t x = 0; x < to.width; x++) {
                row[x] = (uint8_t)mix(row[x], art[x], settings);
            }
            continue;
        }
        const eight end = mix(eight_at(row + last), eight_at(art + last), settings);
        for (ptrdiff_t x = 0; x < last; x += (ptrdiff_t)sizeof(eight)) {
            const eight mixed = mix(eight_at(row + x), eight_at(art + x), settings);
            memcpy(row + x, &mixed, sizeof mixed);
        }
        memcpy(row + last, &end, sizeof end);
    }
}

static void fill(patch to, uint8_t colour) {
    for (int32_t y = 0; y < to.height; y++) {
        memset(patch_row(to, y), colour, (size_t)to.width);
    }
}

enum { DOWN, UP, SHADE_SETTINGS };

static inline eight changed(eight under, eight art, const eight *steps) {
    (void)under;
    return steps[UP] != 0 ? raised(art, steps[UP]) : lowered(art, steps[DOWN]);
}

static inline void mix_shaded(patch to, source from, mixer *mix, int32_t steps) {
    const eight settings[SHADE_SETTINGS] = {
        [DOWN] = EVERY(BRIGHTEST - shaded(BRIGHTEST, steps)), [UP] = EVERY(shaded(0, steps))};
    mix_patch(to, from, mix, settings);
}

static void shade(patch to, int32_t steps) {
    mix_shaded(to, itself(to), changed, steps);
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

static inline eight overlaid(eight under, eight art, const eight *unused) {
    (void)unused;
    return art | (under & ~not_zero(art));
}

static void overlay(patch to, source from) {
    mix_patch(to, from, overlaid, NULL);
}

static inline eight tinted(eight under, eight art, const eight *steps) {
    return under ^ ((under ^ changed(under, art, steps)) & not_zero(art));
}

static void tint(patch to, source from, int32_t steps) {
    mix_shaded(to, from, tinted, steps);
}

enum { DIMMED, LAST_COLD, LIGHT_SETTINGS };

static inline eight lit(eight under, eight shape, const eight *settings) {
    const eight steps = excess(shape & EVERY(BRIGHTEST), settings[DIMMED]);
    const eight ramps = under & ~EVERY(BRIGHTEST);
    const eight warming = (~not_zero(ramps ^ EVERY(NIGHT)) & EVERY(NIGHT ^ TAN)) |
                          (~not_zero(ramps ^ EVERY(CRIMSON)) & EVERY(CRIMSON ^ AMBER));
    return raised(under, steps) ^ (warming & not_zero(excess(steps, settings[LAST_COLD])));
}

static void light(patch to, source from, uint8_t dimmed, bool warm) {
    const eight settings[LIGHT_SETTINGS] = {[DIMMED] =
                                                EVERY(dimmed < BRIGHTEST ? dimmed : BRIGHTEST),
                                            [LAST_COLD] = EVERY(warm ? WARM_STEPS - 1 : BRIGHTEST)};
    mix_patch(to, from, lit, settings);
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
