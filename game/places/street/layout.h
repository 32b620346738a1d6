/* The street's plan. */
#pragma once

#include "raycast/render.h"

/* A door's mark is this plus its number. */
enum { MARK_FIRST_DOOR = '0', MARK_GUARD = 'g' };

extern const plan street_plan;
extern const scenery street_scenery;
