/* One column of one side of a piece of furniture. */
#include "town/camera.h"

/* Grows the column's shield by an opaque strip that touches it, or swaps it for a taller one. */
static void raise_shield(shield *cover, int32_t first, int32_t end, int32_t depth) {
    if (first <= cover->end && end >= cover->first) {
        *cover =
            (shield){least(first, cover->first), most(end, cover->end), most(depth, cover->depth)};
    } else if (end - first > cover->end - cover->first) {
        *cover = (shield){first, end, depth};
    }
}

static inline void draw_texel(uint8_t *to, int16_t *nearest, const uint8_t *dimmed, uint8_t texel,
                              int16_t depth) {
    if (depth < *nearest && texel != CLEAR) {
        *nearest = depth;
        *to = dimmed[texel];
    }
}

void strip_draw(camera *lens, const strip *column, int32_t depth, bool opaque) {
    shield *cover = &lens->shields[column->x];
    int32_t first = column->first;
    int32_t end = column->end;
    if (depth >= cover->depth) {
        first = first >= cover->first ? most(first, cover->end) : first;
        end = end <= cover->end ? least(end, cover->first) : end;
    }
    if (first >= end) {
        return;
    }
    if (opaque) {
        raise_shield(cover, first, end, depth);
    }
    const uint8_t *texels = column->texels;
    const uint8_t *upper = column->dimmed[first & 1];
    const uint8_t *lower = column->dimmed[~first & 1];
    const uint32_t pitch = column->pitch;
    const uint32_t step = column->step;
    uint32_t v = column->v + (uint32_t)(first - column->first) * step;
    uint8_t *to = canvas_at(lens->screen, column->x, first);
    int16_t *nearest = &lens->depth[first * DEPTH_PITCH + column->x];
    int32_t rows = end - first;
    for (; rows > 2; rows -= 2, v += 2 * step, to += 2 * SCREEN_WIDTH, nearest += 2 * DEPTH_PITCH) {
        draw_texel(to, nearest, upper, texels[v / UNIT * pitch], (int16_t)depth);
        draw_texel(to + SCREEN_WIDTH, nearest + DEPTH_PITCH, lower,
                   texels[(v + step) / UNIT * pitch], (int16_t)depth);
    }
    draw_texel(to, nearest, upper, texels[v / UNIT * pitch], (int16_t)depth);
    if (rows == 2) {
        draw_texel(to + SCREEN_WIDTH, nearest + DEPTH_PITCH, lower,
                   texels[(v + step) / UNIT * pitch], (int16_t)depth);
    }
}
