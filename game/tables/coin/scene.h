/* The state of the coin toss, and where its controls are. */
#pragma once

#include "coin/rules.h"
#include "ui/widgets.h"

typedef enum coin_phase {
    COIN_CALL,
    COIN_TOSS,
    COIN_WON, /* and paid: the winnings are in the bank unless they are staked again */
    COIN_LOST,
} coin_phase;

/* Moments of a toss. */
enum { FLICK_TICK = 18, LANDING_TICK = 88, SECOND_LANDING_TICK = 112, TOSS_TICKS = 126 };

/* A result shows for this long before a press counts, so that haste lets nothing ride. */
enum { RESULT_DELAY = 20 };

enum { REMEMBERED_TOSSES = 8 };

typedef enum coin_cue {
    CUE_FLICK = FIRST_SCENE_CUE,
    CUE_BOUNCE,
    CUE_CHATTER,
    CUE_COLLECT,
    COIN_CUES_END,
} coin_cue;

typedef struct coin {
    uint8_t phase;
    uint8_t phase_ticks;
    uint8_t chip;
    uint8_t call;
    uint8_t side; /* that it lies on, or will */
    uint8_t wins; /* in this run */
    ticket ticket;
    uint8_t history[REMEMBERED_TOSSES]; /* the latest first */
    uint8_t history_count;
} coin;

extern const scene coin_scene;

enum { COIN_DESK_TOP = 318, COIN_DESK_ROW = 335 };

#define COIN_PICKER ((point){190, COIN_DESK_ROW})
#define TAKE_BUTTON ((rect){344, COIN_DESK_ROW, 136, BUTTON_HEIGHT})
#define TOSS_BUTTON ((rect){486, COIN_DESK_ROW, 142, BUTTON_HEIGHT})

static inline rect side_button(coin_side side) {
    return (rect){12 + (int32_t)side * 83, COIN_DESK_ROW, 81, BUTTON_HEIGHT};
}

static inline bool can_ride(const coin *table) {
    return table->phase == COIN_WON && table->wins < LONGEST_RUN;
}
