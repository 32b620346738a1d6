/* Integer arithmetic for motion. A fraction is a number out of UNIT. */
#pragma once

#include "gfx/rect.h"

#include <stddef.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum { UNIT = 1 << 16, TURN = 1 << 16, TICKS_A_SECOND = 60 };

static inline int32_t clamp(int32_t value, int32_t low, int32_t high) {
    return least(most(value, low), high);
}

static inline int32_t magnitude(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* One tick off a timer, which stops at zero. */
static inline void count_down(uint8_t *timer) {
    *timer = (uint8_t)most(*timer - 1, 0);
}

/* From 0 to count - 1, for negative values too. */
static inline int32_t wrap(int32_t value, int32_t count) {
    return (value % count + count) % count;
}

static inline int32_t scaled(int32_t value, int32_t fraction) {
    return (int32_t)((int64_t)value * fraction / UNIT);
}

static inline int32_t between(int32_t from, int32_t to, int32_t fraction) {
    return from + scaled(to - from, fraction);
}

static inline point point_between(point from, point to, int32_t fraction) {
    return (point){between(from.x, to.x, fraction), between(from.y, to.y, fraction)};
}

/* How far `ticks` is through `duration`, as a fraction that stops at 0 and UNIT. */
static inline int32_t progress(int32_t ticks, int32_t duration) {
    return (int32_t)((int64_t)clamp(ticks, 0, duration) * UNIT / duration);
}

/* Each maps 0..UNIT onto itself. */
int32_t ease_in(int32_t fraction);
int32_t ease_out(int32_t fraction);
int32_t ease_in_out(int32_t fraction);

/* Fractions, of any angle out of TURN. */
int32_t sine(int32_t angle);
int32_t cosine(int32_t angle);

/* Rounded down. */
int32_t square_root(int64_t value);

/* The same, by counting from a guess of zero or more: quick down the rows of a circle. */
int32_t square_root_near(int64_t value, int32_t guess);
