/* The one palette: sixteen ramps of sixteen shades. A colour is a ramp plus a shade, as in
 * GOLD + 12, and plain light or shadow moves a colour along its own ramp. */
#pragma once

#include <stdint.h>

enum { SHADES = 16, BRIGHTEST = SHADES - 1 };

enum {
    GREY = 0 * SHADES,
    STONE = 1 * SHADES,
    NIGHT = 2 * SHADES,
    SKY = 3 * SHADES,
    TEAL = 4 * SHADES,
    FELT = 5 * SHADES,
    MOSS = 6 * SHADES,
    GOLD = 7 * SHADES,
    AMBER = 8 * SHADES,
    RED = 9 * SHADES,
    CRIMSON = 10 * SHADES,
    VIOLET = 11 * SHADES,
    WOOD = 12 * SHADES,
    SKIN = 13 * SHADES,
    TAN = 14 * SHADES,
    PAPER = 15 * SHADES,
};

/* Black on the screen is transparent in a sprite. */
enum { BLACK = GREY, CLEAR = GREY, WHITE = GREY + BRIGHTEST };

extern const uint8_t palette_colours[SHADES * SHADES][3];

/* The colour `steps` lighter, or darker if negative, stopping at the ends of its ramp. */
static inline uint8_t shaded(uint8_t colour, int32_t steps) {
    const int32_t shade = colour % SHADES + steps;
    const int32_t lit = shade > BRIGHTEST ? BRIGHTEST : shade;
    return (uint8_t)(colour - colour % SHADES + (lit < 0 ? 0 : lit));
}
