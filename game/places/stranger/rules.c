#include "stranger/rules.h"

#include <string.h>

enum { FACE_VALUE = 10, DEALT = 2 };

static const rp_field held_fields[] = {RP_LIST(held, cards, count, .names = card_names)};
static const rp_type held_type = RP_TYPE(held, held_fields);

static const rp_field game_fields[] = {
    RP_ARRAY(last_game, hands, .type = &held_type),
    RP_FIELD(last_game, glimpsed, .max = NO_CARD, .initial = NO_CARD),
    RP_ARRAY(last_game, won, .max = HANDS_TO_WIN),
    RP_ARRAY(last_game, favours),
};
const rp_type last_game_type = RP_TYPE(last_game, game_fields);

int32_t held_total(const held *hand) {
    int32_t total = 0;
    bool has_ace = false;
    for (size_t i = 0; i < hand->count; i++) {
        total += least(card_rank(hand->cards[i]), FACE_VALUE);
        has_ace = has_ace || card_rank(hand->cards[i]) == ACE;
    }
    return has_ace && total + FACE_VALUE <= BEST_TOTAL ? total + FACE_VALUE : total;
}

static bool holds(const held *hand, int32_t wanted) {
    bool found = false;
    for (size_t i = 0; i < hand->count; i++) {
        found = found || hand->cards[i] == wanted;
    }
    return found;
}

/* Any card that is not on the table. */
static card from_deck(const last_game *game, rp_random *random) {
    card left[DECK_SIZE];
    uint32_t count = 0;
    for (int32_t each = 0; each < DECK_SIZE; each++) {

        left[count] = (card)each;
        count += each != game->glimpsed && !holds(&game->hands[THIEF], each) &&
                 !holds(&game->hands[STRANGER], each);
    }
    return left[rp_random_below(random, count)];
}

void last_game_draw(last_game *game, side who, rp_random *random) {
    held *hand = &game->hands[who];
    const bool is_on_table = who == STRANGER && hand->count < DEALT;
    if (hand->count == MOST_CARDS) {
        return;
    }
    const card drawn =
        is_on_table || game->glimpsed == NO_CARD ? from_deck(game, random) : game->glimpsed;
    game->glimpsed = is_on_table ? game->glimpsed : NO_CARD;
    hand->cards[hand->count++] = drawn;
}

void last_game_deal(last_game *game, rp_random *random) {
    memset(game->hands, 0, sizeof game->hands);
    game->glimpsed = NO_CARD;
    last_game_draw(game, THIEF, random);
    last_game_draw(game, STRANGER, random);
    last_game_draw(game, THIEF, random);
}

bool last_game_he_draws(const last_game *game) {
    return held_total(&game->hands[THIEF]) <= BEST_TOTAL &&
           held_total(&game->hands[STRANGER]) < HE_STANDS_ON;
}

bool last_game_may_ask(const last_game *game, regular who) {
    const bool is_bust = held_total(&game->hands[THIEF]) > BEST_TOTAL;
    const bool helps = who == REGULAR_VESPER   ? !is_bust && game->glimpsed == NO_CARD
                       : who == REGULAR_BRANDT ? game->hands[THIEF].count > DEALT
                                               : !is_bust && game->hands[STRANGER].count < DEALT;
    return game->favours[who] && helps;
}

void last_game_ask(last_game *game, regular who, rp_random *random) {
    game->favours[who] = false;
    if (who == REGULAR_VESPER) {
        game->glimpsed = from_deck(game, random);
    } else if (who == REGULAR_BRANDT) {
        game->hands[THIEF].cards[--game->hands[THIEF].count] = 0;
    } else {
        last_game_draw(game, STRANGER, random);
    }
}

side last_game_taker(const last_game *game) {
    const int32_t mine = held_total(&game->hands[THIEF]);
    const int32_t his = held_total(&game->hands[STRANGER]);
    if (mine > BEST_TOTAL || his > BEST_TOTAL) {
        return mine > BEST_TOTAL ? STRANGER : THIEF;
    }
    return mine == his ? NEITHER : mine > his ? THIEF : STRANGER;
}
