/* A run of coin tosses, each staking all that the last one paid. */
#pragma once

#include <reprise/random.h>

typedef enum coin_side { COIN_HEADS, COIN_TAILS, COIN_SIDES } coin_side;

/* The table's limit, in wins in a row, and the run that contracts ask for. */
enum { LONGEST_RUN = 10, NOTABLE_RUN = 3 };

coin_side coin_toss(rp_random *random);

/* What a first stake has become after so many wins in a row, up to LONGEST_RUN. */
int64_t coin_pot(int64_t first_stake, uint32_t wins);
