/* The story's two spreads, in the journal and in the book on the desk. */
#pragma once

#include "contracts/book.h"

extern const phrase story_tab, record_tab;

/* Tonight's note on the left, and its aims on the right. */
void story_spread_draw(canvas *screen, const view *seen);

/* The playthrough's figures. */
void record_spread_draw(canvas *screen, const view *seen);

/* Hours and minutes: "3 h 07 min". */
line line_hours(uint32_t ticks, const view *seen);
