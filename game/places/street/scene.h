/* The street's state. */
#pragma once

#include "street/walkers.h"
#include "town/stroll.h"

typedef struct street {
    stroll player;
    walker walkers[WALKERS];
} street;
