/* The journal as the player reads it. */
#pragma once

#include "contracts/book.h"
#include "contracts/offers.h"

enum { DEALINGS_A_PAGE = 4, MOST_PAGES = MOST_DEALINGS / DEALINGS_A_PAGE };

/* At least 1. */
int32_t journal_pages(const journal *book);

extern const phrase regulars_tab;

/* Writes in the open book: contracts in hand on the left, and a page of past dealings on the right.
 */
void journal_draw(canvas *screen, const journal *book, uint32_t today, uint8_t page,
                  const animation *cameos, const view *seen);

/* A bar of `done` out of `needed`, whose rest has the colour `empty`. */
void progress_draw(canvas *screen, rect area, const contract *terms, uint8_t empty);
