/* The casino hall's state. */
#pragma once

#include "hall/crowd.h"
#include "hall/talk.h"

typedef struct hall {
    stroll player;
    talk talk;
    crowd crowd;
} hall;
