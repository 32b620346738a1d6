/* Burrow, a game so small that a test can work out what it must have saved.
 *
 * Each `dig` finds one coin. `stash` writes the coins to the pantry, and `sleep` saves. Every
 * ending writes them to the profile and the ledger, and every start reads the map, which nothing
 * writes. */
#ifndef BURROW_GAME_H
#define BURROW_GAME_H

#include <reprise/game.h>

enum { BURROW_TICK_RATE = 10 };
enum { DIG, STASH, SLEEP, COLLAPSE };
enum { PROFILE, LEDGER, PANTRY, MAP };

/* The state, and the value of every key. */
typedef struct hoard {
    uint32_t coins;
    uint32_t age;
} hoard;

extern const rp_type hoard_type;
extern const rp_game burrow;

/* Called as each tick begins, if it is set. */
extern void (*burrow_on_tick)(void);

#endif
