#include "hall/paths.h"

#include "gfx/vectors.h"

/* Every step that a visitor takes asks for this. Few marks are open, so each is looked for in many
 * cells at once. */
cells cells_open(const plan *place) {
    uint8_t marks[PLAN_SIDE][PLAN_SIDE];
    for (int32_t y = 0; y < PLAN_SIDE; y++) {
        VECTOR_LOOP
        for (int32_t x = 0; x < PLAN_SIDE; x++) {
            marks[y][x] = plan_mark(place, (point){x, y});
        }
    }
    cells open = {0};
    for (size_t mark = 0; mark < LEGEND_SIZE; mark++) {
        for (int32_t y = 0; place->legend[mark].bulk == BULK_NONE && y < PLAN_SIDE; y++) {
            for (int32_t x = 0; x < PLAN_SIDE; x += LANES) {
                open.rows[y] |= bits_of(vector_at(&marks[y][x]) == (uint8_t)mark) << x;
            }
        }
    }
    return open;
}

/* Adds the open neighbours of every cell, a row at a time. Returns whether there were any. */
static bool spread(cells *reached, const cells *open) {
    uint32_t before[PLAN_SIDE + 2] = {0};
    for (size_t y = 0; y < PLAN_SIDE; y++) {
        before[y + 1] = reached->rows[y];
    }
    uint32_t added = 0;
    for (size_t y = 0; y < PLAN_SIDE; y++) {
        const uint32_t row = before[y + 1];
        reached->rows[y] = (row | row << 1 | row >> 1 | before[y] | before[y + 2]) & open->rows[y];
        added |= reached->rows[y] ^ row;
    }
    return added != 0;
}

/* A breadth-first search from the goal, which takes each whole wave at once. */
bool path_step(const cells *open, point from, point goal, facing *step) {
    if (from.x == goal.x && from.y == goal.y) {
        return false;
    }
    cells reached = {0};
    cells_put(&reached, goal, cells_hold(open, goal));
    do {
        for (int32_t way = 0; way < FACINGS; way++) {
            if (cells_hold(&reached, point_moved(from, (facing)way, 1))) {
                *step = (facing)way;
                return true;
            }
        }
    } while (spread(&reached, open));
    return false;
}
