/* The roulette table's picture. */
#pragma once

#include "roulette/camera.h"
#include "roulette/effects.h"
#include "roulette/scene.h"

/* Art that the camera sees in two sizes has its close-up next after it. */
typedef enum roulette_sheet {
    ART_TABLE,
    ART_TABLE_CLOSE,
    ART_BODY,
    ART_BODY_CLOSE,
    ART_FACE,
    ART_FACE_CLOSE,
    ART_TURRET,
    ART_TURRET_CLOSE,
    ART_BALL,
    ART_BALL_CLOSE,
    ART_ROTOR,
    ART_MEDAL,
    ART_COIN,
    ART_RAIL,
} roulette_sheet;

extern const char *const roulette_art[];

/* All that one frame is drawn from. */
typedef struct sight {
    const roulette *table;
    const roulette_effects *shown;
    const view *seen;
    camera lens;
} sight;

void roulette_draw(canvas *screen, const void *state, const void *effects, const view *seen);

/* Its parts, from the back. */
void roulette_draw_felt(canvas *screen, const sight *now);
void roulette_draw_wheel(canvas *screen, const sight *now);
void roulette_draw_croupier(canvas *screen, const sight *now);
