/* The table's help, and the names of its bets and numbers. */
#pragma once

#include "scene/words.h"

enum { ROULETTE_HELP_PAGES = 3 };

extern const phrase roulette_help[ROULETTE_HELP_PAGES];

/* "Split 17/20". */
line bet_name(uint32_t index, language tongue);

/* As the croupier calls it: "17, black, odd". */
line number_call(uint32_t number, language tongue);
