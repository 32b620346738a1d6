/* What planes.c and its AVX2 twin share. */
#pragma once

#include "raycast/camera.h"

enum { RUN = 32, RUNS = SCREEN_WIDTH / RUN, TILE_SIDE = 128 };

/* Positions along a row are this much finer than the plan's, so 16 bits span a tile exactly. */
enum { FINE = (1 << 16) / (2 * CELL), TEXEL = (1 << 16) / TILE_SIDE };

/* The runs of a row of floor or ceiling that no wall hides. */
typedef struct plane_row {
    uint8_t *pixels;
    int32_t y, depth, runs;
    int32_t haze;
    point at, stride, step; /* where it starts, and how far a run and a pixel go */
} plane_row;

/* The place so many steps on. */
static inline point along(point from, point step, int32_t steps) {
    return (point){from.x + steps * step.x, from.y + steps * step.y};
}

void list_texels_avx2(uint16_t *texels, const plane_row *line);
void fetch_texels_avx2(uint8_t *to, const uint8_t *tile, const uint16_t *offsets, int32_t count);
void light_row_avx2(const plane_row *line, const uint8_t *colours, const lightmap *light);
void list_clear_avx2(uint32_t *bits, const uint8_t *pixels);
