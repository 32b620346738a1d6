/* Seeded input that looks like a person's: holds, taps, clicks, bursts and pauses. */
#pragma once

#include "sim/input.h"

typedef struct rp_input_generator {
    const rp_runtime *runtime;
    rp_random dice;
    uint32_t fixed_settings; /* one bit a setting to leave alone */

    /* A mood lasts some seconds and uses a few controls, so that a way out of a screen is not
     * always taken before anything can happen there. */
    uint32_t mood_ticks;
    uint32_t pace; /* ticks between actions, on average */
    uint64_t favourites;
    uint16_t hold_ticks[RP_MAX_CONTROLS];
    int32_t x, y;
} rp_input_generator;

rp_input_generator rp_input_generator_new(const rp_runtime *runtime, uint64_t seed,
                                          uint32_t fixed_settings);

/* Replaces `events` with those of the next tick. */
void rp_input_generator_play(rp_input_generator *generator, rp_events *events);
