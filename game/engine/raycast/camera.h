/* What the passes of one picture share. Only the renderer's own files include this. */
#pragma once

#include "raycast/bands.h"
#include "raycast/render.h"

enum { NEAREST = CELL / 16 };

/* A vector may start at any column. */
enum { COLUMNS_ROOM = SCREEN_WIDTH + WORD_LANES };

/* A place and direction to look from, on the plan or in a model's own frame. */
typedef struct viewpoint {
    point at;
    point ahead; /* fractions */
} viewpoint;

/* In each column, rows that furniture already fills, at this scale or nearer. */
typedef struct shields {
    int32_t first[SCREEN_WIDTH], end[SCREEN_WIDTH], scale[SCREEN_WIDTH];
} shields;

/* What the passes look up in the plan again and again. */
typedef struct survey {
    uint8_t floors[PLAN_SIDE][PLAN_SIDE];            /* their art */
    uint32_t walls[PLAN_SIDE], furnished[PLAN_SIDE]; /* a bit a cell */
} survey;

typedef struct camera {
    const outlook *shot;
    canvas *screen;
    viewpoint eye;
    int32_t horizon;
    survey map;
    /* The depth at which each row meets a level plane one unit above or below the eye. */
    int32_t row_depth[SCREEN_HEIGHT];
    /* The way that each column looks, as fractions for each unit of depth. */
    int32_t ray_x[COLUMNS_ROOM], ray_y[COLUMNS_ROOM];
    uint16_t wall_depth[SCREEN_WIDTH];
    int32_t wall_scale[COLUMNS_ROOM];
    int32_t wall_solid[COLUMNS_ROOM]; /* from this row down, no sky shows through */
    int32_t farthest_wall[BANDS];     /* as a depth */
    bool walls_holed;                 /* some of their texels may be CLEAR */
    shields cover;
    depth_band depths[BANDS];
} camera;

/* One screen column of something upright, and the column of art that is stretched over it. */
typedef struct strip {
    int32_t x, first, end; /* the column, and its rows */
    int32_t depth;
    const uint8_t *texels;
    uint32_t v, step; /* down the texels, out of UNIT */
    int32_t light;
} strip;

/* A choice without a branch, so that a loop can become vector code. */
static inline int32_t either(bool first, int32_t a, int32_t b) {
    return b ^ ((a ^ b) & -(int32_t)first);
}

/* A 64-bit division takes many processors several times as long, and is seldom needed. */
static inline uint64_t quotient(uint64_t dividend, uint32_t divisor) {
    return dividend <= UINT32_MAX ? (uint32_t)dividend / divisor : dividend / divisor;
}

/* As x, how far a point is to the right of the line of sight; as y, how far along it. */
static inline point seen_from(const viewpoint *eye, point at) {
    const int64_t x = at.x - eye->at.x;
    const int64_t y = at.y - eye->at.y;
    return (point){(int32_t)((y * eye->ahead.x - x * eye->ahead.y) / UNIT),
                   (int32_t)((x * eye->ahead.x + y * eye->ahead.y) / UNIT)};
}

/* Twice the distance of a column's middle from the screen's. */
static inline int32_t column_offset(int32_t x) {
    return 2 * x + 1 - SCREEN_WIDTH;
}

/* Pixels a unit at a depth, out of UNIT. */
static inline int32_t scale_at(int32_t depth) {
    return FOCAL_LENGTH * UNIT / depth;
}

/* Where a height falls on the screen, out of UNIT. */
static inline int64_t height_on_screen(const camera *lens, int32_t height, int32_t scale) {
    return (int64_t)lens->horizon * UNIT - (int64_t)(height - lens->shot->eye_height) * scale;
}

/* The first of `count` pixels whose middle is at or past a position out of UNIT. */
static inline int32_t pixel_from(int64_t position, int32_t count) {
    const int64_t limit = (int64_t)count * UNIT;
    const int64_t at_most = position < limit ? position : limit;
    return (int32_t)((uint32_t)((at_most > 0 ? at_most : 0) + UNIT / 2 - 1) / UNIT);
}

/* Finds a height's row at any scale in 32 bits, so that many columns can go at once. */
typedef struct gauge {
    int32_t horizon; /* out of UNIT, and rounded as in pixel_from */
    int32_t rise;    /* above the eye */
    int32_t limit;   /* a scale that already puts it off the screen */
} gauge;

static inline gauge gauge_of(const camera *lens, int32_t height) {
    const int32_t rise = height - lens->shot->eye_height;
    return (gauge){lens->horizon * UNIT + UNIT / 2 - 1, rise,
                   SCREEN_HEIGHT * UNIT / most(magnitude(rise), 1) + 1};
}

static inline int32_t gauge_row(gauge height, int32_t scale) {
    const int32_t position = height.horizon - height.rise * least(scale, height.limit);
    return (int32_t)((uint32_t)clamp(position, 0, SCREEN_HEIGHT * UNIT) / UNIT);
}

INLINE i32s gauge_rows(gauge height, i32s scales) {
    const i32s above = height.rise * least_i32s(scales, (i32s){0} + height.limit);
    return (i32s)((u32s)clamped(height.horizon - above, 0, SCREEN_HEIGHT * UNIT) / UNIT);
}

/* `scaled`, with no product above 32 bits. */
INLINE i32s scaled_by(i32s values, i32s fractions) {
    const u32s sizes = (u32s)most_i32s(values, -values);
    const u32s parts = (u32s)most_i32s(fractions, -fractions);
    const u32s product =
        sizes / UNIT * parts + sizes % UNIT * (parts / UNIT) + sizes % UNIT * (parts % UNIT) / UNIT;
    const u32s negative = (u32s)((values ^ fractions) < 0);
    return (i32s)((product ^ negative) - negative);
}

INLINE i32s weighed(i32s from, i32s to, u32s places) {
    return from * LIGHT_PITCH + (to - from) * (i32s)(places % LIGHT_PITCH);
}

/* The western is the low byte. */
INLINE uint32_t two_samples(const uint8_t *west) {
    uint16_t both = 0;
    __builtin_memcpy(&both, west, sizeof both);
    return IS_BIG_ENDIAN ? __builtin_bswap16(both) : both;
}

INLINE uint32_t samples_around(const uint8_t *near) {
    return two_samples(near) | two_samples(near + LIGHT_SIDE) << 16;
}

/* `light_at` many places. */
INLINE i32s lights_at(const lightmap *light, u32s x, u32s y) {
    uint32_t listed[WORD_LANES];
    const uint32_t *samples = listed;
    vector_put(listed,
               (u8s)(y % PLAN_REACH / LIGHT_PITCH * LIGHT_SIDE + x % PLAN_REACH / LIGHT_PITCH));
    FROM_MEMORY(samples);
#define SAMPLES_AT(lane) samples_around(&light->levels[samples[lane]])
    const u32s four = WORDS_OF(SAMPLES_AT);
    const i32s north = weighed((i32s)(four & UINT8_MAX), (i32s)(four >> 8 & UINT8_MAX), x);
    const i32s south = weighed((i32s)(four >> 16 & UINT8_MAX), (i32s)(four >> 24), x);
    return (i32s)((u32s)weighed(north, south, y) / (LIGHT_PITCH * LIGHT_PITCH));
}

static inline int32_t hazed(const camera *lens, int32_t light, int32_t depth) {
    return clamp(light - depth * lens->shot->scenery->haze / CELL, 0, MOST_LIGHT);
}

/* The depth at which a row meets a level plane `drop` above or below the eye. */
static inline int32_t plane_depth(const camera *lens, int32_t drop, int32_t y) {
    return (int32_t)((uint64_t)drop * (uint32_t)lens->row_depth[y] / UNIT);
}

/* The rows of art a unit, out of UNIT squared, when a picture is stretched over a height. */
static inline uint64_t density_of(const sprite *picture, int32_t height) {
    const uint32_t rows = (uint32_t)picture->height * UNIT;
    const uint32_t units = (uint32_t)most(height, 1);
    return (uint64_t)(rows / units) * UNIT + quotient((uint64_t)(rows % units) * UNIT, units);
}

/* Sets `v` and `step` for art whose top is at a position out of UNIT, at or above the first row. */
static inline void strip_stretch(strip *column, int64_t top, uint64_t density, int32_t scale) {
    const uint64_t step = quotient(density, (uint32_t)scale);
    column->step = (uint32_t)step;
    column->v =
        (uint32_t)((uint64_t)((int64_t)column->first * UNIT + UNIT / 2 - top) * step / UNIT);
}

/* The strip of a picture that reaches from `top` down to `bottom`, in the plan's units. */
static inline strip strip_between(const camera *lens, uint64_t density, int32_t top, int32_t bottom,
                                  int32_t scale) {
    const int64_t from = height_on_screen(lens, top, scale);
    strip made = {.first = pixel_from(from, SCREEN_HEIGHT),
                  .end = pixel_from(height_on_screen(lens, bottom, scale), SCREEN_HEIGHT)};
    strip_stretch(&made, from, density, scale);
    return made;
}

static inline void strip_show(strip *column, const sprite *picture, int32_t u) {
    column->texels = &picture->columns[u * picture->height];
}

/* The passes, in order. Walls are found first, so that no floor is drawn behind them. */
INTERNAL void walls_cast(camera *lens, strip *walls);
INTERNAL void planes_draw(const camera *lens, const strip *walls);
INTERNAL void walls_draw(camera *lens, const strip *walls);
INTERNAL void puddles_draw(const camera *lens, const strip *walls);
INTERNAL void model_draw(camera *lens, const model *thing, point cell, facing way);
INTERNAL void person_draw(camera *lens, const person *someone, bool faces_viewer);

/* These draw the texels that are not CLEAR. Furniture is in one band, and shows only where nothing
 * as near has been drawn. */
INTERNAL void strips_draw_walls(camera *lens, const strip *walls);
INTERNAL void strips_draw_furniture(camera *lens, const strip *strips, int32_t count);

/* Brightens rings of whatever lies round a lamp. */
INTERNAL void halo_draw(camera *lens, point at, int32_t height, int32_t radius);

/* A picture that faces the viewer, with its foot at `at`; `size` is in the plan's units. */
INTERNAL void cutout_draw(camera *lens, const sprite *picture, point at, int32_t bottom, point size,
                          bool mirrored);

/* The light on a thing that stands at a point. */
INTERNAL int32_t light_on(const camera *lens, point at, int32_t depth);
