/* A ray a column, from the eye to the first wall. */
#include "town/camera.h"

enum { SIDE_SHADOW = LIGHT_STEP / 2, FAR_AWAY = 1 << 30 };

/* One axis of a ray's march from cell to cell. Depths are out of FINE. */
enum { FINE = 16 };

typedef struct march {
    int32_t step;
    int32_t next, stride; /* the depth of the next grid line, and between lines */
} march;

typedef struct hit {
    const cell_kind *wall;
    int32_t depth;
    point at;
    int32_t along; /* the wall, growing to the viewer's right */
    bool north_or_south;
} hit;

static march march_from(int32_t position, int32_t ray) {
    const int32_t speed = magnitude(ray);
    if (speed < FINE) {
        return (march){0, FAR_AWAY, 0};
    }
    const int32_t gap = ray > 0 ? CELL - position % CELL : position % CELL;
    return (march){sign(ray), gap * FINE * UNIT / speed, CELL * FINE * UNIT / speed};
}

static hit cast(const plan *place, point from, point ray) {
    march across = march_from(from.x, ray.x);
    march down = march_from(from.y, ray.y);
    point cell = cell_under(from);
    hit found;
    do {
        found.north_or_south = down.next < across.next;
        if (found.north_or_south) {
            found.depth = down.next;
            down.next += down.stride;
            cell.y += down.step;
        } else {
            found.depth = across.next;
            across.next += across.stride;
            cell.x += across.step;
        }
        found.wall = plan_kind(place, cell);
    } while (found.wall->bulk != BULK_WALL);
    found.at = (point){from.x + scaled(found.depth, ray.x) / FINE,
                       from.y + scaled(found.depth, ray.y) / FINE};
    found.depth = most(found.depth / FINE, NEAREST);
    /* Rounding must not carry the point into the next cell's art. */
    const point inside = {clamp(found.at.x, cell.x * CELL, cell.x * CELL + CELL - 1),
                          clamp(found.at.y, cell.y * CELL, cell.y * CELL + CELL - 1)};
    const int32_t along = found.north_or_south ? inside.x : inside.y;
    found.along = (found.north_or_south ? ray.y < 0 : ray.x > 0) ? along : PLAN_REACH - 1 - along;
    return found;
}

void walls_cast(camera *lens, strip *walls) {
    const outlook *shot = lens->shot;
    for (int32_t x = 0; x < SCREEN_WIDTH; x++) {
        const hit found = cast(shot->place, lens->eye.at, column_ray(&lens->eye, x));
        const animation *art = &shot->art[found.wall->art];
        const sprite *picture = &art->frames[least(found.depth / shot->scenery->wall_detail,
                                                   (int32_t)art->frame_count - 1)];
        const int32_t span = found.wall->span * CELL;
        const int32_t u = (found.along + (span - PLAN_REACH) / 2 + PLAN_SIDE * span) % span *
                          picture->width / span;
        const int32_t scale = scale_at(found.depth);
        const int32_t light = light_at(shot->light, found.at) - found.north_or_south * SIDE_SHADOW;
        walls[x] = strip_between(picture, height_on_screen(lens, shot->scenery->wall_height, scale),
                                 height_on_screen(lens, 0, scale));
        strip_place(&walls[x], x, found.depth, hazed(lens, light, found.depth));
        walls[x].u = (uint32_t)u;
        lens->wall_depth[x] = found.depth;
    }
}
