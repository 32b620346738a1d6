#include "rig/travel.h"

#include "hall/layout.h"
#include "hall/paths.h"
#include "hall/scene.h"
#include "street/layout.h"
#include "street/scene.h"

#include <math.h>

enum {
    CELLS = PLAN_SIDE * PLAN_SIDE,
    SIGHT = 12,
    QUICKEST_TURN = 96,
    STEADY = 24,
    PATIENCE = 3600
};

/* The nearest open cell that has the mark right in front of it. */
static point place_before(const plan *place, uint8_t mark, point from, point *thing) {
    point best = {0};
    for (int32_t number = 0; number < CELLS * FACINGS; number++) {
        const point cell = cell_numbered(number / FACINGS);
        const point ahead = point_moved(cell, (facing)(number % FACINGS), 1);
        if (plan_open(place, cell) && plan_mark(place, ahead) == mark &&
            (best.x == 0 || distance_squared(cell, from) < distance_squared(best, from))) {
            best = cell;
            *thing = ahead;
        }
    }
    assert_true(best.x != 0);
    return best;
}

static bool is_clear(const cells *open, point from, point to) {
    bool clear = true;
    for (int32_t i = 0; i < 4 * SIGHT * 4; i++) {
        const point at = point_between(from, to, progress(i / 4 + 1, 4 * SIGHT));
        const point edge = point_moved(at, (facing)(i % FACINGS), BODY_RADIUS);
        clear = clear && (cells_hold(open, cell_under(edge)) || within_reach(at, from, CELL / 2));
    }
    return clear;
}

/* As far along the shortest way as a straight line can go. */
static point waypoint(const cells *open, point at, point goal) {
    point cell = cell_under(at);
    point farthest = cell_centre(goal);
    facing step;
    for (int32_t i = 0; i < SIGHT && path_step(open, cell, goal, &step); i++) {
        cell = point_moved(cell, step, 1);
        farthest = i == 0 || is_clear(open, at, cell_centre(cell)) ? cell_centre(cell) : farthest;
    }
    return farthest;
}

static void turn_towards(rig *bench, vantage player, point to) {
    const double angle = atan2(to.y - player.y, to.x - player.x) / (2 * M_PI) * TURN;
    const int32_t pixels = (int16_t)((int32_t)angle - player.heading) / MOUSE_TURN;
    if (magnitude(pixels) > STEADY) {
        rig_event(bench,
                  (rp_event){RP_EVENT_MOVE, .x = clamp(pixels, -QUICKEST_TURN, QUICKEST_TURN)});
    }
}

static cells open_around(const plan *place, const people *others, point at, point goal) {
    cells open = cells_open(place);
    for (size_t i = 0; i < others->count; i++) {
        if (within_reach(others->all[i].at, at, 3 * CELL)) {
            cells_put(&open, cell_under(others->all[i].at), false);
        }
    }
    cells_put(&open, goal, true);
    return open;
}

void travel_in_town(rig *bench, uint8_t mark) {
    const bool indoors = bench->world->scene == SCENE_hall;
    const hall *room = indoors ? rig_scene(bench, "hall") : NULL;
    const street *road = indoors ? NULL : rig_scene(bench, "street");
    const stroll *player = indoors ? &room->player : &road->player;
    const plan *place = indoors ? &hall_plan : &street_plan;
    point thing = {0};
    const point goal =
        place_before(place, mark, cell_under(vantage_point(player->vantage)), &thing);
    point next = {0};
    rig_press(bench, CONTROL_FORWARD);
    for (int32_t tick = 0; player->target != mark; tick++) {
        const point at = vantage_point(player->vantage);
        if (tick % 12 == 0) {
            people others;
            indoors ? crowd_list(&room->crowd, 0, 1, &others)
                    : walkers_list(road->walkers, &others);
            const cells open = open_around(place, &others, at, goal);
            next = within_reach(at, cell_centre(goal), CELL) ? cell_centre(thing)
                                                             : waypoint(&open, at, goal);
        }
        assert_true(tick < PATIENCE);
        turn_towards(bench, player->vantage, next);
        rig_run(bench, 1);
    }
    rig_release(bench, CONTROL_FORWARD);
    rig_run(bench, 4);
}
