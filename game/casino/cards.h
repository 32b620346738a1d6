/* Playing cards: the deck, its shuffle and its picture. The sheets are in assets/cards/. */
#pragma once

#include "scene/scene.h"

/* From 0 to 51: ace to king of spades, then of hearts, diamonds and clubs. */
typedef uint8_t card;

enum { ACE = 1, JACK = 11, QUEEN = 12, KING = 13, RANKS = 13, DECK_SIZE = 52 };

/* Of the large sheet and of the small one. In both the back follows the last face. */
enum { CARD_WIDTH = 45, CARD_HEIGHT = 61, SMALL_CARD_WIDTH = 25, SMALL_CARD_HEIGHT = 33 };
enum { CARD_BACK = DECK_SIZE };

/* For field tables: "spades_ace", "spades_2"... */
extern const char *const card_names[];

static inline int32_t card_rank(card which) {
    return which % RANKS + 1;
}

/* Puts whole decks in order, one after another. */
void cards_fill(card *cards, uint32_t count);

/* Every order is equally likely. */
void cards_shuffle(card *cards, uint32_t count, rp_random *random);

/* Zero is face up on the table. */
typedef struct card_pose {
    int32_t turned; /* a fraction: edge on at half, face down at UNIT */
    int32_t lift;   /* pixels above its shadow */
    int32_t shade;
    int32_t faded;
} card_pose;

/* `at` is the top left corner of the card as it would lie on the table. */
void card_draw(canvas *screen, const animation *deck, card which, point at, card_pose pose);

/* A bright rim around a card, or around a fan of them. */
void card_rim_draw(canvas *screen, rect area, uint8_t colour);

/* A burst of confetti. Each piece's flight follows from the seed, so none needs storing. */
typedef struct confetti {
    uint8_t ticks_left;
    uint16_t seed;
} confetti;

extern const rp_type confetti_type;

void confetti_animate(confetti *burst, bool thrown, rp_cosmetic *cosmetic);
void confetti_draw(canvas *screen, const confetti *burst, point from);
