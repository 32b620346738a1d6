/* The last game: twenty-one, first to three hands, with no clock or picture.
 *
 * A card is drawn only as it is shown, so the state hides nothing. */
#pragma once

#include "casino/cards.h"
#include "contracts/journal.h"

enum { BEST_TOTAL = 21, HE_STANDS_ON = 17, HANDS_TO_WIN = 3, MOST_CARDS = 12, NO_CARD = CARD_BACK };

typedef enum side { THIEF, STRANGER, SIDES, NEITHER = SIDES } side;

typedef struct held {
    card cards[MOST_CARDS];
    uint8_t count;
} held;

typedef struct last_game {
    held hands[SIDES]; /* his second card lies face down until it is drawn */
    card glimpsed;     /* the top of the deck, or NO_CARD */
    uint8_t won[SIDES];
    bool favours[REGULAR_COUNT]; /* still to be asked */
} last_game;

extern const rp_type last_game_type;

/* An ace is 11 if that does not go over. */
int32_t held_total(const held *hand);

/* Clears the table, and deals the thief two cards and the Stranger one. */
void last_game_deal(last_game *game, rp_random *random);

/* The hand must not be over 21. */
void last_game_draw(last_game *game, side who, rp_random *random);

bool last_game_he_draws(const last_game *game);

/* Vesper glimpses the top card, Brandt loses the thief's last one, and Quill reads the Stranger's
 * second. Each does it once a game. */
bool last_game_may_ask(const last_game *game, regular who);
void last_game_ask(last_game *game, regular who, rp_random *random);

/* Of the hand as it lies. */
side last_game_taker(const last_game *game);
