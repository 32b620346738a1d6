/* Pictures from a pack. */
#pragma once

#include "gfx/canvas.h"

typedef struct margins {
    int16_t left, top, right, bottom;
} margins;

typedef struct sprite {
    const uint8_t *pixels; /* rows end to end */
    int32_t width, height;
    point anchor;  /* the spot in it that is put at the place it is drawn */
    bool opaque;   /* no pixel is CLEAR */
    margins blank; /* borders in which every pixel is, so that drawing may skip them */
    /* NULL, or the same pixels as columns end to end, and then COLUMN_SLACK bytes more. */
    const uint8_t *columns;
    int32_t solid_rows; /* so many at the bottom are known to have no CLEAR */
} sprite;

enum { COLUMN_SLACK = 256 };

/* One entry of a pack: frames of one size, such as a walk cycle or the faces of a deck. */
typedef struct animation {
    const sprite *frames;
    uint32_t frame_count; /* at least 1 */
    uint32_t frame_ticks; /* at least 1 */
} animation;

/* These are safe with any number, so that a replaced sheet cannot lead out of bounds. */
static inline const sprite *animation_frame(const animation *strip, uint32_t frame) {
    const uint32_t last = strip->frame_count - 1;
    return &strip->frames[frame <= last ? frame : frame % strip->frame_count];
}

static inline const sprite *animation_looped(const animation *strip, uint32_t ticks) {
    return animation_frame(strip, ticks / strip->frame_ticks);
}

/* Stays on the last frame. */
static inline const sprite *animation_once(const animation *strip, uint32_t ticks) {
    const uint32_t frame = ticks / strip->frame_ticks;
    return &strip->frames[frame < strip->frame_count ? frame : strip->frame_count - 1];
}

/* CLEAR outside the picture. */
static inline uint8_t sprite_pixel(const sprite *picture, int32_t x, int32_t y) {
    const bool inside = x >= 0 && x < picture->width && y >= 0 && y < picture->height;
    return inside ? picture->pixels[y * picture->width + x] : CLEAR;
}

/* Of a picture that lies unstretched at `area`, the part within its blank borders. */
static inline rect sprite_inked(const sprite *picture, rect area) {
    const margins blank = picture->blank;
    return (rect){area.x + blank.left, area.y + blank.top, area.width - blank.left - blank.right,
                  area.height - blank.top - blank.bottom};
}

/* Whether drawing it there leaves nothing of `area` as it was. */
bool sprite_covers(const sprite *picture, point at, rect area);

/* Fills `columns`, of the picture's area, with what belongs in its field of that name. */
void sprite_list_columns(const sprite *picture, uint8_t *columns);

/* The fast way: use it for whatever is large. */
void sprite_draw(canvas *screen, const sprite *picture, int32_t x, int32_t y);

/* Draws a backdrop in the corner, but for the rows that `front` is going to cover from `at`. */
void sprite_draw_behind(canvas *screen, const sprite *backdrop, const sprite *front, point at);

/* Lightens what is there by as many steps as each pixel of `shape` has shades, less `dimmed`.
 * Warm light also turns blue shadows tan, and crimson ones amber. */
void sprite_light(canvas *screen, const sprite *shape, point at, int32_t dimmed, bool warm);

/* Fills one row with the pixels along a straight line, which must stay on the picture. `from` and
 * `step` are in 65536ths of a pixel. */
void sprite_trace(canvas *screen, rect row, const sprite *picture, point from, point step);

/* Zero is the plain picture. */
typedef struct sprite_style {
    bool mirrored;
    int32_t shade;         /* steps lighter, or darker if negative */
    int32_t faded;         /* from 0 to SHADES, which is gone */
    int32_t width, height; /* to stretch it to */
} sprite_style;

void sprite_draw_styled(canvas *screen, const sprite *picture, int32_t x, int32_t y,
                        sprite_style style);
