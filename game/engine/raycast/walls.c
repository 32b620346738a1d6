/* A ray a column, from the eye to the first wall. */
#include "raycast/camera.h"

#include <string.h>

enum { WALL_SHADOW = LIGHT_STEP / 2, FAR_AWAY = 1 << 30 };

/* One axis of a ray's march from cell to cell. Depths are out of FINE_DEPTH. */
enum { FINE_DEPTH = 16 };

/* Rays are cast this many columns apart, and between two of them only if they meet different sides.
 */
enum { RAY_SPACING = 16 };

typedef struct march {
    int32_t step;
    int32_t next, stride; /* the depth of the next grid line, and between lines */
} march;

/* The side of a cell that a ray meets. */
typedef struct hit {
    point cell;
    int32_t north_or_south; /* 1 or 0 */
} hit;

static march march_from(int32_t position, int32_t ray) {
    const int32_t speed = magnitude(ray);
    if (speed < FINE_DEPTH) {
        return (march){0, FAR_AWAY, 0};
    }
    const int32_t gap = ray > 0 ? CELL - position % CELL : position % CELL;
    return (march){sign(ray), gap * FINE_DEPTH * UNIT / speed, CELL * FINE_DEPTH * UNIT / speed};
}

/* Which line comes next cannot be foretold, so there is no branch on that. */
static hit cast(const camera *lens, int32_t x) {
    march across = march_from(lens->eye.at.x, lens->ray_x[x]);
    march down = march_from(lens->eye.at.y, lens->ray_y[x]);
    point cell = cell_under(lens->eye.at);
    int32_t goes_down = 0; /* all ones if it does */
    int32_t lead = down.next - across.next;
    do {
        goes_down = -(lead < 0);
        lead += (goes_down & (down.stride + across.stride)) - across.stride;
        cell.y += goes_down & down.step;
        cell.x += ~goes_down & across.step;
    } while ((uint32_t)(cell.x | cell.y) < PLAN_SIDE &&
             (lens->map.walls[cell.y] >> cell.x & 1) == 0);
    return (hit){cell, goes_down != 0};
}

/* Up to this depth, a wall's near art reaches from the top of the screen to the bottom. */
static int32_t near_art_depth(const camera *lens) {
    const outlook *shot = lens->shot;
    const int32_t above = shot->scenery->near_top - shot->eye_height;
    const int32_t below = shot->eye_height - shot->scenery->near_bottom;
    return least(above * FOCAL_LENGTH / lens->horizon,
                 below * FOCAL_LENGTH / (SCREEN_HEIGHT - lens->horizon));
}

/* For dividing by a product. It is exact while a number times the divisor fits in 32 bits. */
static uint64_t reciprocal_of(int32_t divisor) {
    return (uint64_t)(UINT32_MAX / (uint32_t)divisor) + 1;
}

static inline int32_t divided(int32_t number, uint64_t reciprocal) {
    return (int32_t)((uint32_t)number * reciprocal >> 32);
}

/* One way to dress a side of a cell: its usual art, or its near art. */
typedef struct facade {
    animation art;
    uint64_t density;
    gauge top, bottom;
    gauge solid; /* below this no texel is CLEAR */
} facade;

static facade facade_of(camera *lens, animation art, int32_t top, int32_t bottom) {
    enum { ROUNDING = 2 };
    int32_t solid_rows = art.frames->height;
    for (const sprite *frame = art.frames; frame < art.frames + art.frame_count; frame++) {
        solid_rows = frame->opaque ? solid_rows : least(solid_rows, frame->solid_rows - ROUNDING);
        lens->walls_holed = lens->walls_holed || !frame->opaque;
    }
    const int32_t roofline = bottom + (top - bottom) * most(solid_rows, 0) / art.frames->height;
    return (facade){art, density_of(art.frames, top - bottom), gauge_of(lens, top),
                    gauge_of(lens, bottom), gauge_of(lens, roofline)};
}

/* What is found for each column on the way to its strip. */
typedef struct sightings {
    int32_t fine_depth[COLUMNS_ROOM], light[COLUMNS_ROOM];
    int32_t inside[COLUMNS_ROOM]; /* how far along the side of the cell, to the east or south */
    int32_t first[COLUMNS_ROOM], end[COLUMNS_ROOM];
} sightings;

/* Here and below, the columns from `first` to `end` all meet the same side. Each step is a loop of
 * its own, so that divisions do not wait for each other and the rest can be vector code. */
static void list_depths(camera *lens, sightings *seen, hit side, int32_t first, int32_t end) {
    const int32_t position = side.north_or_south ? lens->eye.at.y : lens->eye.at.x;
    const int32_t *rays = side.north_or_south ? lens->ray_y : lens->ray_x;
    const int32_t lines =
        magnitude((side.north_or_south ? side.cell.y : side.cell.x) - position / CELL) - 1;
    for (int32_t x = first; x < end; x++) {
        const march way = march_from(position, rays[x]);
        const int32_t fine_depth = way.next + lines * way.stride;
        const int32_t depth = most(fine_depth / FINE_DEPTH, NEAREST);
        seen->fine_depth[x] = fine_depth;
        lens->wall_depth[x] = (uint16_t)least(depth, UINT16_MAX);
        lens->wall_scale[x] = scale_at(depth);
    }
}

static void list_places(const camera *lens, sightings *seen, hit side, int32_t first, int32_t end) {
    const point from = lens->eye.at;
    const int32_t start = (side.north_or_south ? side.cell.x : side.cell.y) * CELL;
    for (int32_t x = first; x < end; x += WORD_LANES) {
        const i32s fine = (i32s)vector_at(&seen->fine_depth[x]);
        const i32s east = from.x + scaled_by(fine, (i32s)vector_at(&lens->ray_x[x])) / FINE_DEPTH;
        const i32s south = from.y + scaled_by(fine, (i32s)vector_at(&lens->ray_y[x])) / FINE_DEPTH;
        const i32s haze =
            clamped(fine / FINE_DEPTH, NEAREST, UINT16_MAX) * lens->shot->scenery->haze / CELL;
        const i32s light = lights_at(lens->shot->light, (u32s)east, (u32s)south) -
                           side.north_or_south * WALL_SHADOW;
        vector_put(&seen->light[x], (u8s)clamped(light - haze, 0, MOST_LIGHT));
        /* Rounding must not carry the point into the next cell's art. */
        vector_put(&seen->inside[x],
                   (u8s)clamped((side.north_or_south ? east : south) - start, 0, CELL - 1));
    }
}

static void list_rows(camera *lens, sightings *seen, const facade *look, int32_t first,
                      int32_t end) {
    for (int32_t x = first; x < end; x += WORD_LANES) {
        const i32s scales = (i32s)vector_at(&lens->wall_scale[x]);
        vector_put(&seen->first[x], (u8s)gauge_rows(look->top, scales));
        vector_put(&seen->end[x], (u8s)gauge_rows(look->bottom, scales));
        vector_put(&lens->wall_solid[x], (u8s)gauge_rows(look->solid, scales));
    }
}

static void list_strips(camera *lens, strip *restrict walls, sightings *seen, hit side,
                        bool is_near, int32_t first, int32_t end) {
    const scenery *around = lens->shot->scenery;
    const cell_kind *kind = plan_kind(lens->shot->place, side.cell);
    const facade look =
        is_near ? facade_of(lens, (animation){lens->shot->art[kind->near_art].frames, 1},
                            around->near_top, around->near_bottom)
                : facade_of(lens, lens->shot->art[kind->art], around->wall_height, 0);
    list_rows(lens, seen, &look, first, end);
    /* A wall's art grows to the viewer's right. */
    const bool rightwards = side.north_or_south ? lens->ray_y[first] < 0 : lens->ray_x[first] > 0;
    const int32_t start = (side.north_or_south ? side.cell.x : side.cell.y) * CELL;
    const int32_t span = kind->span * CELL;
    const int32_t art_left =
        wrap((rightwards ? start : PLAN_REACH - CELL - start) + (span - PLAN_REACH) / 2, span);
    const int64_t horizon = (int64_t)lens->horizon * UNIT;
    const uint64_t per_detail = reciprocal_of(around->wall_detail);
    const uint64_t per_span = reciprocal_of(kind->span);
    for (int32_t x = first; x < end; x++) {
        const int32_t scale = lens->wall_scale[x];
        const int32_t along = art_left + (seen->inside[x] ^ (rightwards ? 0 : CELL - 1));
        const int32_t frame = divided(lens->wall_depth[x], per_detail);
        const sprite *picture = &look.art.frames[least(frame, (int32_t)look.art.frame_count - 1)];
        const int32_t across = (along < span ? along : along - span) * picture->width / CELL;
        strip *column = &walls[x];
        column->first = seen->first[x];
        column->end = seen->end[x];
        column->light = seen->light[x];
        strip_stretch(column, horizon - (int64_t)look.top.rise * scale, look.density, scale);
        strip_show(column, picture, divided(across, per_span));
    }
}

static void list_side(camera *lens, strip *walls, sightings *seen, hit side, int32_t first,
                      int32_t end) {
    list_depths(lens, seen, side, first, end);
    list_places(lens, seen, side, first, end);
    const bool has_near_art = plan_kind(lens->shot->place, side.cell)->near_art != 0;
    const int32_t near_depth = has_near_art ? near_art_depth(lens) : 0;
    while (first < end) {
        const bool is_near = lens->wall_depth[first] < near_depth;
        int32_t alike = first + 1;
        while (alike < end && (lens->wall_depth[alike] < near_depth) == is_near) {
            alike++;
        }
        list_strips(lens, walls, seen, side, is_near, first, alike);
        first = alike;
    }
}

static bool same_side(hit a, hit b) {
    return a.cell.x == b.cell.x && a.cell.y == b.cell.y && a.north_or_south == b.north_or_south;
}

/* The sides that the columns meet, from left to right. */
typedef struct side_list {
    hit sides[SCREEN_WIDTH + 1];
    int32_t starts[SCREEN_WIDTH + 2];
    int32_t count;
} side_list;

/* Adds the sides after the last, which column `left` meets, up to that of `right`. Two rays that
 * meet one side of a cell are too close for another wall to stand between them. */
static void cast_between(const camera *lens, side_list *met, int32_t left, int32_t right,
                         hit last) {
    if (same_side(met->sides[met->count - 1], last)) {
        return;
    }
    if (right - left == 1) {
        met->sides[met->count] = last;
        met->starts[met->count++] = right;
        return;
    }
    const int32_t middle = (left + right) / 2;
    cast_between(lens, met, left, middle, cast(lens, middle));
    cast_between(lens, met, middle, right, last);
}

void walls_cast(camera *lens, strip *walls) {
    side_list met;
    met.sides[0] = cast(lens, 0);
    met.starts[0] = 0;
    met.count = 1;
    for (int32_t x = RAY_SPACING; x <= SCREEN_WIDTH; x += RAY_SPACING) {
        cast_between(lens, &met, x - RAY_SPACING, x, cast(lens, least(x, SCREEN_WIDTH - 1)));
    }
    met.starts[met.count] = SCREEN_WIDTH;

    /* The spare lanes of a vector must hold numbers that cannot overflow. */
    sightings seen;
    memset(seen.fine_depth, 0, sizeof seen.fine_depth);
    memset(lens->wall_scale, 0, sizeof lens->wall_scale);
    lens->walls_holed = false;
    for (int32_t i = 0; i < met.count; i++) {
        list_side(lens, walls, &seen, met.sides[i], met.starts[i], met.starts[i + 1]);
    }
    for (int32_t band = 0; band < BANDS; band++) {
        int32_t farthest = 0;
        for (int32_t i = 0; i < BAND; i++) {
            farthest = most(farthest, lens->wall_depth[band * BAND + i]);
        }
        lens->farthest_wall[band] = farthest;
    }
}

void walls_draw(camera *lens, const strip *walls) {
    /* Indoors there is no sky to show through, and CLEAR is black. */
    for (int32_t x = 0; x < SCREEN_WIDTH && lens->walls_holed && !lens->shot->scenery->outdoors;
         x++) {
        for (int32_t y = walls[x].first; y < walls[x].end; y++) {
            *canvas_at(lens->screen, x, y) = BLACK;
        }
    }
    strips_draw_walls(lens, walls);
}
