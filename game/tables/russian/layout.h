/* Where things are on the screen. */
#pragma once

#include "ui/widgets.h"

enum {
    DESK_TOP = 318,
    DESK_ROW = 335,
    OPPONENTS_LEFT = 12,
    CARTRIDGES_LEFT = 122,
    PICKER_LEFT = 232,
    CHOICE_PITCH = 33,
    CHOICES_WIDTH = 3 * CHOICE_PITCH - 2,
};

#define ROOM_AREA ((rect){0, BAR_HEIGHT, SCREEN_WIDTH, DESK_TOP - BAR_HEIGHT})
#define PICKER_PLACE ((point){PICKER_LEFT, DESK_ROW})
#define POOL_BOX ((rect){385, DESK_ROW, 104, BUTTON_HEIGHT})
#define MAIN_BUTTON ((rect){502, DESK_ROW, 126, BUTTON_HEIGHT})

/* The button for 1, 2 or 3 in the row that starts at `left`. */
static inline rect choice_button(int32_t left, int32_t count) {
    return (rect){left + (count - 1) * CHOICE_PITCH, DESK_ROW, CHOICE_PITCH - 2, BUTTON_HEIGHT};
}
