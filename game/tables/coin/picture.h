#pragma once

#include "coin/scene.h"

enum { ART_BOOTH, ART_COIN, ART_TOKEN, ART_THUMB, ART_MAGPIE, ART_BULB, ART_SPARKLE };

extern const char *const coin_art[];

void coin_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic);
void coin_draw(canvas *screen, const void *state, const void *effects, const view *seen);

/* The ladder of winnings, the last tosses, the result and the controls. */
void coin_draw_boards(canvas *screen, const coin *table, const view *seen);
