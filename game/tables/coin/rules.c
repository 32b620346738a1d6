#include "coin/rules.h"

coin_side coin_toss(rp_random *random) {
    return (coin_side)rp_random_below(random, COIN_SIDES);
}

int64_t coin_pot(int64_t first_stake, uint32_t wins) {
    return first_stake * (INT64_C(1) << wins);
}
