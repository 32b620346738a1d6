#include "gfx/sprite.h"

#include "gfx/brush.h"
#include "gfx/vectors.h"

/* Fewer solid rows than this are as quickly masked with the rest. */
enum { WORTH_COPYING = 32 };

static inline rect place_of(const sprite *picture, int32_t x, int32_t y) {
    return (rect){x - picture->anchor.x, y - picture->anchor.y, picture->width, picture->height};
}

bool sprite_covers(const sprite *picture, point at, rect area) {
    const rect covered = rect_overlap(place_of(picture, at.x, at.y), area);
    return picture->opaque && covered.width == area.width && covered.height == area.height;
}

/* The part with no CLEAR, of a picture that lies at `area`. */
static inline rect solid_part(const sprite *picture, rect area) {
    const int32_t rows = picture->opaque ? area.height : picture->solid_rows;
    return (rect){area.x, area.y + area.height - rows, area.width, rows};
}

void sprite_draw(canvas *screen, const sprite *picture, int32_t x, int32_t y) {
    const rect area = place_of(picture, x, y);
    rect shown = rect_overlap(sprite_inked(picture, area), screen->clip);
    if (shown.width == 0) {
        return;
    }
    const brush *tool = brush_of(screen);
    if (picture->opaque || picture->solid_rows >= WORTH_COPYING) {
        const rect solid = rect_overlap(shown, solid_part(picture, area));
        if (solid.height > 0) {
            tool->copy(patch_of(screen, solid), source_of(picture->pixels, area, solid));
        }
        shown.height -= solid.height;
    }
    if (shown.height > 0) {
        tool->overlay(patch_of(screen, shown), source_of(picture->pixels, area, shown));
    }
}

void sprite_draw_behind(canvas *screen, const sprite *backdrop, const sprite *front, point at) {
    const rect clip = screen->clip;
    rect hidden = rect_overlap(solid_part(front, place_of(front, at.x, at.y)), clip);
    hidden = hidden.width == clip.width ? hidden : (rect){0};
    screen->clip = rect_overlap(clip, (rect){0, 0, SCREEN_WIDTH, hidden.y});
    sprite_draw(screen, backdrop, 0, 0);
    screen->clip =
        rect_overlap(clip, (rect){0, hidden.y + hidden.height, SCREEN_WIDTH, SCREEN_HEIGHT});
    sprite_draw(screen, backdrop, 0, 0);
    screen->clip = clip;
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

/* Turns a square of pixels about its diagonal. */
INLINE void turn_square(uint8_t *to, ptrdiff_t to_pitch, const uint8_t *from, ptrdiff_t pitch) {
    u8s rows[BLOCK];
#pragma GCC unroll 16
    for (ptrdiff_t i = 0; i < BLOCK; i++) {
        rows[i] = every_block(from + i * pitch);
    }
    transpose(rows);
#pragma GCC unroll 16
    for (ptrdiff_t i = 0; i < BLOCK; i++) {
        first_block_put(to + i * to_pitch, rows[i]);
    }
}

/* The last square of a row or column overlaps the one before. */
void sprite_list_columns(const sprite *picture, uint8_t *columns) {
    const int32_t width = picture->width;
    const int32_t height = picture->height;
    if (width < BLOCK || height < BLOCK) {
        for (int32_t at = 0; at < width * height; at++) {
            columns[at] = picture->pixels[at % height * width + at / height];
        }
        return;
    }
    for (int32_t left = 0; left < width; left += BLOCK) {
        for (int32_t top = 0; top < height; top += BLOCK) {
            const ptrdiff_t x = least(left, width - BLOCK);
            const ptrdiff_t y = least(top, height - BLOCK);
            turn_square(&columns[x * height + y], height, &picture->pixels[y * width + x], width);
        }
    }
}
