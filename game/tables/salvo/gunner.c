/* Each level scores every square, and the shot goes to one of the best at random. */
#include "salvo/gunner.h"

#include <string.h>

enum {
    ON_LATTICE = 1,
    BESIDE_HIT = 2,
    IN_LINE = 16,
    /* A berth through a hit is 2 to this power times likelier than one through open water. */
    HIT_SHIFT = 6,
    AIM_SHIFT = 5, /* and each shot already aimed at it takes most of that away */
};

typedef struct scores {
    uint64_t of[LARGEST_SIDE][LARGEST_SIDE];
} scores;

static bool burns(const chart *known, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && scenario_holds(&known->left, square_at(x, y)) &&
           squares_hold(&known->burning, square_at(x, y));
}

static uint64_t pull_of_hits(const chart *known, int32_t x, int32_t y) {
    static const point ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    uint64_t pull = 0;
    for (size_t i = 0; i < COUNT(ways); i++) {
        if (burns(known, x + ways[i].x, y + ways[i].y)) {
            pull += burns(known, x + 2 * ways[i].x, y + 2 * ways[i].y) ? IN_LINE : BESIDE_HIT;
        }
    }
    return pull;
}

/* Hunts on diagonals that the shortest ship cannot slip between, and follows up any hit. */
static void score_hunt(const chart *known, scores *worth) {
    int32_t shortest = 1;
    while (shortest < LONGEST_SHIP && known->left.counts[shortest - 1] == 0) {
        shortest++;
    }
    for (int32_t y = 0; y < known->left.height; y++) {
        for (int32_t x = 0; x < known->left.width; x++) {
            const uint64_t pull = pull_of_hits(known, x, y);
            worth->of[y][x] = pull > 0 ? pull : (x + y) % shortest == 0 ? ON_LATTICE : 0;
        }
    }
}

/* A row or a column, as running totals, so that a berth costs the same at any length. */
typedef struct lane {
    uint8_t blocked[LARGEST_SIDE + 1], hits[LARGEST_SIDE + 1], aims[LARGEST_SIDE + 1];
} lane;

/* A berth that this volley already probes is spent, unless it runs through a hit: then it is only
 * discounted, so that a salvo both spreads its search and finishes what it has found. */
static uint64_t berth_weight(const lane *totals, int32_t from, int32_t to) {
    const int32_t hits = totals->hits[to] - totals->hits[from];
    const int32_t aims = totals->aims[to] - totals->aims[from];
    if (totals->blocked[to] != totals->blocked[from]) {
        return 0;
    }
    return hits == 0 ? aims == 0 : UINT64_C(1) << (HIT_SHIFT * hits) >> (AIM_SHIFT * aims);
}

static void score_lane(const chart *known, const squares *aimed, ship whole, scores *worth) {
    lane totals = {{0}};
    for (int32_t i = 0; i < whole.length; i++) {
        const square at = ship_deck(whole, i);
        const bool hit = squares_hold(&known->burning, at);
        const bool blocked = squares_hold(&known->shelled, at) && !hit;
        totals.blocked[i + 1] = totals.blocked[i] + blocked;
        totals.hits[i + 1] = totals.hits[i] + hit;
        totals.aims[i + 1] = totals.aims[i] + squares_hold(aimed, at);
    }
    uint64_t changes[LARGEST_SIDE + 1] = {0}; /* they wrap, and their running sum does not */
    for (int32_t length = 1; length <= LONGEST_SHIP; length++) {
        const uint64_t ships = known->left.counts[length - 1];
        for (int32_t from = 0; ships > 0 && from + length <= whole.length; from++) {
            const uint64_t weight = ships * berth_weight(&totals, from, from + length);
            changes[from] += weight;
            changes[from + length] -= weight;
        }
    }
    uint64_t sum = 0;
    for (int32_t i = 0; i < whole.length; i++) {
        const square at = ship_deck(whole, i);
        sum += changes[i];
        worth->of[at.y][at.x] += sum;
    }
}

/* Counts the ways in which the ships afloat could lie over each square. */
static void score_density(const chart *known, const squares *aimed, scores *worth) {
    for (uint8_t y = 0; y < known->left.height; y++) {
        score_lane(known, aimed, (ship){{0, y}, known->left.width, false}, worth);
    }
    for (uint8_t x = 0; x < known->left.width; x++) {
        score_lane(known, aimed, (ship){{x, 0}, known->left.height, true}, worth);
    }
}

static square pick_best(const chart *known, const squares *aimed, const scores *worth,
                        rp_random *random) {
    square ties[LARGEST_SIDE * LARGEST_SIDE];
    uint32_t tie_count = 0;
    uint64_t best = 0;
    ties[0] = (square){0};
    for (int32_t y = 0; y < known->left.height; y++) {
        const uint64_t spent = known->shelled.rows[y] | aimed->rows[y];
        for (int32_t x = 0; x < known->left.width; x++) {
            if ((spent >> x & 1U) == 0 && worth->of[y][x] >= best) {
                tie_count = worth->of[y][x] > best ? 0 : tie_count;
                best = worth->of[y][x];
                ties[tie_count++] = square_at(x, y);
            }
        }
    }
    return ties[rp_random_below(random, tie_count)];
}

void gunner_aim(gunner level, const chart *known, volley *aimed, rp_random *random) {
    squares marked = {{0}};
    for (int32_t i = 0; i < aimed->count; i++) {
        squares_add(&marked, aimed->shots[i]);
    }
    scores worth;
    memset(worth.of, 0, known->left.height * sizeof worth.of[0]);
    if (level == GUNNER_HUNTER) {
        score_hunt(known, &worth);
    } else if (level == GUNNER_DENSITY) {
        score_density(known, &marked, &worth);
    }
    aimed->shots[aimed->count++] = pick_best(known, &marked, &worth, random);
}
