/* The house edge of the real rules code, against the published figure. */
#include "blackjack/strategy.h"
#include "support/check.h"

#include <math.h>

static const double published_edge = 0.43, allowed_gap = 0.05; /* in percentage points */

/* Hands from one shoe are not independent, but shoes are, so the error is taken over them. */
typedef struct tally {
    double shoes, hands, lost;
    double hands_squared, lost_squared, product;
} tally;

/* Gives the player's loss, in bets. */
static double play_round(shoe *source, int32_t guests, rp_random *random) {
    deal round;
    deal_begin(&round, source, guests);
    while (round.stage != DEAL_OVER) {
        if (deal_waits(&round)) {
            deal_decide(&round, basic_strategy(&round));
        } else {
            deal_advance(&round, source, random);
        }
    }
    const int32_t halves = box_staked(&round.boxes[PLAYER_BOX]) - deal_return(&round, PLAYER_BOX);
    return (double)halves / WHOLE_BET;
}

static void play_shoe(tally *sums, int32_t guests, rp_random *random) {
    shoe source;
    double hands = 0;
    double lost = 0;
    shoe_shuffle(&source, random);
    while (!source.cut_card_out) {
        lost += play_round(&source, guests, random);
        hands++;
    }
    *sums = (tally){sums->shoes + 1,
                    sums->hands + hands,
                    sums->lost + lost,
                    sums->hands_squared + hands * hands,
                    sums->lost_squared + lost * lost,
                    sums->product + hands * lost};
}

TEST(basic_strategy_loses_the_published_edge) {
    const double wanted = (double)short_or_long(500000, 100000000);
    rp_random random = rp_random_named(1, "blackjack");
    tally sums = {0};
    for (int32_t shoes = 0; sums.hands < wanted; shoes++) {
        play_shoe(&sums, shoes % (MOST_GUESTS + 1), &random);
    }
    const double mean = sums.lost / sums.hands;
    const double scatter =
        sums.lost_squared - 2 * mean * sums.product + mean * mean * sums.hands_squared;
    const double edge = 100 * mean;
    const double error = 100 * sqrt(scatter) / sums.hands;
    print_message("House edge %.4f%%, standard error %.4f, over %.0f hands from %.0f shoes\n", edge,
                  error, sums.hands, sums.shoes);
    /* A short run can resolve no better than its own error. The long one is held to the gap. */
    assert_true(fabs(edge - published_edge) <= (short_or_long(0, 1) ? allowed_gap : 3 * error));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(basic_strategy_loses_the_published_edge)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
