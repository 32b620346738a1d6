/* The tiles: their faces, which of them match, and which go into a deal. */
#pragma once

#include <reprise/random.h>

/* The first face of each family, in the order of the sheets. */
enum {
    NO_TILE,
    CIRCLES,
    BAMBOOS = CIRCLES + 9,
    CHARACTERS = BAMBOOS + 9,
    WINDS = CHARACTERS + 9,
    DRAGONS = WINDS + 4,
    FLOWERS = DRAGONS + 3,
    SEASONS = FLOWERS + 4,
    LAST_FACE = SEASONS + 3,
};

static inline bool is_bonus(uint8_t face) {
    return face >= FLOWERS;
}

static inline bool faces_match(uint8_t a, uint8_t b, bool chinese) {
    const bool same_bonus = is_bonus(a) && is_bonus(b) && (a < SEASONS) == (b < SEASONS);
    return a != NO_TILE && (a == b || (chinese && same_bonus));
}

/* Gives `count` faces, a multiple of four, as matching pairs in a random order. They are whole
 * sets of 144 and then random fours from one more. */
void shisen_fill_bag(uint8_t *bag, uint32_t count, bool chinese, rp_random *random);

/* Shuffles `count` bytes, keeping each `group` of them together. */
void shisen_shuffle(uint8_t *bytes, uint32_t count, uint32_t group, rp_random *random);
