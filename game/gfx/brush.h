/* The loops that touch pixels, twice over: in plain C, and for processors with 64-byte vectors.
 * Both give the same pixels. They clip nothing; scenes call the canvas, sprite and text functions.
 */
#ifndef GFX_BRUSH_H
#define GFX_BRUSH_H

#include "gfx/canvas.h"
#include "gfx/choice.h"

enum { BAND_WIDTH = 64, DITHER_SIDE = 4 };

/* From this many steps up, firelight turns blue and crimson shadows warm. */
enum { WARM_STEPS = 2 };

/* A rectangle within the frame. */
typedef struct patch {
    uint8_t *pixels;
    int32_t width, height;
} patch;

/* The art for a patch, pixel for pixel. */
typedef struct source {
    const uint8_t *pixels;
    ptrdiff_t pitch;
} source;

/* The art for a patch up to BAND_WIDTH wide, from a stretch of its rows that is no wider. */
typedef struct band {
    const uint8_t *pixels;
    int32_t reach;               /* the width of that stretch */
    const int32_t *rows;         /* where each row of the patch begins, from `pixels` */
    uint8_t columns[BAND_WIDTH]; /* and how far along it each pixel is */
    int32_t shade;
    uint8_t shown[DITHER_SIDE][DITHER_SIDE]; /* all ones or zero; tiled from the patch's corner */
} band;

/* A straight walk over a picture, in 65536ths of a pixel. It must stay on the picture. */
typedef struct slant {
    const uint8_t *pixels;
    int32_t width;
    point from, step;
} slant;

typedef struct brush {
    void (*fill)(patch to, uint8_t colour);
    void (*shade)(patch to, int32_t steps);
    void (*copy)(patch to, source from);
    void (*overlay)(patch to, source from);
    void (*light)(patch to, source from, uint8_t dimmed, bool warm);
    void (*stretch)(patch to, const band *from);
    void (*trace)(uint8_t *to, int32_t count, const slant *from);
    void (*stencil)(patch to, const uint64_t *rows, int32_t first_bit, uint8_t colour);
} brush;

extern const brush plain_brush, wide_brush;

static inline const brush *brush_of(const canvas *screen) {
    return PLAIN_OR_WIDE(screen, &plain_brush, &wide_brush);
}

/* `area` is already clipped. */
static inline patch patch_of(const canvas *screen, rect area) {
    return (patch){canvas_at(screen, area.x, area.y), area.width, area.height};
}

static inline uint8_t *patch_row(patch area, int32_t y) {
    return area.pixels + (ptrdiff_t)y * SCREEN_WIDTH;
}

#endif
