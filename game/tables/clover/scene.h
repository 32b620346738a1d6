/* The state of Clover slots. */
#pragma once

#include "casino/cabinet.h"
#include "clover/rules.h"

enum { CLOVER_TRACE_TICKS = 54, CLOVER_CHIMES = 5 };

/* For all of these, `amount` is the stakes that one shape won. */
typedef enum clover_cue {
    CLOVER_CUE_CHIME = FIRST_MACHINE_CUE, /* the first of several, each higher than the last */
    CLOVER_CUE_JACKPOT = CLOVER_CUE_CHIME + CLOVER_CHIMES,
} clover_cue;

typedef struct clover {
    cabinet play;
    uint8_t grid[CLOVER_CELLS]; /* drawn when the spin starts */
    uint8_t last_grid[CLOVER_CELLS];
    uint8_t tracing; /* in the tally, which of the grid's wins */
    uint8_t trace_ticks;
} clover;

int32_t clover_stop_tick(int32_t column);

extern const phrase clover_help[3];
extern const rp_sound clover_sounds[CLOVER_CUE_JACKPOT + 1];
