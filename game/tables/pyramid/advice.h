/* A sensible way to play, from what a player can see. It is the hint, and the paytable is set by
 * its results. */
#pragma once

#include "pyramid/rules.h"

/* What to remove; or NO_SPOT twice, to turn the stock. */
pairing tableau_advice(const tableau *laid);
