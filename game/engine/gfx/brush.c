/* A vector cannot be stored in part. So a long row ends on a vector that overlaps the one before,
 * and a short row is worked as its two ends, which overlap too. Nothing outside a patch or its art
 * is ever read or written. */
#include "gfx/brush.h"

#include "gfx/fetch.h"

#include <string.h>

_Static_assert(+COMB_TEETH == BLOCK, "a comb is one shuffle");

enum { LONG_ROW = 4 * LANES };

/* The first `size` bytes of a vector; the rest of it means nothing. */
INLINE u8s piece_at(const uint8_t *bytes, int32_t size) {
    if (size >= BLOCK) {
        return size == LANES ? vector_at(bytes) : every_block(bytes);
    }
    uint64_t piece = 0;
    memcpy(&piece, bytes, size < 8 ? (size_t)size : 8);
    return (u8s)(u64s){piece};
}

INLINE void piece_put(uint8_t *bytes, int32_t size, u8s values) {
    if (size == LANES) {
        vector_put(bytes, values);
    } else if (size == BLOCK) {
        first_block_put(bytes, values);
    } else {
        const uint64_t piece = ((u64s)values)[0];
        memcpy(bytes, &piece, size < 8 ? (size_t)size : 8);
    }
}

typedef enum effect { FILL, COPY, OVERLAY, SHADE, TINT, LIGHT, WARM_LIGHT } effect;

INLINE u8s shifted(u8s colours, i8s steps) {
    const i8s shades = (i8s)(colours & BRIGHTEST);
    return colours + (u8s)least_i8s(most_i8s(steps, -shades), shades ^ BRIGHTEST);
}

INLINE u8s lit(u8s under, u8s shape, u8s dimmed, bool warm) {
    const u8s steps = most_u8s(shape & BRIGHTEST, dimmed) - dimmed;
    const u8s lighter = under + least_u8s(steps, ~under & BRIGHTEST);
    if (!warm) {
        return lighter;
    }
    const u8s ramps = under & (UINT8_MAX - BRIGHTEST);
    const u8s warming =
        ((u8s)(ramps == NIGHT) & (NIGHT ^ TAN)) | ((u8s)(ramps == CRIMSON) & (CRIMSON ^ AMBER));
    return lighter ^ (warming & (u8s)((i8s)steps > WARM_STEPS - 1));
}

/* Makes new pixels from those on the screen and those of the art. `amount` is the colour, the steps
 * of shade, or how far a light is dimmed. */
INLINE u8s mixed(const uint8_t *row, const uint8_t *art_row, int32_t size, effect kind,
                 u8s amount) {
    const u8s under = piece_at(row, size);
    const u8s art = piece_at(art_row, size);
    switch (kind) {
    case FILL:
        return amount;
    case COPY:
        return art;
    case OVERLAY:
        return art | (under & (u8s)(art == CLEAR));
    case SHADE:
        return shifted(under, (i8s)amount);
    case TINT:
        return where(art == CLEAR, under, shifted(art, (i8s)amount));
    default:
        return lit(under, art, amount, kind == WARM_LIGHT);
    }
}

/* For rows that take `count` pieces before the one that they end on. */
INLINE void mix_pieces(patch to, source from, effect kind, u8s amount, int32_t size,
                       int32_t count) {
    const ptrdiff_t last = to.width - size;
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint8_t *art = from.pixels + y * from.pitch;
        const u8s end = mixed(row + last, art + last, size, kind, amount);
        for (ptrdiff_t x = 0; x < count * size; x += size) {
            piece_put(row + x, size, mixed(row + x, art + x, size, kind, amount));
        }
        piece_put(row + last, size, end);
    }
}

/* A store that straddles two cache lines costs double, so the middle of a long row is aligned. */
INLINE void mix_aligned(patch to, source from, effect kind, u8s amount) {
    const ptrdiff_t first = LANES - (ptrdiff_t)((uintptr_t)to.pixels % LANES);
    const ptrdiff_t last = to.width - LANES;
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint8_t *art = from.pixels + y * from.pitch;
        const u8s start = mixed(row, art, LANES, kind, amount);
        const u8s end = mixed(row + last, art + last, LANES, kind, amount);
#pragma GCC unroll 4
        for (ptrdiff_t x = first; x < last; x += LANES) {
            vector_put(row + x, mixed(row + x, art + x, LANES, kind, amount));
        }
        vector_put(row, start);
        vector_put(row + last, end);
    }
}

INLINE void mix_patch(patch to, source from, effect kind, u8s amount) {
    if (to.width >= LONG_ROW) {
        mix_aligned(to, from, kind, amount);
    } else if (to.width > 3 * LANES) {
        mix_pieces(to, from, kind, amount, LANES, 3);
    } else if (to.width > 2 * LANES) {
        mix_pieces(to, from, kind, amount, LANES, 2);
    } else if (to.width >= LANES) {
        mix_pieces(to, from, kind, amount, LANES, 1);
    } else if (to.width >= BLOCK) {
        mix_pieces(to, from, kind, amount, BLOCK, 1);
    } else if (to.width >= 8) {
        mix_pieces(to, from, kind, amount, 8, 1);
    } else if (to.width >= 4) {
        mix_pieces(to, from, kind, amount, 4, 1);
    } else if (to.width >= 2) {
        mix_pieces(to, from, kind, amount, 2, 1);
    } else if (to.width == 1) {
        mix_pieces(to, from, kind, amount, 1, 0);
    }
}

INLINE void mix_blot(blot to, effect kind, u8s amount) {
    for (int32_t y = 0; y < to.height; y++) {
        mix_patch(blot_row(to, y), itself(blot_row(to, y)), kind, amount);
    }
}

INLINE u8s every_step(int32_t steps) {
    return every_byte(least(most(steps, -BRIGHTEST), BRIGHTEST));
}

static void fill(patch to, uint8_t colour) {
    if (to.width == SCREEN_WIDTH) {
        memset(to.pixels, colour, (size_t)to.height * SCREEN_WIDTH);
    } else {
        mix_patch(to, itself(to), FILL, every_byte(colour));
    }
}

static void fill_blot(blot to, uint8_t colour) {
    mix_blot(to, FILL, every_byte(colour));
}

static void shade(patch to, int32_t steps) {
    mix_patch(to, itself(to), SHADE, every_step(steps));
}

static void shade_blot(blot to, int32_t steps) {
    mix_blot(to, SHADE, every_step(steps));
}

static void copy(patch to, source from) {
    if (to.width == SCREEN_WIDTH && from.pitch == SCREEN_WIDTH) {
        memcpy(to.pixels, from.pixels, (size_t)to.height * SCREEN_WIDTH);
    } else {
        mix_patch(to, from, COPY, every_byte(0));
    }
}

static void overlay(patch to, source from) {
    mix_patch(to, from, OVERLAY, every_byte(0));
}

static void tint(patch to, source from, int32_t steps) {
    mix_patch(to, from, TINT, every_step(steps));
}

static void light(patch to, source from, uint8_t dimmed, bool warm) {
    if (warm) {
        mix_patch(to, from, WARM_LIGHT, every_byte(dimmed));
    } else {
        mix_patch(to, from, LIGHT, every_byte(dimmed));
    }
}

static void resample(uint8_t *to, ptrdiff_t pitch, int32_t height, const sampling *from) {
    const sampling art = *from;
    for (const comb *next = art.combs; next < art.combs + art.comb_count; next++) {
        const uint8_t *column = art.pixels + next->from;
        uint8_t *at = to + next->to;
        if (CAN_SHUFFLE && art.width >= COMB_TEETH) {
            const u8s picks = every_block(next->picks);
#pragma GCC unroll 4
            for (int32_t y = 0; y < height; y++, at += pitch) {
                first_block_put(at, shuffled(every_block(column + art.rows[y]), picks));
            }
            continue;
        }
        for (int32_t y = 0; y < height; y++, at += pitch) {
            const uint8_t *neighbours = column + art.rows[y];
            for (int32_t x = 0; x < COMB_TEETH; x++) {
                at[x] = neighbours[next->picks[x]];
            }
        }
    }
}

static void trace(uint8_t *to, int32_t count, const slant *from) {
    const slant walk = *from;
    u32s u = (uint32_t)walk.from.x + word_numbers() * (uint32_t)walk.step.x;
    u32s v = (uint32_t)walk.from.y + word_numbers() * (uint32_t)walk.step.y;
    uint32_t offsets[SCREEN_WIDTH];
    for (int32_t x = 0; x < count; x += WORD_LANES) {
        vector_put(&offsets[x], (u8s)((v >> 16) * (uint32_t)walk.width + (u >> 16)));
        u += WORD_LANES * (uint32_t)walk.step.x;
        v += WORD_LANES * (uint32_t)walk.step.y;
    }
    for (int32_t x = 0; x < count && count < LANES; x++) {
        to[x] = walk.pixels[offsets[x]];
    }
    for (int32_t x = 0; x < count && count >= LANES; x += LANES) {
        const int32_t start = least(x, count - LANES);
        vector_put(&to[start], fetched_by_words(walk.pixels, &offsets[start]));
    }
}

static void compose(uint64_t *rows, int32_t height, const sort *sorts, int32_t count) {
    enum { ROWS = LANES / sizeof *rows };
    /* Of four rows of a letter in one word, where each lies. */
    static const uint64_t places[2][4] = {{0, 16, 32, 48}, {48, 32, 16, 0}};
    for (int32_t y = 0; y < height; y += 4) {
        u64s four_rows[4 / ROWS] = {0};
        for (const sort *letter = sorts; letter < sorts + count; letter++) {
            uint64_t bits = 0;
            memcpy(&bits, letter->rows + y, sizeof bits);
            for (size_t i = 0; i < 4 / ROWS; i++) {
                const u64s own =
                    bits >> (u64s)vector_at(&places[IS_BIG_ENDIAN][i * ROWS]) & UINT16_MAX;
                four_rows[i] |= own << letter->shift;
            }
        }
        memcpy(rows + y, four_rows, sizeof four_rows);
    }
}

/* As mix_pieces does. */
INLINE void stencil_pieces(patch to, const uint64_t *rows, int32_t first_bit, u8s colours,
                           int32_t size, int32_t count) {
    const int32_t last = to.width - size;
    for (int32_t y = 0; y < to.height; y++) {
        uint8_t *row = patch_row(to, y);
        const uint64_t bits = rows[y] >> first_bit;
        const u8s end =
            where(holding_at((uint32_t)(bits >> last)), colours, piece_at(row + last, size));
        for (int32_t x = 0; x < count * size; x += size) {
            piece_put(row + x, size,
                      where(holding_at((uint32_t)(bits >> x)), colours, piece_at(row + x, size)));
        }
        piece_put(row + last, size, end);
    }
}

static void stencil(patch to, const uint64_t *rows, int32_t first_bit, uint8_t colour) {
    const u8s colours = every_byte(colour);
    if (2 * LANES < STENCIL_WIDTH && to.width > 2 * LANES) {
        stencil_pieces(to, rows, first_bit, colours, LANES, (to.width - 1) / LANES);
    } else if (to.width >= LANES) {
        stencil_pieces(to, rows, first_bit, colours, LANES, 1);
    } else if (to.width >= BLOCK) {
        stencil_pieces(to, rows, first_bit, colours, BLOCK, 1);
    } else if (to.width >= 8) {
        stencil_pieces(to, rows, first_bit, colours, 8, 1);
    } else if (to.width >= 4) {
        stencil_pieces(to, rows, first_bit, colours, 4, 1);
    } else {
        stencil_pieces(to, rows, first_bit, colours, 1, to.width - 1);
    }
}

const brush the_brush[1] = {{fill, shade, fill_blot, shade_blot, copy, overlay, tint, light,
                             resample, trace, compose, stencil}};
