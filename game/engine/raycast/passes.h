/* The two copies of the renderer. */
#pragma once

#include "raycast/render.h"

void passes_draw(canvas *screen, const outlook *shot);
void passes_draw_avx2(canvas *screen, const outlook *shot);
