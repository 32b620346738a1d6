/* Slots 777: three strips of twenty equally likely stops, and what the line pays. */
#pragma once

#include <reprise/random.h>

enum { SLOTS_REELS = 3, SLOTS_STOPS = 20 };

typedef enum slots_symbol { CHERRY, LEMON, PLUM, BELL, BAR, SEVEN, SLOTS_SYMBOLS } slots_symbol;

/* From the best down. A line takes the first that it earns. */
typedef enum slots_prize {
    THREE_SEVENS,
    THREE_BARS,
    THREE_BELLS,
    THREE_CHERRIES,
    THREE_PLUMS,
    TWO_SEVENS,
    THREE_LEMONS,
    TWO_CHERRIES,
    FIRST_CHERRY,
    NO_PRIZE,
} slots_prize;

typedef struct slots_award {
    slots_symbol symbol;
    int32_t needed; /* two may be on any reels, but one must be on the first */
    int32_t stakes; /* paid, the player's own included */
} slots_award;

extern const uint8_t slots_strips[SLOTS_REELS][SLOTS_STOPS];
extern const slots_award slots_awards[NO_PRIZE + 1];

/* `stops` has the place on each strip that is on the line. */
void slots_roll(uint8_t *stops, rp_random *random);
slots_symbol slots_shown(const uint8_t *stops, size_t reel);
slots_prize slots_prize_for(const uint8_t *stops);
