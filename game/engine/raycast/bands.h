/* Putting texels on the screen. Whatever stands up is drawn in upright bands of it, and each block
 * of a vector is one row of a band. */
#pragma once

#include "gfx/fetch.h"
#include "gfx/palette.h"
#include "raycast/light.h"

enum { BAND = BLOCK, BANDS = SCREEN_WIDTH / BAND, FIRST_GLOWING_SHADE = 13 };

/* Furniture and people show up to this depth, which no line of sight in the town reaches. */
enum { FARTHEST = 0x7F7F };

/* A 16-bit number for each pixel of a vector, by the halves of the band. */
typedef struct halves {
    i16s left, right;
} halves;

/* From a number for each column. */
INLINE halves halves_at(const int16_t *columns) {
    return (halves){(i16s)every_block(columns), (i16s)every_block(columns + BAND / 2)};
}

enum { TILE_ROWS = 12, TILES = SCREEN_HEIGHT / TILE_ROWS };
_Static_assert(TILES *TILE_ROWS == SCREEN_HEIGHT && TILES < 32 && TILE_ROWS % BLOCKS == 0,
               "tiles of depths are whole vectors, with a bit each");

/* The furniture and people drawn so far in a band, each pixel as how much nearer it is than
 * FARTHEST. A tile of rows is cleared only when something reaches it. */
typedef struct depth_band {
    _Alignas(64) halves nearness[SCREEN_HEIGHT / BLOCKS];
    uint32_t cleared_tiles; /* a bit each */
} depth_band;

/* Makes the rows from `first` to `end` ready for use, and any that share a vector with them. */
INLINE void depths_open(depth_band *depths, int32_t first, int32_t end) {
    const uint32_t tiles =
        (1U << ((uint32_t)end + TILE_ROWS - 1) / TILE_ROWS) - (1U << (uint32_t)first / TILE_ROWS);
    for (uint32_t left = tiles & ~depths->cleared_tiles; left != 0; left &= left - 1) {
        halves *tile = &depths->nearness[__builtin_ctz(left) * (TILE_ROWS / BLOCKS)];
#pragma GCC unroll 12
        for (size_t i = 0; i < TILE_ROWS / BLOCKS; i++) {
            tile[i].left = tile[i].right = (i16s){0};
        }
    }
    depths->cleared_tiles |= tiles;
}

INLINE int32_t depth_drawn(depth_band *depths, int32_t column, int32_t y) {
    depths_open(depths, y, y + 1);
    const halves *row = &depths->nearness[y / BLOCKS];
    const i16s half = column < BAND / 2 ? row->left : row->right;
    return FARTHEST - half[y % BLOCKS * (BAND / 2) + column % (BAND / 2)];
}

/* The level of light that adds no step of shade, and takes none away. */
enum { PLAIN_LEVEL = FULL_LIGHT / LIGHT_STEP };

/* Moves colours along their ramps, except those that glow. */
INLINE u8s lit(u8s texels, i8s steps) {
    const i8s shades = (i8s)(texels & BRIGHTEST);
    return texels + (u8s)(most_i8s(steps, -shades) & (FIRST_GLOWING_SHADE > shades));
}

/* The same, but never down to CLEAR. */
INLINE u8s lit_solid(u8s texels, i8s steps) {
    return most_u8s(lit(texels, steps), every_byte(1));
}

/* Draws the texels that are not CLEAR, where nothing as near has been drawn. */
INLINE void put_rows_in_depth(uint8_t *to, halves *drawn, u8s texels, i8s steps, halves nearness) {
    const u8s clear = (u8s)(texels == CLEAR);
    const halves before = *drawn;
    const i16s left = most_i16s(before.left, nearness.left & ~(i16s)zipped_left(clear, clear));
    const i16s right = most_i16s(before.right, nearness.right & ~(i16s)zipped_right(clear, clear));
    drawn->left = left;
    drawn->right = right;
    const i8s kept = narrowed(left == before.left, right == before.right);
    const u8s under = blocks_at(to, to + SCREEN_WIDTH);
    blocks_put(to, to + SCREEN_WIDTH, where(kept, under, lit_solid(texels, steps)));
}
