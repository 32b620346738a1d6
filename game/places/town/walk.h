/* Moving about in first person. */
#pragma once

#include "raycast/people.h"
#include "raycast/plan.h"

enum {
    BODY_RADIUS = CENTIMETRES(30),
    ELBOW_ROOM = 2 * BODY_RADIUS, /* between the middles of two people */
    WALK_SPEED = 56,              /* a tick */
    KEY_TURN = TURN / 160,        /* a tick */
    MOUSE_TURN = 32,              /* a pixel */
};

enum { POSTURE_LENGTH = CENTIMETRES(21), TURNING_SPEED = TURN / 48 };

/* The posture of someone who has walked so far. */
static inline uint8_t posture_after(int32_t distance) {
    const int32_t posture = distance / POSTURE_LENGTH % WALK_POSTURES;
    return (uint8_t)(1 + (posture < 0 ? posture + WALK_POSTURES : posture));
}

/* Turns part of the way to face `way`. */
static inline uint16_t heading_eased(uint16_t heading, facing way) {
    const int32_t left = (uint16_t)((int32_t)way * QUARTER_TURN - heading + TURN / 2) - TURN / 2;
    return (uint16_t)(heading + clamp(left, -TURNING_SPEED, TURNING_SPEED));
}

/* Whether someone who walks from `at` would tread on the player. */
static inline bool player_in_the_way(point at, facing way, point player) {
    const point ahead = point_moved(at, way, BODY_RADIUS / 2);
    return within_reach(ahead, player, ELBOW_ROOM) &&
           distance_squared(ahead, player) < distance_squared(at, player);
}

/* A step or two in front of the cell, looking at it. */
vantage vantage_before(const plan *place, point cell);

/* Whether the player fits there, clear of walls and of whatever fills a cell. */
bool walk_fits(const plan *place, point at);

/* Turns and moves by this tick's input, sliding along what is in the way. */
void walk(vantage *player, const rp_input *input, const plan *place, const people *others);

/* The mark of the usable thing within reach ahead, or 0. */
uint8_t walk_target(vantage player, const plan *place);
