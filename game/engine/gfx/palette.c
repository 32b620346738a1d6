#include "gfx/palette.h"

const uint8_t palette_colours[SHADES * SHADES][3] = {
#include "palette.inc"
};
