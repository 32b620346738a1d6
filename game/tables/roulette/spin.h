/* The motion of a spin. It follows from the drawn number, and never decides it. */
#pragma once

#include "scene/fixed.h"

enum { SPIN_TICKS = 252 };

/* Distances from the spindle, in pixels of the felt view. */
enum {
    CONE_RADIUS = 48,
    POCKET_RADIUS = 55,
    NUMERAL_RADIUS = 72,
    ROTOR_RADIUS = 82,
    TRACK_RADIUS = 96,
};

/* The ball's place is measured in sixteenths of such a pixel. */
enum { FINE = 16 };

/* Angles run clockwise from the far side of the bowl, and are not wrapped within a spin. */
typedef struct spin_pose {
    int32_t rotor; /* the angle of zero's pocket */
    int32_t ball;
    int32_t ball_radius, ball_height;
} spin_pose;

/* The wheel `ticks` into a spin that began with the rotor at `rotor` and ends on `number`. */
spin_pose spin_at(uint16_t rotor, uint32_t number, int32_t ticks);

typedef enum strike { STRIKE_NONE, STRIKE_DEFLECTOR, STRIKE_FRET, STRIKE_POCKET } strike;

/* What the ball hits on this tick of a spin. */
strike spin_strike(int32_t ticks);
