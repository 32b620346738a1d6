#include "gfx/sprite.h"

#include "gfx/brush.h"

static inline rect place_of(const sprite *picture, int32_t x, int32_t y) {
    return (rect){x - picture->anchor.x, y - picture->anchor.y, picture->width, picture->height};
}

bool sprite_covers(const sprite *picture, point at, rect area) {
    const rect covered = rect_overlap(place_of(picture, at.x, at.y), area);
    return picture->opaque && covered.width == area.width && covered.height == area.height;
}

void sprite_draw(canvas *screen, const sprite *picture, int32_t x, int32_t y) {
    const rect area = place_of(picture, x, y);
    const rect shown = rect_overlap(sprite_inked(picture, area), screen->clip);
    const brush *tool = brush_of(screen);
    if (shown.width > 0) {
        (picture->opaque ? tool->copy : tool->overlay)(patch_of(screen, shown),
                                                       source_of(picture->pixels, area, shown));
    }
}

void sprite_light(canvas *screen, const sprite *shape, point at, int32_t dimmed, bool warm) {
    const rect area = place_of(shape, at.x, at.y);
    const rect shown = rect_overlap(sprite_inked(shape, area), screen->clip);
    if (shown.width > 0) {
        brush_of(screen)->light(patch_of(screen, shown), source_of(shape->pixels, area, shown),
                                (uint8_t)dimmed, warm);
    }
}

void sprite_trace(canvas *screen, rect row, const sprite *picture, point from, point step) {
    const rect shown = rect_overlap(row, screen->clip);
    const int32_t hidden = shown.x - row.x;
    if (shown.width > 0) {
        const point start = {from.x + hidden * step.x, from.y + hidden * step.y};
        brush_of(screen)->trace(canvas_at(screen, shown.x, shown.y), shown.width,
                                &(slant){picture->pixels, picture->width, start, step});
    }
}

/* A few rows at a time, so that both sides stay in the cache. */
void sprite_list_columns(const sprite *picture, uint8_t *columns) {
    enum { ROWS = 16 };
    const ptrdiff_t width = picture->width;
    const ptrdiff_t height = picture->height;
    for (ptrdiff_t top = 0; top < height; top += ROWS) {
        const ptrdiff_t rows = height - top < ROWS ? height - top : ROWS;
        const uint8_t *from = &picture->pixels[top * width];
        for (ptrdiff_t x = 0; x < width; x++) {
#pragma GCC unroll 16
            for (ptrdiff_t y = 0; y < rows; y++) {
                columns[x * height + top + y] = from[y * width + x];
            }
        }
    }
}
