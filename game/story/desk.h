/* The book on the desk at home: the night's page, the catalogue and the figures. */
#pragma once

#include "story/story.h"

typedef enum desk_section {
    DESK_SHUT,
    DESK_STORY,
    DESK_TRADE,
    DESK_FURNITURE,
    DESK_RECORD
} desk_section;

typedef struct desk {
    uint8_t section;
    uint8_t row; /* of the catalogue */
} desk;

extern const rp_type desk_type;

/* The first time, this is the reading of the letter. */
void desk_open(desk *book, stage *on);

void desk_tick(desk *book, stage *on);

/* `pictures` has a frame for each ware. */
void desk_book_draw(canvas *screen, const desk *book, const animation *pictures, const view *seen);
