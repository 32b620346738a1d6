/* Pools of light and shadow, worked out from a plan's lamps once, on arrival. */
#pragma once

#include "raycast/plan.h"

#include <reprise/fields.h>

/* Light is counted in sixteenths of a shade. At FULL_LIGHT, art looks as it was drawn. */
enum { LIGHT_STEP = 16, FULL_LIGHT = 12 * LIGHT_STEP, MOST_LIGHT = 15 * LIGHT_STEP };

enum { LIGHT_PITCH = CELL / 2, LIGHT_SIDE = PLAN_REACH / LIGHT_PITCH + 1 };

typedef struct lightmap {
    bool baked;
    uint8_t levels[LIGHT_SIDE * LIGHT_SIDE];
} lightmap;

extern const rp_type lightmap_type;

void light_bake(lightmap *light, const plan *place, int32_t ambient);

static inline int32_t light_at(const lightmap *light, point at) {
    const uint32_t x = (uint32_t)at.x % PLAN_REACH;
    const uint32_t y = (uint32_t)at.y % PLAN_REACH;
    const uint8_t *near = &light->levels[y / LIGHT_PITCH * LIGHT_SIDE + x / LIGHT_PITCH];
    const uint32_t east = x % LIGHT_PITCH;
    const uint32_t south = y % LIGHT_PITCH;
    const uint32_t upper = near[0] * (LIGHT_PITCH - east) + near[1] * east;
    const uint32_t lower = near[LIGHT_SIDE] * (LIGHT_PITCH - east) + near[LIGHT_SIDE + 1] * east;
    return (int32_t)((upper * (LIGHT_PITCH - south) + lower * south) / (LIGHT_PITCH * LIGHT_PITCH));
}
