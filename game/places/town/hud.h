/* What is drawn over a first-person view: bank, contracts, the prompt, and the open sheet. */
#pragma once

#include "town/stroll.h"

enum { MOST_LANDMARKS = 18 };

/* Something usable, as the prompt and the map name it. */
typedef struct landmark {
    uint8_t mark;
    const phrase *name;
    const phrase *verb; /* with a gap for the name */
} landmark;

typedef struct guide {
    const scene *place;
    landmark landmarks[MOST_LANDMARKS];
    size_t count;
    const animation *cameos; /* of the regulars, for the journal */
} guide;

void hud_draw(canvas *screen, const stroll *player, const outlook *shot, const guide *names,
              const view *seen);

extern const rect chart_board;

/* The map, with its key. */
void chart_draw(canvas *screen, vantage player, const outlook *shot, const guide *names,
                const view *seen);
