/* A game is a deal and the moves made on it. Any board of it is found by playing them again, so
 * undo needs no inverse of a slide or a fall. */
#pragma once

#include "shisen/rules.h"

enum {
    SIZE_COUNT = 6,
    RULE_SETS = 8,
    MOST_MOVES = MOST_CELLS / 2,
    LONGEST_GAME = 1000 * 60 * TICKS_A_SECOND - 1, /* the clock stops at 999:59 */
};

/* In columns and rows. */
extern const point shisen_sizes[SIZE_COUNT];

typedef struct shisen_options {
    uint8_t size;
    shisen_rules rules;
    bool solvable;
} shisen_options;

typedef struct shisen_game {
    shisen_options options;
    uint16_t face_count; /* 0 before the first deal */
    uint8_t faces[MOST_CELLS];
    uint8_t move_count;
    shisen_move moves[MOST_MOVES];
    uint8_t played; /* the moves after these were undone, and can be redone */
    uint32_t ticks;
    bool helped;  /* by a hint or an undo */
    bool counted; /* it has been cleared once, which stops the clock for good */
} shisen_game;

/* All that is kept between visits. */
typedef struct shisen_saved {
    shisen_options options; /* for the next deal */
    shisen_game game;
    uint32_t best_ticks[RULE_SETS * SIZE_COUNT]; /* 0 where there is no time yet */
} shisen_saved;

extern const rp_type shisen_saved_type;

static inline int32_t cells_of(shisen_options options) {
    return shisen_sizes[options.size].x * shisen_sizes[options.size].y;
}

static inline int32_t best_slot(shisen_options options) {
    const shisen_rules rules = options.rules;
    return (rules.gravity + 2 * rules.chinese + 4 * rules.sliding) * SIZE_COUNT + options.size;
}

static inline int32_t tiles_to_go(const shisen_game *game) {
    return game->face_count - 2 * game->played;
}

/* The board after so many of the game's moves. False if one of them is not legal. */
bool shisen_replay(const shisen_game *game, int32_t moves, shisen_board *board);

/* These keep `board` as the game's present board, and say whether anything was done. */
bool shisen_play(shisen_game *game, shisen_board *board, shisen_move move);
bool shisen_undo(shisen_game *game, shisen_board *board, int32_t moves);
bool shisen_redo(shisen_game *game, shisen_board *board);
