#include "gfx/sprite.h"

#include <string.h>

/* Without a branch, so that it becomes vector code. */
static void overlay(uint8_t *restrict to, const uint8_t *restrict from, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        to[i] = (uint8_t)(from[i] | (to[i] & -(from[i] == CLEAR)));
    }
}

void sprite_draw(canvas *screen, const sprite *picture, int32_t x, int32_t y) {
    const rect place = {x - picture->anchor.x, y - picture->anchor.y, picture->width,
                        picture->height};
    const rect shown = rect_overlap(place, screen->clip);
    for (int32_t row = shown.y; row < shown.y + shown.height; row++) {
        const uint8_t *from = &picture->pixels[(row - place.y) * place.width + shown.x - place.x];
        if (picture->opaque) {
            memcpy(canvas_at(screen, shown.x, row), from, (size_t)shown.width);
        } else {
            overlay(canvas_at(screen, shown.x, row), from, shown.width);
        }
    }
}

void sprite_draw_styled(canvas *screen, const sprite *picture, int32_t x, int32_t y,
                        sprite_style style) {
    const int32_t width = style.width > 0 ? style.width : picture->width;
    const int32_t height = style.height > 0 ? style.height : picture->height;
    const int32_t left = picture->anchor.x * width / picture->width;
    const rect place = {x - (style.mirrored ? width - left : left),
                        y - picture->anchor.y * height / picture->height, width, height};
    const rect shown = rect_overlap(place, screen->clip);
    int32_t columns[SCREEN_WIDTH];
    for (int32_t i = 0; i < shown.width; i++) {
        const int32_t column = (2 * (shown.x + i - place.x) + 1) * picture->width / (2 * width);
        columns[i] = style.mirrored ? picture->width - 1 - column : column;
    }
    /* A stretched backdrop needs no test a pixel, and repeats many of its rows. */
    const bool copied = picture->opaque && style.shade == 0 && style.faded <= 0;
    ptrdiff_t last_source = -1;
    for (int32_t row = shown.y; row < shown.y + shown.height; row++) {
        const ptrdiff_t source = (2 * (row - place.y) + 1) * picture->height / (2 * height);
        const uint8_t *from = picture->pixels + source * picture->width;
        uint8_t *to = canvas_at(screen, shown.x, row);
        if (!copied) {
            for (int32_t i = 0; i < shown.width; i++) {
                const uint8_t colour = from[columns[i]];
                if (colour != CLEAR && dither_at(shown.x + i, row) >= style.faded) {
                    to[i] = shaded(colour, style.shade);
                }
            }
        } else if (source == last_source) {
            memcpy(to, to - SCREEN_WIDTH, (size_t)shown.width);
        } else {
            for (int32_t i = 0; i < shown.width; i++) {
                to[i] = from[columns[i]];
            }
        }
        last_source = source;
    }
}
