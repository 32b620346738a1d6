/* A board of tiles, and what a move does to it. Whether a move is legal is for rules.h to say. */
#pragma once

#include "scene/fixed.h"
#include "shisen/tiles.h"

enum { MOST_COLUMNS = 30, MOST_ROWS = 16, MOST_CELLS = MOST_COLUMNS * MOST_ROWS, NO_CELL = -1 };

typedef struct shisen_rules {
    bool gravity, chinese, sliding;
} shisen_rules;

typedef struct shisen_tile {
    uint16_t home; /* the cell it was dealt to, which tells it from its twins */
    uint8_t face;
} shisen_tile;

typedef struct shisen_board {
    shisen_rules rules;
    uint8_t columns, rows;
    uint16_t cell_count;
    shisen_tile cells[MOST_CELLS]; /* row by row from the top */
} shisen_board;

typedef enum shisen_slide { SLIDE_NONE, SLIDE_ALONG_ROW, SLIDE_ALONG_COLUMN } shisen_slide;

/* Two cells in the order picked. A slide ends in line with the second, so it needs no distance. */
typedef struct shisen_move {
    uint16_t first, second;
    uint8_t slide;
} shisen_move;

extern const rp_type shisen_rules_type, shisen_board_type, shisen_move_type;

static inline point place_of(const shisen_board *board, int32_t cell) {
    return (point){cell % board->columns, cell / board->columns};
}

static inline int32_t cell_at(const shisen_board *board, point place) {
    return place.y * board->columns + place.x;
}

static inline bool on_board(const shisen_board *board, point place) {
    return rect_holds((rect){0, 0, board->columns, board->rows}, place);
}

static inline bool has_tile(const shisen_board *board, point place) {
    return on_board(board, place) && board->cells[cell_at(board, place)].face != NO_TILE;
}

static inline bool same_place(point a, point b) {
    return a.x == b.x && a.y == b.y;
}

static inline int32_t steps_apart(point a, point b) {
    return magnitude(a.x - b.x) + magnitude(a.y - b.y);
}

static inline point heading(point from, point to) {
    return (point){sign(to.x - from.x), sign(to.y - from.y)};
}

static inline point stepped(point from, point step, int32_t steps) {
    return (point){from.x + step.x * steps, from.y + step.y * steps};
}

void shisen_lay_out(shisen_board *board, shisen_rules rules, point size, const uint8_t *faces);
int32_t shisen_tiles_left(const shisen_board *board);
bool shisen_boards_equal(const shisen_board *a, const shisen_board *b);

/* Where the first tile is once it has slid. */
point shisen_landing(const shisen_board *board, shisen_move move);

/* How many tiles a slide moves: the first, and the unbroken run ahead of it. */
int32_t shisen_run_length(const shisen_board *board, shisen_move move);

/* The three parts of a legal move, in order. */
void shisen_push(shisen_board *board, shisen_move move);
void shisen_take_pair(shisen_board *board, shisen_move move);
void shisen_let_fall(shisen_board *board);
