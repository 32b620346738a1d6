/* The computer's aim. It is handed a chart and never the waters, so it cannot cheat. */
#pragma once

#include "salvo/rules.h"

#include <reprise/random.h>

typedef enum gunner { GUNNER_RANDOM, GUNNER_HUNTER, GUNNER_DENSITY, GUNNER_COUNT } gunner;

/* Adds one shot to a volley, on a square that is neither shelled nor aimed at. There must be one.
 * The work is at most a pass over the sea for each length and direction. */
void gunner_aim(gunner level, const chart *known, volley *aimed, rp_random *random);
