#include "pyramid/advice.h"

enum { KING_WORTH = 1000, CARD_WORTH = 20, UNCOVERING_WORTH = 5 };

static int32_t open_cards(const tableau *laid) {
    int32_t count = 0;
    for (int32_t spot = 0; spot < PYRAMID_CARDS; spot++) {
        count += tableau_is_open(laid, spot);
    }
    return count;
}

static bool pyramid_holds(const tableau *laid, int32_t rank) {
    for (int32_t spot = 0; spot < PYRAMID_CARDS; spot++) {
        if (laid->present[spot] && card_rank(laid->cards[spot]) == rank) {
            return true;
        }
    }
    return false;
}

/* Zero for a pair that is better left alone. */
static int32_t worth(const tableau *laid, pairing pair) {
    if (pair.second == NO_SPOT) {
        return KING_WORTH;
    }
    if (pair.first == SPOT_STOCK) {
        const int32_t rank = card_rank(tableau_card(laid, SPOT_STOCK));
        const bool needed = pyramid_holds(laid, rank) || pyramid_holds(laid, PAIR_SUM - rank);
        return !needed || laid->redeals == PASSES - 1;
    }
    tableau after = *laid;
    tableau_remove(&after, pair);
    const int32_t taken = 1 + (pair.second < PYRAMID_CARDS);
    const int32_t uncovered = open_cards(&after) - open_cards(laid) + taken;
    return taken * CARD_WORTH + uncovered * UNCOVERING_WORTH + row_of(pair.first) +
           (pair.second == SPOT_WASTE);
}

pairing tableau_advice(const tableau *laid) {
    pairing found[MOST_PAIRINGS];
    const uint32_t count = tableau_pairings(laid, found);
    pairing best = {NO_SPOT, NO_SPOT};
    int32_t best_worth = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int32_t value = worth(laid, found[i]);
        if (value > best_worth) {
            best = found[i];
            best_worth = value;
        }
    }
    return best;
}
