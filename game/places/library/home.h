/* The thief's house: a bed that saves, a desk, a hearth, and a cellar with a tunnel to each
 * library. */
#pragma once

#include "library/visit.h"
#include "story/desk.h"

typedef struct home {
    visit visit;
    desk desk;
} home;

extern const scene home_scene;
