/* Shortest ways across the grid. */
#pragma once

#include "raycast/plan.h"

/* A set of cells, one bit each. */
typedef struct cells {
    uint32_t rows[PLAN_SIDE];
} cells;

static inline bool cells_hold(const cells *set, point cell) {
    return plan_holds(cell) && (set->rows[cell.y] >> cell.x & 1U) != 0;
}

static inline void cells_put(cells *set, point cell, bool held) {
    if (plan_holds(cell)) {
        set->rows[cell.y] = (set->rows[cell.y] & ~(1U << cell.x)) | (uint32_t)held << cell.x;
    }
}

cells cells_open(const plan *place);

/* The first step of a shortest way through open cells, if there is one and it has a step. Among
 * equally short ways the order is east, south, west, north. `from` itself need not be open. */
bool path_step(const cells *open, point from, point goal, facing *step);
