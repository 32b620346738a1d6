/* European roulette: the wheel, the 157 bets and what they return. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { POCKETS = 37, STREETS = 12, STREET_SIZE = 3, BET_COUNT = 157 };

typedef enum bet_kind {
    BET_STRAIGHT,
    BET_SPLIT,
    BET_STREET,
    BET_TRIO,
    BET_CORNER,
    BET_FIRST_FOUR,
    BET_SIX_LINE,
    BET_DOZEN,
    BET_COLUMN,
    BET_LOW, /* from here on, in the order of the felt */
    BET_EVEN,
    BET_RED,
    BET_BLACK,
    BET_ODD,
    BET_HIGH,
} bet_kind;

typedef struct bet {
    bet_kind kind;
    uint64_t numbers; /* one bit a number that wins it */
} bet;

/* Clockwise from zero. */
extern const uint8_t wheel_order[POCKETS];

typedef enum pocket_colour { POCKET_GREEN, POCKET_RED, POCKET_BLACK } pocket_colour;

pocket_colour colour_of(uint32_t number);

/* Of a set that is not empty. */
uint32_t lowest_number(uint64_t numbers);
uint32_t highest_number(uint64_t numbers);

/* `index` is below BET_COUNT. The first 37 are the straight bets, by number. */
bet bet_at(uint32_t index);

bool bet_covers(bet placed, uint32_t number);

/* How many numbers it covers. */
int32_t bet_breadth(bet placed);

/* What one unit returns when the bet wins, the unit included. */
int32_t bet_odds(bet_kind kind);

/* `stakes` has an amount a bet. */
int64_t stakes_total(const int64_t *stakes);
int64_t stakes_return(const int64_t *stakes, uint32_t number);

/* The return on the luckiest number. */
int64_t stakes_best_return(const int64_t *stakes);
