#include "roulette/layout.h"

#include "ui/widgets.h"

enum {
    GRID_X = 103,
    GRID_Y = 170,
    CELL_WIDTH = 36,
    CELL_HEIGHT = 28,
    GRID_BOTTOM = GRID_Y + STREET_SIZE * CELL_HEIGHT,
    OUTSIDE_HEIGHT = 26,
    EDGE = 5, /* a line's target reaches this far to each side */
    OFF_COURSE_COST = 4,
};

const point picker_place = {5, 334};
const rect clear_button = {455, 334, 80, BUTTON_HEIGHT};
const rect spin_button = {539, 334, 96, BUTTON_HEIGHT};

rect number_cell(uint32_t number) {
    if (number == 0) {
        return (rect){GRID_X - CELL_WIDTH, GRID_Y, CELL_WIDTH, GRID_BOTTOM - GRID_Y};
    }
    const int32_t place = (int32_t)number - 1;
    return (rect){GRID_X + place / STREET_SIZE * CELL_WIDTH,
                  GRID_BOTTOM - (place % STREET_SIZE + 1) * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
}

rect even_money_box(bet_kind kind) {
    return (rect){GRID_X + (int32_t)(kind - BET_LOW) * 2 * CELL_WIDTH, GRID_BOTTOM + OUTSIDE_HEIGHT,
                  2 * CELL_WIDTH, OUTSIDE_HEIGHT};
}

/* A chip goes where the cells it covers meet, or under them for whole streets. */
static rect inside_target(bet placed) {
    const uint64_t plain = placed.numbers & ~UINT64_C(1);
    if (plain == 0) {
        return rect_inset(number_cell(0), EDGE);
    }
    const rect first = number_cell(lowest_number(plain));
    const rect last = number_cell(highest_number(plain));
    rect target = rect_inset(first, EDGE);
    if (plain != placed.numbers || last.x != first.x) {
        target.x = last.x - EDGE;
        target.width = 2 * EDGE;
    }
    if (last.y != first.y) {
        target.y = (first.y - last.y > CELL_HEIGHT ? GRID_BOTTOM : first.y) - EDGE;
        target.height = 2 * EDGE;
    }
    return target;
}

rect bet_target(uint32_t index) {
    const bet placed = bet_at(index);
    if (placed.kind < BET_DOZEN) {
        return inside_target(placed);
    }
    const rect first = number_cell(lowest_number(placed.numbers));
    if (placed.kind == BET_DOZEN) {
        return (rect){first.x, GRID_BOTTOM + EDGE, 4 * CELL_WIDTH, OUTSIDE_HEIGHT - EDGE};
    }
    if (placed.kind == BET_COLUMN) {
        return rect_moved(first, STREETS * CELL_WIDTH, 0);
    }
    return even_money_box(placed.kind);
}

int32_t bet_under(point at) {
    for (uint32_t i = 0; i < BET_COUNT; i++) {
        if (rect_holds(bet_target(i), at)) {
            return (int32_t)i;
        }
    }
    return NO_BET;
}

uint8_t bet_beside(uint8_t index, point direction) {
    const point from = rect_centre(bet_target(index));
    uint8_t nearest = index;
    int32_t least_cost = INT32_MAX;
    for (uint32_t i = 0; i < BET_COUNT; i++) {
        const rect target = bet_target(i);
        const point gap = {clamp(from.x, target.x, target.x + target.width - 1) - from.x,
                           clamp(from.y, target.y, target.y + target.height - 1) - from.y};
        const int32_t ahead = gap.x * direction.x + gap.y * direction.y;
        const int32_t aside = magnitude(gap.x * direction.y - gap.y * direction.x);
        if (ahead > 0 && ahead + OFF_COURSE_COST * aside < least_cost) {
            least_cost = ahead + OFF_COURSE_COST * aside;
            nearest = (uint8_t)i;
        }
    }
    return nearest;
}
