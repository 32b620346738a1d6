/* The blackjack table's help pages. */
#ifndef BLACKJACK_HELP_H
#define BLACKJACK_HELP_H

#include "scene/words.h"

enum { BLACKJACK_HELP_PAGES = 2 };

extern const phrase blackjack_help[BLACKJACK_HELP_PAGES];

#endif
