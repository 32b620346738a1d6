/* The picture of Slots 777. */
#pragma once

#include "scene/scene.h"

typedef enum slots_picture {
    SLOTS_ROOM,
    SLOTS_FACES,
    SLOTS_BLURS,
    SLOTS_ICONS,
    SLOTS_OWL,
    SLOTS_KNOB,
    SLOTS_BULB,
    SLOTS_COIN,
    SLOTS_TRAY,
    SLOTS_SIGN,
} slots_picture;

extern const char *const slots_art[];

void slots_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic);
void slots_draw(canvas *screen, const void *state, const void *effects, const view *seen);
