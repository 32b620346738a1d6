/* The picture of the grid: its reels, and the tracing of what won. */
#pragma once

#include "clover/scene.h"

/* `wins` are those on show: none before the reels stop. */
void clover_grid_draw(canvas *screen, const clover *machine, const clover_wins *wins,
                      const view *seen);
