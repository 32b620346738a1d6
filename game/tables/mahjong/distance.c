#include "mahjong/distance.h"

/* A third chow alike would be three pungs. */
enum { MOST_ALIKE = 2, CHOW_COUNTS = MOST_ALIKE + 1 };

/* Needs so far, by the chows that began two ranks ago and one rank ago. */
typedef struct frontier {
    needs with[CHOW_COUNTS][CHOW_COUNTS];
} frontier;

static void keep_least(need *best, need other) {
    if (other.tiles < best->tiles) {
        *best = other;
    } else if (other.tiles == best->tiles) {
        best->helpful |= other.helpful;
    }
}

static needs unreachable(void) {
    needs none;
    for (int32_t sets = 0; sets <= MOST_SETS; sets++) {
        none.of[sets][0] = none.of[sets][1] = (need){OUT_OF_REACH};
    }
    return none;
}

static void clear(frontier *front) {
    const needs none = unreachable();
    for (int32_t i = 0; i < CHOW_COUNTS * CHOW_COUNTS; i++) {
        front->with[i / CHOW_COUNTS][i % CHOW_COUNTS] = none;
    }
}

/* Adds to each need of `from`, from that for `fewest` sets, so many sets and pairs at a cost. */
static inline void extend(needs *to, const needs *from, int32_t fewest, int32_t sets, int32_t pairs,
                          need cost) {
    for (int32_t had = fewest; had + sets <= MOST_SETS; had++) {
        for (int32_t pair = 0; pair + pairs <= 1; pair++) {
            const need before = from->of[had][pair];
            keep_least(&to->of[had + sets][pair + pairs],
                       (need){before.tiles + cost.tiles, before.helpful | cost.helpful});
        }
    }
}

/* Each face may begin chows, and be a pair or a pung, besides serving the chows under way. */
static void advance(frontier *next, const frontier *front, int32_t tile, int32_t held, int32_t live,
                    int32_t most_chows) {
    static const int32_t alike[] = {0, 2, 3};
    clear(next);
    for (int32_t i = 0; i < CHOW_COUNTS * CHOW_COUNTS; i++) {
        const int32_t ending = i / CHOW_COUNTS, going = i % CHOW_COUNTS;
        const needs *from = &front->with[ending][going];
        if (ending + going > MOST_SETS || from->of[ending + going][0].tiles >= OUT_OF_REACH) {
            continue;
        }
        for (int32_t begun = 0; begun <= most_chows; begun++) {
            for (int32_t use = 0; use < 3; use++) {
                const int32_t lacking = most(ending + going + begun + alike[use] - held, 0);
                if (lacking <= live) {
                    extend(&next->with[going][begun], from, ending + going, begun + (use == 2),
                           use == 1, (need){lacking, lacking > 0 ? FACE(tile) : 0});
                }
            }
        }
    }
}

needs mahjong_needs_in(const tally *held, const tally *live, int32_t family, bool chows) {
    const int32_t first = CIRCLES + family * RANKS;
    const int32_t count = least(RANKS, FLOWERS - first);
    frontier fronts[2];
    clear(&fronts[0]);
    fronts[0].with[0][0].of[0][0].tiles = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t tile = first + i;
        advance(&fronts[(i + 1) % 2], &fronts[i % 2], tile, held->of[tile], live->of[tile],
                chows && starts_chow(tile) ? MOST_ALIKE : 0);
    }
    return fronts[count % 2].with[0][0];
}

needs mahjong_needs_joined(const needs *one, const needs *other) {
    needs both = unreachable();
    for (int32_t sets = 0; sets <= MOST_SETS; sets++) {
        extend(&both, one, 0, sets, 0, other->of[sets][0]);
        extend(&both, one, 0, sets, 1, other->of[sets][1]);
    }
    return both;
}

need mahjong_need_for_wonders(const tally *held, const tally *live) {
    need singles = {0};
    need second = {OUT_OF_REACH};
    for (int32_t tile = CIRCLES; tile < FLOWERS; tile++) {
        const int32_t to_be_had = held->of[tile] + live->of[tile];
        if (is_among(tile, MAJOR_FACES) && held->of[tile] == 0) {
            singles.tiles += to_be_had > 0 ? 1 : OUT_OF_REACH;
            singles.helpful |= FACE(tile);
        }
        if (is_among(tile, MAJOR_FACES) && to_be_had >= 2) {
            keep_least(&second, held->of[tile] >= 2 ? (need){0} : (need){1, FACE(tile)});
        }
    }
    return (need){least(singles.tiles + second.tiles, OUT_OF_REACH),
                  singles.helpful | second.helpful};
}

need mahjong_need(const tally *held, const tally *live, int32_t sets_laid) {
    needs all = mahjong_needs_in(held, live, HONOURS, false);
    for (int32_t suit = 0; suit < SUITS; suit++) {
        const needs more = mahjong_needs_in(held, live, suit, true);
        all = mahjong_needs_joined(&all, &more);
    }
    need best = all.of[MOST_SETS - sets_laid][1];
    if (sets_laid == 0) {
        keep_least(&best, mahjong_need_for_wonders(held, live));
    }
    return best;
}
