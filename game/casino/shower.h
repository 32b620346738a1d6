/* A shower of coins, for a scene's effects. */
#pragma once

#include "scene/scene.h"

enum { SHOWER_ROOM = 40 };

/* Where coins come from and how they fly. Speeds are in sixteenths of a pixel a tick. */
typedef struct spout {
    point mouth;
    int32_t spread; /* the greatest speed sideways */
    int32_t lift;   /* the greatest speed upwards */
    int32_t floor;  /* they bounce once at this height, and are then gone */
} spout;

typedef struct shower_coin {
    int16_t x, y; /* in sixteenths of a pixel */
    int16_t speed_x, speed_y;
    uint8_t turn;
    bool bounced;
} shower_coin;

typedef struct shower {
    uint8_t waiting; /* coins still in the spout */
    uint8_t delay;
    uint8_t count;
    shower_coin coins[SHOWER_ROOM];
} shower;

extern const rp_type shower_type;

/* Adds coins for a win of so many stakes. */
void shower_pour(shower *rain, int32_t stakes);

void shower_animate(shower *rain, const spout *from, rp_cosmetic *cosmetic);
void shower_draw(canvas *screen, const shower *rain, const animation *turning_coin);
