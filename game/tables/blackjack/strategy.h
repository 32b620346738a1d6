/* How the guests play, and what the hint advises. */
#pragma once

#include "blackjack/rules.h"

/* For whoever must decide now. The deal always allows it. */
decision basic_strategy(const deal *round);
