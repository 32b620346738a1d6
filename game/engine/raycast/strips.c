/* The columns of walls, and of the sides of furniture. */
#include "raycast/camera.h"

static inline void draw_texel(uint8_t *to, uint16_t *nearest, const uint8_t *dimmed, uint8_t texel,
                              int32_t depth, layer kind) {
    if (kind == LAYER_ROOM || (texel != CLEAR && (kind == LAYER_SKYLINE || depth < *nearest))) {
        *to = dimmed[texel];
        if (kind == LAYER_FURNITURE) {
            *nearest = (uint16_t)depth;
        }
    }
}

static inline void draw_strip(camera *lens, const strip *column, layer kind) {
    const int32_t first = column->first;
    const int32_t end = column->end;
    const uint8_t *texels = column->texels;
    const uint8_t *upper = lens->dimmed[column->levels[first & 1]];
    const uint8_t *lower = lens->dimmed[column->levels[~first & 1]];
    const uint32_t step = column->step;
    const int32_t depth = column->depth;
    uint32_t v = column->v;
    uint8_t *to = canvas_at(lens->screen, column->x, 0);
    uint16_t(*nearest)[BAND] = lens->depths[(uint32_t)column->x / BAND].rows;
    const uint32_t i = (uint32_t)column->x % BAND;
    ptrdiff_t y = first;
    for (; y + 1 < end; y += 2, v += 2 * step) {
        draw_texel(&to[y * SCREEN_WIDTH], &nearest[y][i], upper, texels[v / UNIT], depth, kind);
        draw_texel(&to[(y + 1) * SCREEN_WIDTH], &nearest[y + 1][i], lower,
                   texels[(v + step) / UNIT], depth, kind);
    }
    if (y < end) {
        draw_texel(&to[y * SCREEN_WIDTH], &nearest[y][i], upper, texels[v / UNIT], depth, kind);
    }
}

/* Each layer is named outright, so that it gets a loop of its own. */
static void draw_strips(camera *lens, const strip_run *posts) {
    for (const strip *column = posts->strips; column < posts->strips + posts->count; column++) {
        if (posts->kind == LAYER_ROOM) {
            draw_strip(lens, column, LAYER_ROOM);
        } else if (posts->kind == LAYER_SKYLINE) {
            draw_strip(lens, column, LAYER_SKYLINE);
        } else {
            draw_strip(lens, column, LAYER_FURNITURE);
        }
    }
}

void strips_draw(camera *lens, const strip *strips, int32_t count, layer kind) {
    strip_run posts = {strips, count, strips->x / BAND, .first = SCREEN_HEIGHT, .kind = kind};
    for (const strip *next = strips; next < strips + count; next++) {
        posts.first = least(posts.first, next->first);
        posts.end = most(posts.end, next->end);
        posts.pixels += next->end - next->first;
        posts.holed |= next->holed;
    }
    if (kind == LAYER_FURNITURE) {
        depths_open(&lens->depths[posts.band], posts.first, posts.end);
    }
    if (!DRAWN_AVX2(lens, strips_draw_avx2(lens, &posts))) {
        draw_strips(lens, &posts);
    }
}
