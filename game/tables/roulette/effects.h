/* What moves at the table without being part of the game. */
#pragma once

#include "casino/figures.h"
#include "scene/scene.h"

enum { REACH_TICKS = 8, MOST_COINS = 40, COIN_TICKS = 110 };

/* Thrown from the wheel's centre by a win. Speeds are in sixteenths of a pixel a tick. */
typedef struct coin {
    int8_t speed_x, speed_y;
    uint8_t delay;
} coin;

typedef struct roulette_effects {
    uint8_t clock;     /* wraps */
    uint8_t camera;    /* ticks along its move */
    eyes eyes;         /* the croupier's */
    uint8_t reach;     /* how far the croupier's hand is on its way to the wheel */
    uint8_t chip_fall; /* the pile under the cursor is this high above the felt */
    coin coins[MOST_COINS];
    uint8_t coin_count;
} roulette_effects;

void roulette_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic);
