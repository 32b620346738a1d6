/* The picture of Clover slots. */
#pragma once

#include "scene/scene.h"

typedef enum clover_picture {
    CLOVER_GLADE,
    CLOVER_FACES,
    CLOVER_BLURS,
    CLOVER_ICONS,
    CLOVER_HALO,
    CLOVER_SPARK,
    CLOVER_KEEPER,
    CLOVER_COIN,
    CLOVER_RAINBOW,
} clover_picture;

extern const char *const clover_art[];

void clover_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic);
void clover_draw(canvas *screen, const void *state, const void *effects, const view *seen);
