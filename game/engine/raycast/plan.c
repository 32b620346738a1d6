#include "raycast/plan.h"

facing plan_facing(const plan *place, point cell) {
    const uint8_t arrow = plan_letter(place->ground, cell, 1);
    return arrow == '>' ? EAST : arrow == '<' ? WEST : arrow == '^' ? NORTH : SOUTH;
}

bool plan_find(const plan *place, uint8_t mark, point *cell) {
    for (int32_t number = 0; number < PLAN_SIDE * PLAN_SIDE; number++) {
        if (plan_mark(place, cell_numbered(number)) == mark) {
            *cell = cell_numbered(number);
            return true;
        }
    }
    return false;
}
