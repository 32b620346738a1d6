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

/* How the score changes from one square of a lane to the next, and how that change itself does.
 * They wrap, and their running sums do not. */
typedef struct profile {
    uint64_t changes[LARGEST_SIDE + 2], bends[LARGEST_SIDE + 2];
} profile;

/* A berth through a hit is only discounted for the shots that this volley aims at it, so that a
 * salvo finishes what it has found. */
static void score_hits(const chart *known, const squares *aimed, ship whole, profile *score) {
    lane totals = {{0}};
    for (int32_t i = 0; i < whole.length; i++) {
        const square at = ship_deck(whole, i);
        const bool hit = squares_hold(&known->burning, at);
        const bool blocked = squares_hold(&known->shelled, at) && !hit;
        totals.blocked[i + 1] = totals.blocked[i] + blocked;
        totals.hits[i + 1] = totals.hits[i] + hit;
        totals.aims[i + 1] = totals.aims[i] + squares_hold(aimed, at);
    }
    for (int32_t length = 1; length <= LONGEST_SHIP; length++) {
        const uint64_t ships = known->left.counts[length - 1];
        for (int32_t from = 0, to = length; ships > 0 && to <= whole.length; from++, to++) {
            const int32_t hits = totals.hits[to] - totals.hits[from];
            if (hits > 0 && totals.blocked[to] == totals.blocked[from]) {
                const int32_t aims = totals.aims[to] - totals.aims[from];
                const uint64_t weight = UINT64_C(1) << (HIT_SHIFT * hits) >> (AIM_SHIFT * aims);
                score->changes[from] += ships * weight;
                score->changes[to] -= ships * weight;
            }
        }
    }
}

/* Every berth within a stretch of open water, which ends before `to`. */
static void score_open_water(const chart *known, int32_t from, int32_t to, profile *score) {
    for (int32_t length = 1; length <= least(LONGEST_SHIP, to - from); length++) {
        const uint64_t ships = known->left.counts[length - 1];
        score->bends[from] += ships;
        score->bends[from + length] -= ships;
        score->bends[to - length + 1] -= ships;
        score->bends[to + 1] += ships;
    }
}

/* Water that this volley already probes is `spent` too, so that a salvo spreads its search. */
static void score_lane(const chart *known, const squares *aimed, const squares *spent, ship whole,
                       scores *worth) {
    profile score = {{0}};
    int32_t open_from = 0;
    bool has_hit = false;
    for (int32_t i = 0; i < whole.length; i++) {
        if (squares_hold(spent, ship_deck(whole, i))) {
            has_hit = has_hit || squares_hold(&known->burning, ship_deck(whole, i));
            score_open_water(known, open_from, i, &score);
            open_from = i + 1;
        }
    }
    score_open_water(known, open_from, whole.length, &score);
    if (has_hit) {
        score_hits(known, aimed, whole, &score);
    }
    uint64_t slope = 0;
    uint64_t sum = 0;
    for (int32_t i = 0; i < whole.length; i++) {
        const square at = ship_deck(whole, i);
        slope += score.bends[i];
        sum += slope + score.changes[i];
        worth->of[at.y][at.x] += sum;
    }
}

/* Counts the ways in which the ships afloat could lie over each square. */
static void score_density(const chart *known, const squares *aimed, scores *worth) {
    squares spent;
    for (int32_t y = 0; y < LARGEST_SIDE; y++) {
        spent.rows[y] = known->shelled.rows[y] | aimed->rows[y];
    }
    for (uint8_t y = 0; y < known->left.height; y++) {
        score_lane(known, aimed, &spent, (ship){{0, y}, known->left.width, false}, worth);
    }
    for (uint8_t x = 0; x < known->left.width; x++) {
        score_lane(known, aimed, &spent, (ship){{x, 0}, known->left.height, true}, worth);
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

/* What pick_best gives when all squares tie, but counted by rows. */
static square pick_any(const chart *known, const squares *aimed, rp_random *random) {
    const uint64_t whole_row = UINT64_MAX >> (LARGEST_SIDE - known->left.width);
    uint64_t open[LARGEST_SIDE] = {0};
    int32_t count = 0;
    for (int32_t y = 0; y < known->left.height; y++) {
        open[y] = whole_row & ~(known->shelled.rows[y] | aimed->rows[y]);
        count += squares_in_row(open[y]);
    }
    int32_t to_pass = (int32_t)rp_random_below(random, (uint32_t)count);
    for (int32_t y = 0; y < known->left.height; y++) {
        const int32_t in_row = squares_in_row(open[y]);
        for (int32_t x = 0; to_pass < in_row; x++) {
            if ((open[y] >> x & 1U) != 0 && to_pass-- == 0) {
                return square_at(x, y);
            }
        }
        to_pass -= in_row;
    }
    return (square){0};
}

void gunner_aim(gunner level, const chart *known, volley *aimed, rp_random *random) {
    squares marked = {{0}};
    for (int32_t i = 0; i < aimed->count; i++) {
        squares_add(&marked, aimed->shots[i]);
    }
    if (level == GUNNER_RANDOM) {
        aimed->shots[aimed->count++] = pick_any(known, &marked, random);
        return;
    }
    scores worth;
    memset(worth.of, 0, known->left.height * sizeof worth.of[0]);
    if (level == GUNNER_HUNTER) {
        score_hunt(known, &worth);
    } else {
        score_density(known, &marked, &worth);
    }
    aimed->shots[aimed->count++] = pick_best(known, &marked, &worth, random);
}
