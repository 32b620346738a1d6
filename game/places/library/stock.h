/* What a library holds, and its file. */
#pragma once

#include "library/traces.h"
#include "story/story.h"

#include <reprise/game.h>

enum { MOST_LADDERS = 4, MOST_INKWELLS = 6, COLOUR_COUNT = 4, EMBLEM_COUNT = 3 };

/* In pixels of the map. */
typedef struct spot {
    int16_t x, y;
} spot;

/* A thing in the thief's hands is still listed where he took it. So whenever a visit is cut short,
 * everything has exactly one place. */
typedef struct stock {
    cell ladders[MOST_LADDERS];
    uint8_t ladder_count;
    spot inkwells[MOST_INKWELLS];
    uint8_t inkwell_count;
    bool gone[BOOK_COUNT];
    int8_t wanted;
    uint8_t edition; /* which cover stands on which shelf */
    bool rare_gone;
    uint32_t deliveries; /* the story's count, when the shelves were last filled */
} stock;

typedef struct library_file {
    stock stock;
    traces traces;
} library_file;

extern const rp_type stock_type;
extern const rp_key *const library_keys[LIBRARY_COUNT];

/* No two books of a library have the same. */
typedef struct cover {
    uint8_t colour, emblem;
} cover;

cover stock_cover(const stock *held, int32_t book);

/* Puts the ladders and inkwells where the map has them. */
void stock_tidy(stock *held, const map *plan);

/* Orders one of the books that are left. If none is, a new edition fills the shelves first. */
void stock_order(stock *held, rp_random *random);

/* Fills the shelves with a new edition, and brings the rare book back. */
void stock_deliver(stock *held);

/* These take the rare book and the ledger too. */
bool stock_has(const stock *held, int32_t book);
prize stock_prize(const stock *held, int32_t book);
int32_t stock_price(const stock *held, place where, int32_t book);
