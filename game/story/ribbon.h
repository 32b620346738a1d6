/* The night's aim and the regulars' contracts, shown in the scene where they are played. */
#pragma once

#include "contracts/offers.h"

/* Several take turns by `clock`, which counts ticks. News does not wait for its turn. */
void ribbon_draw(canvas *screen, const scene *current, const contract open[REGULAR_COUNT],
                 uint32_t clock, const view *seen);
