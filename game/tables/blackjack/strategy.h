/* How the guests play, and what the hint advises. */
#ifndef BLACKJACK_STRATEGY_H
#define BLACKJACK_STRATEGY_H

#include "blackjack/rules.h"

/* For whoever must decide now. The deal always allows it. */
decision basic_strategy(const deal *round);

#endif
