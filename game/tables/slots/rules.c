#include "slots/rules.h"

// clang-format off
const uint8_t slots_strips[SLOTS_REELS][SLOTS_STOPS] = {
    {SEVEN, LEMON, PLUM,  CHERRY, BELL,  LEMON,  BAR,   PLUM,  LEMON,  CHERRY,
     BELL,  SEVEN, LEMON, PLUM,   BAR,   CHERRY, LEMON, BELL,  PLUM,   LEMON},
    {SEVEN, PLUM,  LEMON, BAR,    PLUM,  CHERRY, BELL,  LEMON, PLUM,   BAR,
     LEMON, BELL,  PLUM,  CHERRY, LEMON, BAR,    PLUM,  LEMON, CHERRY, BELL},
    {SEVEN, BELL,  LEMON, PLUM,   LEMON, CHERRY, BELL,  LEMON, BAR,    PLUM,
     LEMON, BELL,  LEMON, CHERRY, PLUM,  LEMON,  BAR,   BELL,  LEMON,  PLUM},
};
// clang-format on

const slots_award slots_awards[NO_PRIZE + 1] = {
    [THREE_SEVENS] = {SEVEN, 3, 777}, [THREE_BARS] = {BAR, 3, 50},
    [THREE_BELLS] = {BELL, 3, 20},    [THREE_CHERRIES] = {CHERRY, 3, 15},
    [THREE_PLUMS] = {PLUM, 3, 10},    [TWO_SEVENS] = {SEVEN, 2, 7},
    [THREE_LEMONS] = {LEMON, 3, 5},   [TWO_CHERRIES] = {CHERRY, 2, 3},
    [FIRST_CHERRY] = {CHERRY, 1, 1},
};

void slots_roll(uint8_t *stops, rp_random *random) {
    for (size_t reel = 0; reel < SLOTS_REELS; reel++) {
        stops[reel] = (uint8_t)rp_random_below(random, SLOTS_STOPS);
    }
}

slots_symbol slots_shown(const uint8_t *stops, size_t reel) {
    return (slots_symbol)slots_strips[reel][stops[reel]];
}

static bool earns(const uint8_t *stops, slots_award award) {
    const size_t counted_reels = award.needed == 1 ? 1 : SLOTS_REELS;
    int32_t found = 0;
    for (size_t reel = 0; reel < counted_reels; reel++) {
        found += slots_shown(stops, reel) == award.symbol;
    }
    return found >= award.needed;
}

slots_prize slots_prize_for(const uint8_t *stops) {
    slots_prize prize = THREE_SEVENS;
    while (prize < NO_PRIZE && !earns(stops, slots_awards[prize])) {
        prize++;
    }
    return prize;
}
