#include "blackjack/strategy.h"

/* Columns are the dealer's card: ace, then 2 to 10.
 * h hits, s stands, p splits; D doubles or else hits, d doubles or else stands. */
enum { LOWEST_HARD = 8, HIGHEST_HARD = 17, LOWEST_SOFT = 12, HIGHEST_SOFT = 19 };

static const char hard_chart[][TEN + 1] = {
    "hhhhhhhhhh", /* 8 and under */
    "hhDDDDhhhh", /* 9 */
    "hDDDDDDDDh", /* 10 */
    "hDDDDDDDDD", /* 11 */
    "hhhssshhhh", /* 12 */
    "hssssshhhh", /* 13 */
    "hssssshhhh", /* 14 */
    "hssssshhhh", /* 15 */
    "hssssshhhh", /* 16 */
    "ssssssssss", /* 17 and over */
};

static const char soft_chart[][TEN + 1] = {
    "hhhhhhhhhh", /* 12 */
    "hhhhDDhhhh", /* 13 */
    "hhhhDDhhhh", /* 14 */
    "hhhDDDhhhh", /* 15 */
    "hhhDDDhhhh", /* 16 */
    "hhDDDDhhhh", /* 17 */
    "hsddddsshh", /* 18 */
    "ssssssssss", /* 19 and over */
};

static const char pair_chart[][TEN + 1] = {
    "pppppppppp", /* aces */
    ".pppppp...", /* 2s */
    ".pppppp...", /* 3s */
    "....pp....", /* 4s */
    "..........", /* 5s */
    ".ppppp....", /* 6s */
    ".pppppp...", /* 7s */
    "pppppppppp", /* 8s */
    ".ppppp.pp.", /* 9s */
    "..........", /* tens */
};

decision basic_strategy(const deal *round) {
    if (round->stage == DEAL_INSURANCE) {
        return DECLINE;
    }
    const hand *held = &round->boxes[round->turn_box].hands[round->turn_hand];
    const int32_t column = card_points(round->dealer.cards[0]) - 1;
    if (deal_allows(round, SPLIT) && pair_chart[card_points(held->cards[0]) - 1][column] == 'p') {
        return SPLIT;
    }
    const hand_total total = total_of(held);
    const char *row =
        total.soft ? soft_chart[clamp(total.points, LOWEST_SOFT, HIGHEST_SOFT) - LOWEST_SOFT]
                   : hard_chart[clamp(total.points, LOWEST_HARD, HIGHEST_HARD) - LOWEST_HARD];
    const char advice = row[column];
    if ((advice == 'D' || advice == 'd') && deal_allows(round, DOUBLE)) {
        return DOUBLE;
    }
    return advice == 'h' || advice == 'D' ? HIT : STAND;
}
