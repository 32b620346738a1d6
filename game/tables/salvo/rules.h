/* The rules of Salvo: two hidden fleets, and what shots at them reveal. */
#pragma once

#include "scene/fixed.h"

enum {
    SMALLEST_SIDE = 6,
    LARGEST_SIDE = 64, /* so that a row is one word */
    LONGEST_SHIP = 8,
    MOST_SHIPS = 64,
    NO_SHIP = -1,
    NO_SHOT = -1,
};

/* The size of a sea and the fleet on it, which are the same for both sides. */
typedef struct scenario {
    uint8_t width, height;
    uint8_t counts[LONGEST_SHIP]; /* of ships, from length 1 up */
} scenario;

typedef struct square {
    uint8_t x, y;
} square;

/* A set of squares, one bit each. */
typedef struct squares {
    uint64_t rows[LARGEST_SIDE];
} squares;

/* It runs right or down from its stern. Ships may touch. */
typedef struct ship {
    square stern;
    uint8_t length;
    bool down;
} ship;

typedef struct volley {
    square shots[MOST_SHIPS];
    uint8_t count;
} volley;

/* One side's sea. */
typedef struct waters {
    ship ships[MOST_SHIPS];
    uint8_t ship_count;
    squares shelled;
    volley latest; /* that fell here */
} waters;

/* All that one side knows of the other's sea. A ship is shown only once it has sunk. */
typedef struct chart {
    scenario left; /* the ships still afloat */
    squares shelled;
    squares burning; /* hits on ships still afloat */
    squares wrecked;
} chart;

typedef struct damage {
    int32_t hits, sunk;
} damage;

static inline bool squares_hold(const squares *set, square at) {
    return (set->rows[at.y] >> at.x & 1U) != 0;
}

static inline void squares_add(squares *set, square at) {
    set->rows[at.y] |= UINT64_C(1) << at.x;
}

static inline void squares_remove(squares *set, square at) {
    set->rows[at.y] &= ~(UINT64_C(1) << at.x);
}

static inline square square_at(int32_t x, int32_t y) {
    return (square){(uint8_t)x, (uint8_t)y};
}

static inline square ship_deck(ship hull, int32_t deck) {
    return square_at(hull.stern.x + (hull.down ? 0 : deck), hull.stern.y + (hull.down ? deck : 0));
}

static inline rect ship_area(ship hull) {
    return (rect){hull.stern.x, hull.stern.y, hull.down ? 1 : hull.length,
                  hull.down ? hull.length : 1};
}

static inline bool scenario_holds(const scenario *layout, square at) {
    return at.x < layout->width && at.y < layout->height;
}

/* The bits of a row that lie within the sea. */
static inline uint64_t scenario_row(const scenario *layout) {
    return UINT64_MAX >> (LARGEST_SIDE - layout->width);
}

int32_t squares_in_row(uint64_t row);

/* How many of a ship's squares are in the set. */
int32_t squares_under(const squares *set, ship hull);
void squares_add_ship(squares *set, ship hull);

int32_t scenario_ships(const scenario *layout);
int32_t scenario_decks(const scenario *layout);

/* The index of the shot at a square, or NO_SHOT. */
int32_t volley_find(const volley *aimed, square at);

/* The index of the ship on a square, or NO_SHIP. */
int32_t waters_ship_at(const waters *sea, square at);

/* Whether the ship would lie inside the sea and clear of the others. */
bool waters_have_room(const waters *sea, const scenario *layout, ship hull);

/* How many ships of a length are yet to be placed. */
int32_t waters_lack(const waters *sea, const scenario *layout, int32_t length);

bool waters_sank(const waters *sea, ship hull);
int32_t waters_afloat(const waters *sea);

/* A shot for each ship afloat, or just one, but never more than there are squares left. */
int32_t waters_allowance(const waters *shooter, const waters *target, const scenario *layout,
                         bool one_shot);

/* The whole volley lands at once. */
void waters_shell(waters *sea, const volley *fired);

/* The sea as it was with only the first `landed` shots of the latest volley down. */
waters waters_rewound(const waters *sea, int32_t landed);

/* What the latest volley did. */
damage waters_damage(const waters *sea);

chart waters_chart(const waters *sea, const scenario *layout);
