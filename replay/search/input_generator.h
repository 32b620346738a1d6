/* Seeded input that looks like a person's: holds, taps, clicks, bursts and pauses. */
#pragma once

#include "sim/input.h"

enum { RP_HABITS = 16 };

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

    /* Presses and clicks that led here, which may well work again. */
    rp_event habits[RP_HABITS];
    uint32_t habit_count;
    bool follows_habits; /* in this mood */
    rp_event pointer;    /* where the input that it learns from points */
    uint64_t held_before;
} rp_input_generator;

rp_input_generator rp_input_generator_new(const rp_runtime *runtime, uint64_t seed,
                                          uint32_t fixed_settings);

/* Replaces `events` with those of the next tick. */
void rp_input_generator_play(rp_input_generator *generator, rp_events *events);

/* Takes habits from events that it did not make. */
void rp_input_generator_learn(rp_input_generator *generator, const rp_events *events);

/* Goes on from other input, and lets go of what that holds in its own time. */
void rp_input_generator_take_over(rp_input_generator *generator, const rp_input *input);

/* Replaces `events` with those that hold just what was held when it took over. */
void rp_input_generator_hand_back(const rp_input_generator *generator, rp_events *events);
