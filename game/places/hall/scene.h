/* The casino hall's state. */
#ifndef HALL_SCENE_H
#define HALL_SCENE_H

#include "hall/crowd.h"
#include "hall/talk.h"

typedef struct hall {
    stroll player;
    talk talk;
    crowd crowd;
} hall;

#endif
