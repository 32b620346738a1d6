/* Where Pyramid's cards and controls are. */
#pragma once

#include "pyramid/rules.h"
#include "ui/widgets.h"

enum { CONSOLE_Y = 326 };

static const point stake_picker = {8, CONSOLE_Y};
static const rect turn_button = {156, CONSOLE_Y, 176, BUTTON_HEIGHT};
static const rect advice_button = {336, CONSOLE_Y, 86, BUTTON_HEIGHT};
static const rect main_button = {496, CONSOLE_Y, 136, BUTTON_HEIGHT}; /* deal, collect, again */

rect spot_area(int32_t spot);

/* The topmost card there, covered or not; the stock even when it is empty; or NO_SPOT. */
int32_t spot_under(const tableau *laid, point at);

/* The next open spot to the left (-1) or right (1), wrapping round; or with 0 the nearest.
 * It gives `spot` itself when nothing is open. */
int32_t spot_beside(const tableau *laid, int32_t spot, int32_t direction);
