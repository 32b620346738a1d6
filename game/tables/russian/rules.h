/* One match of Russian roulette, with no clock, money or picture. */
#pragma once

#include <reprise/random.h>

enum { CHAMBERS = 6, MOST_CARTRIDGES = 3, MOST_OPPONENTS = 3 };

/* In the order that the revolver goes round. */
typedef enum seat { SEAT_PLAYER, SEAT_LEFT, SEAT_MIDDLE, SEAT_RIGHT, SEATS } seat;

typedef struct cylinder {
    bool live[CHAMBERS];
    uint8_t next;  /* the chamber that the hammer falls on */
    uint8_t tried; /* since the spin */
} cylinder;

typedef struct bout {
    uint8_t opponents, cartridges;
    uint8_t turn;
    cylinder cylinder;
    uint8_t fallen[MOST_OPPONENTS]; /* seats, in the order they were lost */
    uint8_t fallen_count;
} bout;

extern const rp_type bout_type;

/* Makes a bout that has not begun. A count that the table does not offer changes nothing. */
bool bout_arrange(bout *game, int32_t opponents, int32_t cartridges);

/* Loads, spins, and draws lots for the first turn, which gives every seat the same chance. */
void bout_begin(bout *game, rp_random *random);

/* The seat whose turn it is pulls the trigger. Gives whether that seat is lost. */
bool bout_pull(bout *game);

/* Hands the revolver to the next seat that is taken. */
void bout_pass(bout *game);

/* Loads and spins. */
void bout_reload(bout *game, rp_random *random);

int32_t bout_cartridges_left(const bout *game);
bool bout_seats(const bout *game, seat place);
bool bout_is_won(const bout *game);
int64_t bout_pool(const bout *game, int64_t stake);
