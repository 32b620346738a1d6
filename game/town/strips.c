/* The columns of walls, and of the sides of furniture. */
#include "town/camera.h"

static inline void draw_texel(uint8_t *to, int16_t *nearest, const uint8_t *dimmed, uint8_t texel,
                              int32_t depth, layer kind) {
    if (kind == LAYER_ROOM || (texel != CLEAR && (kind == LAYER_SKYLINE || depth < *nearest))) {
        *to = dimmed[texel];
        if (kind == LAYER_FURNITURE) {
            *nearest = (int16_t)depth;
        }
    }
}

static inline void draw_strip(camera *lens, strip column, layer kind) {
    const uint8_t *texels = column.picture->pixels + column.u;
    const uint8_t *upper = lens->dimmed[column.levels[column.first & 1]];
    const uint8_t *lower = lens->dimmed[column.levels[~column.first & 1]];
    const uint32_t pitch = (uint32_t)column.picture->width;
    uint8_t *to = canvas_at(lens->screen, column.x, 0);
    int16_t *nearest = &lens->depth[column.x];
    for (ptrdiff_t y = column.first; y < column.end; y += 2, column.v += 2 * column.step) {
        draw_texel(&to[y * SCREEN_WIDTH], &nearest[y * DEPTH_PITCH], upper,
                   texels[column.v / UNIT * pitch], column.depth, kind);
        if (y + 1 < column.end) {
            draw_texel(&to[(y + 1) * SCREEN_WIDTH], &nearest[(y + 1) * DEPTH_PITCH], lower,
                       texels[(column.v + column.step) / UNIT * pitch], column.depth, kind);
        }
    }
}

/* Each layer is named outright, so that it gets a loop of its own. */
void strips_draw(camera *lens, const strip *strips, int32_t count, layer kind) {
    for (int32_t i = 0; i < count; i++) {
        if (kind == LAYER_ROOM) {
            draw_strip(lens, strips[i], LAYER_ROOM);
        } else if (kind == LAYER_SKYLINE) {
            draw_strip(lens, strips[i], LAYER_SKYLINE);
        } else {
            draw_strip(lens, strips[i], LAYER_FURNITURE);
        }
    }
}
