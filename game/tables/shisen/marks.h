/* What is drawn over the tiles: tints, the cursor, paths and the arrows of slides. */
#pragma once

#include "shisen/layout.h"

/* Turns the ground of a tile that is already drawn to another ramp, and rings it. */
void shisen_tint(canvas *screen, rect tile, uint8_t ramp);

void shisen_draw_cursor(canvas *screen, rect cell, uint32_t clock);

/* The route's lines from `first_line` on, and of those only the leading `fraction`. A slide that
 * is among them ends in an arrowhead. */
void shisen_draw_route(canvas *screen, const shisen_grid *grid, const shisen_route *route,
                       int32_t first_line, int32_t fraction, uint8_t colour);
