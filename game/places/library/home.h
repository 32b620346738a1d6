/* The thief's house: a bed that saves, a hearth, and a cellar with a tunnel to each library. */
#pragma once

#include "library/visit.h"
#include "scene/scene.h"

typedef struct home {
    visit visit;
} home;

extern const scene home_scene;
