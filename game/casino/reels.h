/* How a slot machine's reel moves and looks. Where it stops is for the rules to say. */
#pragma once

#include "gfx/sprite.h"
#include "scene/fixed.h"

/* A reel rocks for this long after its stop. */
enum { REEL_SETTLE_TICKS = 16 };

/* One run of a reel, from rest to rest. */
typedef struct reel_run {
    rect window;
    int32_t pitch; /* from one symbol to the next, in pixels */
    bool curved;   /* like a drum: squeezed and shaded towards its top and bottom */

    const uint8_t *strip; /* symbols from the top down, in a loop */
    int32_t strip_length;
    int32_t from, to; /* the places on the strip that face the player before and after */
    int32_t stop_tick;

    const animation *sharp, *blurred; /* a frame a symbol, anchored at its centre */
} reel_run;

/* Draws the reel `ticks` into its run, over whatever is in the window. */
void reel_draw(canvas *screen, const reel_run *run, int32_t ticks);
