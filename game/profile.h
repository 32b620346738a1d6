/* The save file: what one demo hands on to the next. */
#pragma once

#include "story/playthroughs.h"
#include "story/story.h"

typedef struct profile {
    int64_t bank;
    uint32_t rounds;
    uint8_t ending; /* of the last demo, as an rp_outcome */
    uint64_t luck;  /* the seed of the daily contracts; 0 until the first demo draws it */
    story story;
    playthroughs playthroughs;
    contract contracts[REGULAR_COUNT]; /* as in the world */
} profile;

extern const rp_key profile_key;
