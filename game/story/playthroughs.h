/* The list of playthroughs, which the profile keeps. */
#pragma once

#include "scene/shelf.h"

/* As much of a playthrough as the title shows. */
typedef struct summary {
    bool used;
    uint8_t night, ending;
    int64_t bank;
    uint32_t ticks;
} summary;

typedef struct playthroughs {
    summary all[PLAYTHROUGHS];
    uint8_t current;
    uint8_t next; /* where play goes on when this demo ends; an unused one is a new game */
} playthroughs;

extern const rp_type playthroughs_type;
