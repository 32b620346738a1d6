/* Drawing on the frame. Everything is clipped, so any coordinates are safe. */
#pragma once

#include "gfx/palette.h"
#include "gfx/rect.h"

#include <stddef.h>

enum { SCRATCH_SIZE = 512 << 10 };

typedef struct canvas {
    uint8_t *pixels; /* SCREEN_WIDTH by SCREEN_HEIGHT */
    rect clip;       /* within the screen */
    void *scratch;   /* SCRATCH_SIZE bytes to work in, aligned to 64 */
    bool avx2;       /* the processor can run AVX2_CODE */
} canvas;

static inline uint8_t *canvas_at(const canvas *screen, int32_t x, int32_t y) {
    return screen->pixels + (ptrdiff_t)y * SCREEN_WIDTH + x;
}

static inline void canvas_plot(canvas *screen, int32_t x, int32_t y, uint8_t colour) {
    if (rect_holds(screen->clip, (point){x, y})) {
        *canvas_at(screen, x, y) = colour;
    }
}

void canvas_fill(canvas *screen, rect area, uint8_t colour);
void canvas_outline(canvas *screen, rect area, uint8_t colour);
void canvas_line(canvas *screen, point from, point to, uint8_t colour);
void canvas_fill_ellipse(canvas *screen, point centre, point radius, uint8_t colour);

/* Colours the pixels whose bits are set: a word a row, its lowest bit leftmost. */
void canvas_stencil(canvas *screen, rect area, const uint64_t *rows, uint8_t colour);

/* Lighten what is there by `steps`, or darken it if they are negative. */
void canvas_shade(canvas *screen, rect area, int32_t steps);
void canvas_shade_ellipse(canvas *screen, point centre, point radius, int32_t steps);

/* The order, 0 to 15, in which pixels join an ordered dither. */
static inline int32_t dither_at(int32_t x, int32_t y) {
    static const uint8_t order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return order[(uint32_t)y % 4][(uint32_t)x % 4];
}
