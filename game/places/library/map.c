#include "library/map.h"

const char *const place_names[] = {"abbey", "manor",       "tower",  "home", "crypt",
                                   "attic", "hidden_room", "stacks", NULL};

static const rp_field cell_fields[] = {
    RP_FIELD(cell, column, .max = MOST_ROOMS * ROOM_COLUMNS - 1),
    RP_FIELD(cell, row, .max = MOST_ROOMS * ROOM_ROWS - 1),
};
const rp_type cell_type = RP_TYPE(cell, cell_fields);

static const char *const abbey_lines[] = {
#include "abbey.inc"
};
static const char *const manor_lines[] = {
#include "manor.inc"
};
static const char *const tower_lines[] = {
#include "tower.inc"
};
static const char *const home_lines[] = {
#include "home.inc"
};
static const char *const crypt_lines[] = {
#include "crypt.inc"
};
static const char *const attic_lines[] = {
#include "attic.inc"
};
static const char *const hidden_room_lines[] = {
#include "hidden_room.inc"
};
static const char *const stacks_lines[] = {
#include "stacks.inc"
};

static const map maps[] = {
    [PLACE_ABBEY] = {abbey_lines, 4 * ROOM_COLUMNS, COUNT(abbey_lines)},
    [PLACE_MANOR] = {manor_lines, 2 * ROOM_COLUMNS, COUNT(manor_lines)},
    [PLACE_TOWER] = {tower_lines, ROOM_COLUMNS, COUNT(tower_lines)},
    [PLACE_HOME] = {home_lines, ROOM_COLUMNS, COUNT(home_lines)},
    [PLACE_CRYPT] = {crypt_lines, 2 * ROOM_COLUMNS, COUNT(crypt_lines), true},
    [PLACE_ATTIC] = {attic_lines, 2 * ROOM_COLUMNS, COUNT(attic_lines), true},
    [PLACE_HIDDEN_ROOM] = {hidden_room_lines, ROOM_COLUMNS, COUNT(hidden_room_lines), true},
    [PLACE_STACKS] = {stacks_lines, 2 * ROOM_COLUMNS, COUNT(stacks_lines), true},
};

const map *map_of(place where) {
    return &maps[where];
}

uint8_t map_find(const map *plan, uint8_t wanted, cell *found, uint8_t room) {
    uint8_t count = 0;
    for (int32_t row = 0; row < plan->rows; row++) {
        for (int32_t column = 0; column < plan->columns && count < room; column++) {
            if ((uint8_t)plan->lines[row][column] == wanted) {
                found[count++] = (cell){(int16_t)column, (int16_t)row};
            }
        }
    }
    return count;
}

bool map_has_view(const map *plan, point from, point to) {
    enum { STEPS = 24 }; /* enough not to step over a wall */
    for (int32_t step = 1; step < STEPS; step++) {
        const point at = cell_at(point_between(from, to, progress(step, STEPS)));
        if (map_at(plan, at.x, at.y) == MARK_WALL) {
            return false;
        }
    }
    return true;
}

int32_t map_room(const map *plan, point at) {
    const int32_t column = clamp(at.x, 0, plan->columns - 1);
    const int32_t row = clamp(at.y, 0, plan->rows - 1);
    return row / ROOM_ROWS * (plan->columns / ROOM_COLUMNS) + column / ROOM_COLUMNS;
}

point room_corner(point at) {
    return (point){at.x - at.x % ROOM_COLUMNS, at.y - at.y % ROOM_ROWS};
}
