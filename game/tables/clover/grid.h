/* The picture of the grid: its reels, and the tracing of what won. */
#ifndef CLOVER_GRID_H
#define CLOVER_GRID_H

#include "clover/scene.h"

/* `wins` are those on show: none before the reels stop. */
void clover_grid_draw(canvas *screen, const clover *machine, const clover_wins *wins,
                      const view *seen);

#endif
