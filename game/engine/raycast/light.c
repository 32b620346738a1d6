#include "raycast/light.h"

enum { SAMPLES_A_CELL = CELL / LIGHT_PITCH, BRIGHTEST_POOL = FULL_LIGHT + 2 * LIGHT_STEP };

static const rp_field lightmap_fields[] = {RP_FIELD(lightmap, baked), RP_ARRAY(lightmap, levels)};
const rp_type lightmap_type = RP_TYPE(lightmap, lightmap_fields);

static void shed(lightmap *light, point cell, const cell_kind *lamp) {
    const point centre = {cell.x * SAMPLES_A_CELL + 1, cell.y * SAMPLES_A_CELL + 1};
    const int32_t reach = lamp->reach * SAMPLES_A_CELL;
    for (int32_t y = most(centre.y - reach, 0); y < least(centre.y + reach, LIGHT_SIDE); y++) {
        for (int32_t x = most(centre.x - reach, 0); x < least(centre.x + reach, LIGHT_SIDE); x++) {
            const int32_t out =
                progress((int32_t)distance_squared((point){x, y}, centre), reach * reach);
            uint8_t *level = &light->levels[y * LIGHT_SIDE + x];
            *level =
                (uint8_t)clamp(*level + scaled(lamp->glow, ease_in(UNIT - out)), 0, BRIGHTEST_POOL);
        }
    }
}

void light_bake(lightmap *light, const plan *place, int32_t ambient) {
    for (size_t i = 0; i < COUNT(light->levels); i++) {
        light->levels[i] = (uint8_t)ambient;
    }
    /* Shadows go last, so that they show even in the brightest pool. */
    for (int32_t direction = 1; direction >= -1; direction -= 2) {
        for (int32_t number = 0; number < PLAN_SIDE * PLAN_SIDE; number++) {
            const point cell = cell_numbered(number);
            const cell_kind *sources[] = {plan_kind(place, cell), plan_overhead(place, cell)};
            for (size_t i = 0; i < COUNT(sources); i++) {
                if (sign(sources[i]->glow) == direction) {
                    shed(light, cell, sources[i]);
                }
            }
        }
    }
    light->baked = true;
}
