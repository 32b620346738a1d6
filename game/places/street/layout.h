/* The street's plan. */
#ifndef STREET_LAYOUT_H
#define STREET_LAYOUT_H

#include "raycast/render.h"

/* A door's mark is this plus its number. */
enum { MARK_FIRST_DOOR = '0', MARK_GUARD = 'g' };

extern const plan street_plan;
extern const scenery street_scenery;

#endif
