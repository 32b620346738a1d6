/* Where the blackjack table's controls and people are. */
#pragma once

#include "blackjack/rules.h"
#include "ui/widgets.h"

enum { CONTROLS_Y = 326, FAR_RAIL_Y = 142 };

static const point bet_picker = {8, CONTROLS_Y};
static const rect fewer_guests_button = {250, CONTROLS_Y, BUTTON_HEIGHT, BUTTON_HEIGHT};
static const rect more_guests_button = {370, CONTROLS_Y, BUTTON_HEIGHT, BUTTON_HEIGHT};
static const rect corner_button = {528, CONTROLS_Y, 104, BUTTON_HEIGHT}; /* deal, hint, next */

static const rect decision_buttons[] = {
    [HIT] = {156, CONTROLS_Y, 86, BUTTON_HEIGHT},
    [STAND] = {246, CONTROLS_Y, 86, BUTTON_HEIGHT},
    [DOUBLE] = {336, CONTROLS_Y, 86, BUTTON_HEIGHT},
    [SPLIT] = {426, CONTROLS_Y, 86, BUTTON_HEIGHT},
    [INSURE] = {156, CONTROLS_Y, 176, BUTTON_HEIGHT},
    [DECLINE] = {336, CONTROLS_Y, 176, BUTTON_HEIGHT},
};

/* The middle of each one's place. */
static const int32_t box_x[BOXES + 1] = {556, 320, 76, 192, [DEALER] = 320};

/* The decisions on offer are a run of the enum. */
typedef struct offer {
    decision first;
    uint8_t count;
} offer;

static inline offer offer_of(const deal *round) {
    return round->stage == DEAL_INSURANCE ? (offer){INSURE, 2} : (offer){HIT, 4};
}
