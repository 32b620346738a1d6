/* The four places that the thief walks in, as grids of marks from maps/. */
#pragma once

#include "scene/fixed.h"

#include <reprise/fields.h>

enum {
    TILE = 20,
    ROOM_COLUMNS = 32, /* a room is one screen */
    ROOM_ROWS = 17,
    ROOM_WIDTH = ROOM_COLUMNS * TILE,
    ROOM_HEIGHT = ROOM_ROWS * TILE,
    MOST_ROOMS = 4,
};

/* Whatever moves is measured in hundredths of a pixel. */
enum {
    FINE = 100,
    FINE_TILE = TILE * FINE,
    FARTHEST_X = MOST_ROOMS * ROOM_WIDTH * FINE,
    FARTHEST_Y = MOST_ROOMS * ROOM_HEIGHT * FINE,
};

typedef enum place {
    PLACE_ABBEY,
    PLACE_MANOR,
    PLACE_TOWER,
    PLACE_HOME,
    LIBRARY_COUNT = PLACE_HOME,
} place;

extern const char *const place_names[];

/* Books and candles are lettered and numbered, so that a save survives a change to its map.
 * Any other capital is furniture, which only library_draw.c knows. */
typedef enum mark {
    MARK_AIR = '.',
    MARK_WALL = '#',
    MARK_SHELF = '=', /* holds from above only */
    MARK_ROPE = 'H',
    MARK_HATCH = '+', /* a shelf that a rope passes through */
    MARK_BED = 'B',
    MARK_DESK = 'E', /* at home */
    MARK_BOOKCASE = '%',
    MARK_FIRST_BOOK = 'a',
    MARK_FIRST_CANDLE = '0',
    MARK_HEARTH = 'F',
    MARK_BELL = 'R',
    MARK_STREET_DOOR = 'D',
    MARK_FIRST_TUNNEL = 'X', /* then Y and Z: one a library, the same at both ends */
    MARK_LADDER = 'L',
    MARK_INKWELL = '*',
    MARK_OWL = 'O',
} mark;

enum { BOOK_COUNT = 12, CANDLE_COUNT = 10, HEARTH = CANDLE_COUNT, FIRE_COUNT, NONE = -1 };

typedef struct cell {
    int16_t column, row;
} cell;

extern const rp_type cell_type;

typedef struct map {
    const char *const *lines;
    int32_t columns, rows;
} map;

const map *map_of(place where);

/* Beyond the edges all is wall. */
static inline uint8_t map_at(const map *plan, int32_t column, int32_t row) {
    const bool inside = column >= 0 && column < plan->columns && row >= 0 && row < plan->rows;
    return inside ? (uint8_t)plan->lines[row][column] : MARK_WALL;
}

/* Whether the top of this cell can be stood on. */
static inline bool map_is_floor(const map *plan, int32_t column, int32_t row) {
    const uint8_t here = map_at(plan, column, row);
    return (here == MARK_WALL || here == MARK_SHELF || here == MARK_HATCH || here == MARK_BED) &&
           map_at(plan, column, row - 1) != MARK_WALL;
}

/* Lists up to `room` cells that bear the mark, in reading order, and gives their number. */
uint8_t map_find(const map *plan, uint8_t wanted, cell *found, uint8_t room);

/* Rooms are numbered in reading order. Both take a cell's column and row. */
int32_t map_room(const map *plan, point at);
point room_corner(point at);

/* The cell that holds a fine position. */
static inline point cell_at(point fine) {
    return (point){fine.x / FINE_TILE, fine.y / FINE_TILE};
}

/* The middle of a cell's lower edge, in pixels: where things in it stand. */
static inline point foot_of(int32_t column, int32_t row) {
    return (point){column * TILE + TILE / 2, (row + 1) * TILE};
}

static inline point in_pixels(point fine) {
    return (point){fine.x / FINE, fine.y / FINE};
}

static inline point in_fine(point pixels) {
    return (point){pixels.x * FINE, pixels.y * FINE};
}

static inline bool is_within(point a, point b, int32_t distance) {
    const int64_t x = a.x - b.x;
    const int64_t y = a.y - b.y;
    return x * x + y * y <= (int64_t)distance * distance;
}

/* These give which of its kind a mark is, or NONE. */
static inline int32_t in_series(uint8_t found, uint8_t first, int32_t count) {
    return found >= first && found < first + count ? found - first : NONE;
}

static inline int32_t mark_book(uint8_t found) {
    return in_series(found, MARK_FIRST_BOOK, BOOK_COUNT);
}

static inline int32_t mark_fire(uint8_t found) {
    return found == MARK_HEARTH ? HEARTH : in_series(found, MARK_FIRST_CANDLE, CANDLE_COUNT);
}

static inline int32_t mark_tunnel(uint8_t found) {
    return in_series(found, MARK_FIRST_TUNNEL, LIBRARY_COUNT);
}
