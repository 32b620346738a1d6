/* Whether a fleet fits its sea, and placing it there. */
#pragma once

#include "salvo/rules.h"

#include <reprise/random.h>

typedef enum fit {
    FIT_GOOD,
    FIT_NO_SHIPS,
    FIT_TOO_MANY,   /* more than MOST_SHIPS */
    FIT_TOO_LONG,   /* a ship is longer than both sides */
    FIT_TOO_LARGE,  /* more decks than squares */
    FIT_IMPOSSIBLE, /* proved to have no arrangement */
    FIT_TOO_TIGHT,  /* the search ran out of steps, and proved nothing */
} fit;

/* Searches for an arrangement in a bounded number of steps, and always the same way. On FIT_GOOD
 * `sea` holds one, packed into a corner. */
fit fleet_fit(const scenario *plan, waters *sea);

/* Empties the sea and places the fleet at random. It never fails where fleet_fit succeeds. */
bool fleet_scatter(const scenario *plan, waters *sea, rp_random *random);
