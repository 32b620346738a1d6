/* The one move finder. Play, hints, dead ends and dealing all ask it. */
#pragma once

#include "shisen/board.h"

enum { MOST_LINES = 3, MOST_ROUTES = 2 };

/* A legal move, and the way from its first tile to its second. A slide is the first line. */
typedef struct shisen_route {
    shisen_move move;
    int32_t lines;
    point corners[MOST_LINES + 1]; /* both ends too; they may lie just outside the board */
} shisen_route;

/* Gives the number of ways to take two cells, picked in that order. There are two only when two
 * slides would work, the one along the row first. A path without a slide is a shortest one. */
int32_t shisen_find_routes(const shisen_board *board, int32_t first, int32_t second,
                           shisen_route found[MOST_ROUTES]);

/* Whether the move is legal, and if so its route. */
bool shisen_trace(const shisen_board *board, shisen_move move, shisen_route *route);

/* The first legal move whose first tile is at `start` or after it, going round the board. */
bool shisen_find_any(const shisen_board *board, int32_t start, shisen_move *found);

/* Makes the move, if it is legal. */
bool shisen_make_move(shisen_board *board, shisen_move move);
