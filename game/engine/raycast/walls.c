/* A ray a column, from the eye to the first wall. */
#include "raycast/camera.h"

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
    bool north_or_south;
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
    } while ((uint32_t)(cell.x | cell.y) < PLAN_SIDE && (lens->map.walls[cell.y] >> cell.x & 1) == 0);
    return (hit){cell, goes_down != 0};
}

/* The depth, out of FINE_DEPTH, at which a march from `position` enters a row or column of cells. */
static int32_t depth_of_line(int32_t position, int32_t ray, int32_t line) {
    const march way = march_from(position, ray);
    return way.next + (magnitude(line - position / CELL) - 1) * way.stride;
}

/* Up to this depth, a wall's near art reaches from the top of the screen to the bottom. */
static int32_t near_art_depth(const camera *lens) {
    const outlook *shot = lens->shot;
    const int32_t above = shot->scenery->near_top - shot->eye_height;
    const int32_t below = shot->eye_height - shot->scenery->near_bottom;
    return least(above * FOCAL_LENGTH / lens->horizon,
                 below * FOCAL_LENGTH / (SCREEN_HEIGHT - lens->horizon));
}

/* The columns from `first` to `end` all meet the same side. */
static void list_strips(camera *lens, strip *restrict walls, hit side, int32_t first, int32_t end) {
    const scenery around = *lens->shot->scenery;
    const lightmap *light = lens->shot->light;
    const cell_kind *kind = plan_kind(lens->shot->place, side.cell);
    const animation art = lens->shot->art[kind->art];
    const uint64_t density = density_of(art.frames, around.wall_height);
    const sprite *near = lens->shot->art[kind->near_art].frames;
    const int32_t near_depth = kind->near_art != 0 ? near_art_depth(lens) : 0;
    const uint64_t near_density = density_of(near, around.near_top - around.near_bottom);
    const point from = lens->eye.at;
    /* A wall's art grows to the viewer's right. */
    const bool rightwards = side.north_or_south ? lens->ray_y[first] < 0 : lens->ray_x[first] > 0;
    const int32_t cell_start = (side.north_or_south ? side.cell.x : side.cell.y) * CELL;
    const int32_t span = kind->span * CELL;
    const int32_t left =
        (rightwards ? cell_start : PLAN_REACH - CELL - cell_start) + (span - PLAN_REACH) / 2;
    const int32_t art_left = wrap(left, span);
    for (int32_t x = first; x < end; x++) {
        const point ray = {lens->ray_x[x], lens->ray_y[x]};
        const int32_t fine_depth = side.north_or_south ? depth_of_line(from.y, ray.y, side.cell.y)
                                                       : depth_of_line(from.x, ray.x, side.cell.x);
        const int32_t depth = most(fine_depth / FINE_DEPTH, NEAREST);
        const int32_t scale = scale_at(depth);
        const point at = {from.x + scaled(fine_depth, ray.x) / FINE_DEPTH,
                          from.y + scaled(fine_depth, ray.y) / FINE_DEPTH};
        /* Rounding must not carry the point into the next cell's art. */
        const int32_t inside = clamp((side.north_or_south ? at.x : at.y) - cell_start, 0, CELL - 1);
        const int32_t along = art_left + (rightwards ? inside : CELL - 1 - inside);
        const int32_t frame = least(depth / around.wall_detail, (int32_t)art.frame_count - 1);
        const bool is_near = depth < near_depth;
        const sprite *picture = is_near ? near : &art.frames[frame];
        const int32_t lit = light_at(light, at) - side.north_or_south * WALL_SHADOW;
        strip column =
            is_near ? strip_between(lens, near_density, around.near_top, around.near_bottom, scale)
                    : strip_between(lens, density, around.wall_height, 0, scale);
        strip_place(&column, x, depth, hazed(lens, lit, depth));
        strip_show(&column, picture, (along < span ? along : along - span) * picture->width / span);
        walls[x] = column;
        lens->walls_holed = lens->walls_holed || !picture->opaque;
        lens->wall_depth[x] = (uint16_t)least(depth, UINT16_MAX);
        lens->wall_scale[x] = scale;
    }
}

static bool same_side(hit a, hit b) {
    return a.cell.x == b.cell.x && a.cell.y == b.cell.y && a.north_or_south == b.north_or_south;
}

/* Two rays that meet one side of a cell are too close for another wall to stand between them. */
void walls_cast(camera *lens, strip *walls) {
    hit hits[SCREEN_WIDTH + 1];
    lens->walls_holed = false;
    for (int32_t x = 0; x <= SCREEN_WIDTH; x += RAY_SPACING) {
        hits[x] = cast(lens, least(x, SCREEN_WIDTH - 1));
    }
    for (int32_t gap = RAY_SPACING / 2; gap > 0; gap /= 2) {
        for (int32_t x = gap; x < SCREEN_WIDTH; x += 2 * gap) {
            hits[x] = same_side(hits[x - gap], hits[x + gap]) ? hits[x - gap] : cast(lens, x);
        }
    }
    for (int32_t first = 0, x = 1; x <= SCREEN_WIDTH; x++) {
        if (x == SCREEN_WIDTH || !same_side(hits[first], hits[x])) {
            list_strips(lens, walls, hits[first], first, x);
            first = x;
        }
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
    for (int32_t x = 0; x < SCREEN_WIDTH && lens->walls_holed && !lens->shot->scenery->outdoors; x++) {
        for (int32_t y = walls[x].first; y < walls[x].end; y++) {
            *canvas_at(lens->screen, x, y) = BLACK;
        }
    }
    for (int32_t x = 0; x < SCREEN_WIDTH; x += BAND) {
        strips_draw(lens, &walls[x], BAND, LAYER_WALL);
    }
}
