/* The blackjack table's help pages. */
#pragma once

#include "scene/words.h"

enum { BLACKJACK_HELP_PAGES = 2 };

extern const phrase blackjack_help[BLACKJACK_HELP_PAGES];
