/* What the passes of one picture share. Only the renderer's own files include this. */
#ifndef TOWN_CAMERA_H
#define TOWN_CAMERA_H

#include "town/render.h"

/* Furniture and people show up to this depth, which no line of sight in the town reaches. */
enum { FARTHEST = 0x7F7F };

enum { NEAREST = CELL / 16, FIRST_GLOWING_SHADE = 13, LIGHT_LEVELS = MOST_LIGHT / LIGHT_STEP + 1 };

/* A place and direction to look from, on the plan or in a model's own frame. */
typedef struct viewpoint {
    point at;
    point ahead; /* fractions */
} viewpoint;

/* The padding spreads a column of depths over the cache. */
enum { BLOCK_COLUMNS = 32, DEPTH_PITCH = SCREEN_WIDTH + BLOCK_COLUMNS };

/* Rows of a column that furniture already fills, at this depth or nearer. */
typedef struct shield {
    int32_t first, end, depth;
} shield;

typedef struct camera {
    const outlook *shot;
    canvas *screen;
    viewpoint eye;
    int32_t horizon;
    uint8_t dimmed[LIGHT_LEVELS][SHADES * SHADES];
    /* The depth at which each row meets a level plane one unit above or below the eye. */
    int32_t row_depth[SCREEN_HEIGHT];
    int32_t wall_depth[SCREEN_WIDTH];
    shield shields[SCREEN_WIDTH];
    int16_t depth[SCREEN_HEIGHT * DEPTH_PITCH]; /* of the furniture and people drawn so far */
} camera;

/* One screen column of something upright, and the column of art that is stretched over it. */
typedef struct strip {
    int32_t x, first, end; /* the column, and its rows */
    int32_t depth;
    const sprite *picture;
    uint32_t u;
    uint32_t v, step;  /* down the art, out of UNIT */
    uint8_t levels[2]; /* for even and odd rows, which dithers the light */
} strip;

typedef enum layer {
    LAYER_ROOM,      /* walls that hide all behind them */
    LAYER_SKYLINE,   /* walls with sky where they are CLEAR */
    LAYER_FURNITURE, /* shows where it is not CLEAR, and nothing nearer has been drawn */
} layer;

/* Up to BLOCK_COLUMNS columns of the top or underside of a solid. */
typedef struct lid {
    const sprite *picture;
    int32_t drop, level;   /* how far below or above the eye it is, and its light */
    uint32_t eye_u, eye_v; /* these wrap, but their sums with a ray's part land back on the lid */
    int32_t x, first_row, end_row;
    int16_t first[BLOCK_COLUMNS], end[BLOCK_COLUMNS], wall_depth[BLOCK_COLUMNS];
    uint32_t u_step[BLOCK_COLUMNS], v_step[BLOCK_COLUMNS]; /* a unit of depth */
} lid;

/* A picture that faces the viewer. */
typedef struct cutout {
    strip down;         /* what all its columns share */
    int32_t first, end; /* the columns that it shows in */
    uint16_t u[SCREEN_WIDTH];
    uint8_t unwalled[SCREEN_WIDTH]; /* all ones, or zero behind a wall */
} cutout;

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

/* The way that a column looks, as fractions for each unit of depth. */
static inline point column_ray(const viewpoint *eye, int32_t x) {
    return (point){eye->ahead.x - eye->ahead.y * column_offset(x) / (2 * FOCAL_LENGTH),
                   eye->ahead.y + eye->ahead.x * column_offset(x) / (2 * FOCAL_LENGTH)};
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
    return position <= 0 ? 0
           : position >= (int64_t)count * UNIT
               ? count
               : (int32_t)((uint32_t)(position + UNIT / 2 - 1) / UNIT);
}

static inline int32_t hazed(const camera *lens, int32_t light, int32_t depth) {
    return clamp(light - depth * lens->shot->scenery->haze / CELL, 0, MOST_LIGHT);
}

static inline uint8_t level_at(int32_t light, int32_t x, int32_t y) {
    return (uint8_t)((uint32_t)(light + dither_at(x & 1, y) + 2) / LIGHT_STEP);
}

static inline int32_t lid_depth(const camera *lens, const lid *top, int32_t y) {
    return (int32_t)((uint64_t)top->drop * (uint32_t)lens->row_depth[y] / UNIT);
}

/* Stretches a picture from one position out of UNIT down to a lower one. */
static inline strip strip_between(const sprite *picture, int64_t top, int64_t bottom) {
    strip made = {.first = pixel_from(top, SCREEN_HEIGHT),
                  .end = pixel_from(bottom, SCREEN_HEIGHT),
                  .picture = picture};
    if (made.first < made.end) {
        const int64_t step = (int64_t)picture->height * UNIT * UNIT / (bottom - top);
        made.step = (uint32_t)step;
        made.v = (uint32_t)(((int64_t)made.first * UNIT + UNIT / 2 - top) * step / UNIT);
    }
    return made;
}

static inline void strip_place(strip *column, int32_t x, int32_t depth, int32_t light) {
    column->x = x;
    column->depth = depth;
    column->levels[0] = level_at(light, x, 0);
    column->levels[1] = level_at(light, x, 1);
}

/* The passes, in order. Walls are found first, so that no floor is drawn behind them. */
void walls_cast(camera *lens, strip *walls);
void planes_draw(const camera *lens, const strip *walls);
void strips_draw(camera *lens, const strip *strips, int32_t count, layer kind);
void puddles_draw(const camera *lens, const strip *walls);
void model_draw(camera *lens, const model *thing, point cell, facing way);
void person_draw(camera *lens, const person *someone, bool faces_viewer);

/* Brightens rings of whatever lies round a lamp. */
void halo_draw(const camera *lens, point at, int32_t height, int32_t radius);

/* A picture that faces the viewer, with its foot at `at`; `size` is in the plan's units. */
void cutout_draw(camera *lens, const sprite *picture, point at, int32_t bottom, point size,
                 bool mirrored);

/* The light on a thing that stands at a point. */
int32_t light_on(const camera *lens, point at, int32_t depth);

#endif
