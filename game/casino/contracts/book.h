/* The journal as an object: an open book in leather, with a tab for each of its sections. */
#pragma once

#include "scene/scene.h"

enum { MOST_TABS = 5 };

typedef enum leaf { LEAF_LEFT, LEAF_RIGHT } leaf;

extern const rect book_cover;

/* Where a section's tab stands out of the top. */
rect book_tab(int32_t section);

/* The section that the player asks for: by a tab, by the keys that step aside, or by `step`. */
int32_t book_section_wanted(const stage *on, int32_t open, int32_t count, int32_t step);

/* With blank leaves, and open at one of up to MOST_TABS sections. */
void book_draw(canvas *screen, const view *seen, const phrase *const *tabs, int32_t count,
               int32_t open);

/* Heads a leaf, and gives the room below that. */
rect book_heading_draw(canvas *screen, leaf side, const char *title, const char *note);
