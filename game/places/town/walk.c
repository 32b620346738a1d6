#include "town/walk.h"

enum { DEAD_ZONE = 6000, STICK_TURN = TURN / 110, DIAGONAL = UNIT * 707 / 1000 };
enum { SLIM_ROOM = BODY_RADIUS + CENTIMETRES(24), NEIGHBOURS = 9 };
enum { ARM_STEP = CELL / 4, ARM_STEPS = 9, GLANCE = TURN / 28 };

/* Stands for the rest of a long piece of furniture, whose own mark is beside it. */
enum { MARK_MORE = '+' };

vantage vantage_before(const plan *place, point cell) {
    const facing way = plan_facing(place, cell);
    const bool roomy = plan_open(place, point_moved(cell, way, 2));
    const point at = point_moved(cell_centre(cell), way, roomy ? 2 * CELL : CELL);
    return (vantage){(uint16_t)at.x, (uint16_t)at.y, (uint16_t)(facing_back(way) * QUARTER_TURN)};
}

bool walk_fits(const plan *place, point at) {
    for (int32_t corner = 0; corner < 4; corner++) {
        const point edge = {at.x + (corner % 2 * 2 - 1) * BODY_RADIUS,
                            at.y + (corner / 2 * 2 - 1) * BODY_RADIUS};
        const bulk there = plan_kind(place, cell_under(edge))->bulk;
        if (there == BULK_CELL || there == BULK_WALL) {
            return false;
        }
    }
    return true;
}

static int32_t turn_asked(const rp_input *input) {
    const int32_t stick = input->axes[AXIS_TURN];
    const int32_t tilt = ease_in(progress(magnitude(stick) - DEAD_ZONE, INT16_MAX - DEAD_ZONE));
    const int32_t keys = rp_held(input, CONTROL_RIGHT) - rp_held(input, CONTROL_LEFT);
    return keys * KEY_TURN + input->move_x % TURN * MOUSE_TURN +
           sign(stick) * scaled(STICK_TURN, tilt);
}

static point step_asked(const rp_input *input, int32_t heading) {
    const int32_t ahead = (rp_held(input, CONTROL_UP) || rp_held(input, CONTROL_FORWARD)) -
                          (rp_held(input, CONTROL_DOWN) || rp_held(input, CONTROL_BACK));
    const int32_t right = rp_held(input, CONTROL_STEP_RIGHT) - rp_held(input, CONTROL_STEP_LEFT);
    const int32_t speed = ahead != 0 && right != 0 ? scaled(WALK_SPEED, DIAGONAL) : WALK_SPEED;
    return (point){scaled(speed, ahead * cosine(heading) - right * sine(heading)),
                   scaled(speed, ahead * sine(heading) + right * cosine(heading))};
}

typedef struct post {
    point at;
    int32_t room;
} post;

/* People and slim furniture that a step from here could touch. */
static size_t list_posts(point from, const plan *place, const people *others, post *posts) {
    size_t count = 0;
    for (int32_t i = 0; i < NEIGHBOURS; i++) {
        const point cell = {from.x / CELL + i % 3 - 1, from.y / CELL + i / 3 - 1};
        if (plan_kind(place, cell)->bulk == BULK_SLIM) {
            posts[count++] = (post){cell_centre(cell), SLIM_ROOM};
        }
    }
    for (size_t i = 0; i < others->count; i++) {
        if (within_reach(from, others->all[i].at, CELL)) {
            posts[count++] = (post){others->all[i].at, ELBOW_ROOM};
        }
    }
    return count;
}

/* Moving away is always allowed, so nobody can be trapped inside a post. */
static bool bumps(point from, point to, post round) {
    return within_reach(to, round.at, round.room) &&
           distance_squared(to, round.at) < distance_squared(from, round.at);
}

/* Pushes the end of a step out to the post's rim, which leaves the part that goes round it. */
static point deflected(point from, point to, post round) {
    const int32_t rim = least(round.room, square_root(distance_squared(from, round.at))) + 3;
    const int32_t distance = most(square_root(distance_squared(to, round.at)), 1);
    return (point){round.at.x + (to.x - round.at.x) * rim / distance,
                   round.at.y + (to.y - round.at.y) * rim / distance};
}

void walk(vantage *player, const rp_input *input, const plan *place, const people *others) {
    player->heading = (uint16_t)(player->heading + turn_asked(input));
    const point from = vantage_point(*player);
    const point step = step_asked(input, player->heading);
    point to = {from.x + step.x, from.y + step.y};
    post posts[NEIGHBOURS + MOST_PEOPLE];
    const size_t count = list_posts(from, place, others, posts);
    for (size_t i = 0; i < count; i++) {
        to = bumps(from, to, posts[i]) ? deflected(from, to, posts[i]) : to;
    }
    to.x = walk_fits(place, (point){to.x, from.y}) ? to.x : from.x;
    to.y = walk_fits(place, to) ? to.y : from.y;
    for (size_t i = 0; i < count; i++) {
        to = bumps(from, to, posts[i]) ? from : to;
    }
    player->x = (uint16_t)to.x;
    player->y = (uint16_t)to.y;
}

static uint8_t usable_mark(const plan *place, point cell) {
    if (plan_mark(place, cell) == MARK_MORE) {
        cell = point_moved(cell, plan_facing(place, cell), 1);
    }
    return plan_kind(place, cell)->usable ? plan_mark(place, cell) : 0;
}

static uint8_t target_towards(point from, int32_t heading, const plan *place) {
    const point step = {scaled(ARM_STEP, cosine(heading)), scaled(ARM_STEP, sine(heading))};
    for (int32_t i = 1; i <= ARM_STEPS; i++) {
        const point cell = cell_under((point){from.x + i * step.x, from.y + i * step.y});
        const bulk there = plan_kind(place, cell)->bulk;
        const uint8_t mark = usable_mark(place, cell);
        if (mark != 0 || there == BULK_CELL || there == BULK_WALL) {
            return mark;
        }
    }
    return 0;
}

uint8_t walk_target(vantage player, const plan *place) {
    static const int32_t glances[] = {0, -GLANCE, GLANCE};
    uint8_t mark = 0;
    for (size_t i = 0; i < COUNT(glances) && mark == 0; i++) {
        mark = target_towards(vantage_point(player), player.heading + glances[i], place);
    }
    return mark;
}
