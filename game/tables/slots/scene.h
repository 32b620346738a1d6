/* The state of Slots 777. */
#pragma once

#include "casino/cabinet.h"
#include "slots/rules.h"

typedef enum slots_cue {
    SLOTS_CUE_SUSPENSE = FIRST_MACHINE_CUE,
    SLOTS_CUE_COINS, /* for these two, `amount` is the stakes won */
    SLOTS_CUE_JACKPOT,
} slots_cue;

typedef struct slots {
    cabinet play;
    uint8_t stops[SLOTS_REELS]; /* drawn when the spin starts */
    uint8_t last_stops[SLOTS_REELS];
} slots;

int32_t slots_stop_tick(const slots *machine, size_t reel);

/* Whether the first two reels have stopped on a rich pair, and the third still turns. */
bool slots_in_suspense(const slots *machine);

extern const phrase slots_help[2];
extern const rp_sound slots_sounds[SLOTS_CUE_JACKPOT + 1];
