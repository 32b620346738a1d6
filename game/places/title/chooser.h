/* The list of playthroughs: to go back to one, or, when it is full, to give one up for a new game.
 */
#pragma once

#include "scene/scene.h"
#include "story/playthroughs.h"

typedef enum chooser_mode {
    CHOOSER_SHUT,
    CHOOSER_RESUMING,
    CHOOSER_REPLACING,
    CHOOSER_CONFIRMING
} chooser_mode;

typedef struct chooser {
    uint8_t mode;
    uint8_t row;    /* a playthrough, or the button after them */
    uint8_t answer; /* to the question before one is given up */
} chooser;

extern const rp_type chooser_type;

/* Begins a new game in a free place, or else asks for one. */
void chooser_new_game(chooser *list, stage *on);

void chooser_tick(chooser *list, stage *on);
void chooser_draw(canvas *screen, const chooser *list, const playthroughs *kept, const view *seen);
