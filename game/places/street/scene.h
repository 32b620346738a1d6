/* The street's state. */
#ifndef STREET_SCENE_H
#define STREET_SCENE_H

#include "street/walkers.h"
#include "town/stroll.h"

typedef struct street {
    stroll player;
    walker walkers[WALKERS];
} street;

#endif
