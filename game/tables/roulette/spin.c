#include "roulette/spin.h"

#include "roulette/rules.h"

enum {
    ROTOR_TRAVEL = TURN * 29 / 20,
    BALL_LAPS = 5,           /* and up to one more, to reach the pocket */
    LAUNCH_ANGLE = TURN / 4, /* under the croupier's hand */
    TRACK_HEIGHT = 2,
    FALL_START = 150,
    FALL_TICKS = 66,
};

/* Each lasts until the next, throwing the ball up and back out by so many pixels. */
static const struct hop {
    int32_t start, rise, rebound;
    strike cause;
} hops[] = {
    {170, 6, 7, STRIKE_DEFLECTOR}, {189, 8, 6, STRIKE_DEFLECTOR}, {208, 6, 8, STRIKE_FRET},
    {223, 4, 3, STRIKE_FRET},      {234, 2, 1, STRIKE_FRET},      {242, 0, 0, STRIKE_POCKET},
};

/* From zero's pocket. */
static int32_t pocket_angle(uint32_t number) {
    int32_t place = 0;
    while (wheel_order[place] != number) {
        place++;
    }
    return place * TURN / POCKETS;
}

/* How much of `travel` is covered under steady friction that stops it as the spin ends. */
static int32_t coasted(int32_t travel, int32_t ticks) {
    const int64_t left = SPIN_TICKS - ticks;
    return travel - (int32_t)(travel * left * left / SPIN_TICKS / SPIN_TICKS);
}

static void add_hop(spin_pose *pose, int32_t ticks) {
    for (size_t i = 0; i + 1 < COUNT(hops); i++) {
        const int32_t through = progress(ticks - hops[i].start, hops[i + 1].start - hops[i].start);
        const int32_t arc = 4 * scaled(through, UNIT - through);
        pose->ball_height += scaled(hops[i].rise * FINE, arc);
        pose->ball_radius += scaled(hops[i].rebound * FINE, arc);
    }
}

spin_pose spin_at(uint16_t rotor, uint32_t number, int32_t ticks) {
    const int32_t pocket_at_rest = rotor + ROTOR_TRAVEL + pocket_angle(number);
    const int32_t ball_travel = BALL_LAPS * TURN + wrap(LAUNCH_ANGLE - pocket_at_rest, TURN);
    const int32_t fallen = ease_in_out(progress(ticks - FALL_START, FALL_TICKS));
    spin_pose pose = {.rotor = rotor + coasted(ROTOR_TRAVEL, ticks),
                      .ball = LAUNCH_ANGLE - coasted(ball_travel, ticks),
                      .ball_radius = between(TRACK_RADIUS * FINE, POCKET_RADIUS * FINE, fallen),
                      .ball_height = between(TRACK_HEIGHT * FINE, 0, fallen)};
    add_hop(&pose, ticks);
    return pose;
}

strike spin_strike(int32_t ticks) {
    for (size_t i = 0; i < COUNT(hops); i++) {
        if (hops[i].start == ticks) {
            return hops[i].cause;
        }
    }
    return STRIKE_NONE;
}
