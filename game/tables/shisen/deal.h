/* Dealing, a pair at a time, so that it can be spread over ticks.
 *
 * A solvable deal is a game played on blank tiles, in which each pair gets its faces as it leaves.
 * It cannot get stuck, since a blank tile always has a move: it sees the nearest tile in its row
 * or column, and if both are empty it can go along its row to any other tile's column. */
#pragma once

#include "shisen/game.h"

typedef struct shisen_dealer {
    shisen_board blanks; /* the tiles still to be named */
    uint16_t bag_count;
    uint8_t bag[MOST_CELLS]; /* their faces, in matching pairs */
    uint16_t face_count;
    uint8_t faces[MOST_CELLS]; /* the deal so far */
} shisen_dealer;

extern const rp_type shisen_dealer_type;

/* A deal that need not be solvable is complete at once, and leaves the bag empty. */
void shisen_begin_deal(shisen_dealer *dealer, shisen_options options, rp_random *random);

/* Names two more tiles from a bag that is not empty. The moves given solve the deal, in order. */
shisen_move shisen_deal_pair(shisen_dealer *dealer, rp_random *random);

/* Starts `game` on the finished deal. */
void shisen_end_deal(const shisen_dealer *dealer, shisen_options options, shisen_game *game);
