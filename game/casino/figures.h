/* What the people at every table share: eyes that blink, and speech bubbles. */
#pragma once

#include "scene/scene.h"

/* For a scene's effects. */
typedef struct eyes {
    uint8_t until_open; /* they are shut for the last few ticks of this */
} eyes;

extern const rp_type eyes_type;

void eyes_animate(eyes *pair, rp_cosmetic *cosmetic);
bool eyes_are_shut(eyes pair);

typedef struct bubble {
    point tip;     /* of its tail, which points down at the speaker */
    int32_t side;  /* 1 if it lies to the right of that, and -1 to the left */
    int32_t width; /* at which the text wraps */
} bubble;

void bubble_draw(canvas *screen, bubble place, const char *text);
