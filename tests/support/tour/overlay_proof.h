#pragma once

#include "sdl/overlay.h"

/* Checks that the texts drawn since the last call are as they were drawn. */
void overlay_settle(const rp_overlay *overlay);

bool overlay_has_glyph(const char *character);
