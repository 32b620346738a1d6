/* The loops that touch pixels. They clip nothing; scenes call the canvas, sprite and text
 * functions. */
#pragma once

#include "gfx/avx2.h"
#include "gfx/canvas.h"

enum { COMB_TEETH = 16, STENCIL_WIDTH = 64 };

/* From this many steps up, firelight turns blue and crimson shadows warm. */
enum { WARM_STEPS = 2 };

/* A rectangle within the frame. */
typedef struct patch {
    uint8_t *pixels;
    int32_t width, height;
} patch;

typedef struct span {
    int16_t left, right;
} span;

/* Rows within the frame, one under another. */
typedef struct blot {
    uint8_t *first_row;
    const span *spans;
    int32_t height;
} blot;

/* The art for a patch, pixel for pixel. */
typedef struct source {
    const uint8_t *pixels;
    ptrdiff_t pitch;
} source;

/* Takes some pixels of a row out of COMB_TEETH neighbours in a row of art. */
typedef struct comb {
    int16_t to, from; /* where it starts in each */
    uint8_t picks[COMB_TEETH];
} comb;

/* How a picture is stretched or mirrored. Each comb writes over the spare teeth of the last. */
typedef struct sampling {
    const uint8_t *pixels;
    int32_t width;
    const int32_t *rows; /* where each row to take begins, from `pixels` */
    const comb *combs;
    int32_t comb_count;
} sampling;

/* A straight walk over a picture, in 65536ths of a pixel. It must stay on the picture. */
typedef struct slant {
    const uint8_t *pixels;
    int32_t width;
    point from, step;
} slant;

/* A letter's rows of bits, and its place in a stencil. */
typedef struct sort {
    const uint16_t *rows;
    uint64_t shift;
} sort;

typedef struct brush {
    void (*fill)(patch to, uint8_t colour);
    void (*shade)(patch to, int32_t steps);
    void (*fill_blot)(blot to, uint8_t colour);
    void (*shade_blot)(blot to, int32_t steps);
    void (*copy)(patch to, source from);
    void (*overlay)(patch to, source from);
    void (*tint)(patch to, source from, int32_t steps);
    void (*light)(patch to, source from, uint8_t dimmed, bool warm);
    void (*resample)(uint8_t *to, ptrdiff_t pitch, int32_t height, const sampling *from);
    void (*trace)(uint8_t *to, int32_t count, const slant *from);
    /* `height` is a multiple of four. */
    void (*compose)(uint64_t *rows, int32_t height, const sort *sorts, int32_t count);
    void (*stencil)(patch to, const uint64_t *rows, int32_t first_bit, uint8_t colour);
} brush;

extern const brush the_brush[1], the_brush_avx2[1];

static inline const brush *brush_of(const canvas *screen) {
    return BEST_COPY(screen->avx2, the_brush);
}

/* `area` is already clipped. */
static inline patch patch_of(const canvas *screen, rect area) {
    return (patch){canvas_at(screen, area.x, area.y), area.width, area.height};
}

static inline patch blot_row(blot area, int32_t y) {
    const span row = area.spans[y];
    return (patch){area.first_row + (ptrdiff_t)y * SCREEN_WIDTH + row.left, row.right - row.left,
                   1};
}

/* For changing what is already there. */
static inline source itself(patch area) {
    return (source){area.pixels, SCREEN_WIDTH};
}

/* Of a picture that lies at `place`, the part under `shown`. */
static inline source source_of(const uint8_t *pixels, rect place, rect shown) {
    return (source){&pixels[(shown.y - place.y) * place.width + shown.x - place.x], place.width};
}

static inline uint8_t *patch_row(patch area, int32_t y) {
    return area.pixels + (ptrdiff_t)y * SCREEN_WIDTH;
}
