/* The two scenes' pictures. */
#pragma once

#include "library/effects.h"
#include "scene/scene.h"

extern const char *const home_art[];
extern const char *const library_art[];

void home_draw(canvas *screen, const void *state, const void *effects, const view *seen);
void library_draw(canvas *screen, const void *state, const void *effects, const view *seen);
