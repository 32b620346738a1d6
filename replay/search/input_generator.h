/* Seeded input that looks like a person's: holds, taps, clicks, bursts and pauses. */
#pragma once

#include "sim/input.h"

enum { RP_HABITS = 16 };

/* A way of playing that lasts some seconds. It uses few controls, so that a way out of a screen is
 * not always taken before anything can happen there. */
typedef struct rp_mood {
    uint32_t ticks;                              /* that are left */
    uint32_t pace;                               /* ticks between actions, on average */
    uint32_t long_holds, mouse_uses, habit_uses; /* of four actions */
    bool keeps_order;                            /* it goes round the habits as they were learnt */
    uint64_t favourites;
} rp_mood;

typedef struct rp_input_generator {
    const rp_runtime *runtime;
    rp_random dice;
    uint32_t fixed_settings; /* one bit a setting to leave alone */

    rp_size frame; /* where it points; its owner keeps that up to date */
    rp_mood mood;
    uint16_t hold_ticks[RP_MAX_CONTROLS];

    /* Presses and clicks that led here, which may well work again. */
    rp_event habits[RP_HABITS];
    uint32_t habit_count, habits_used;
    rp_event pointer; /* where the input that it learns from points */
    uint64_t held_before;
} rp_input_generator;

rp_input_generator rp_input_generator_new(const rp_runtime *runtime, uint64_t seed,
                                          uint32_t fixed_settings);

/* Replaces `events` with those of the next tick. */
void rp_input_generator_play(rp_input_generator *generator, rp_events *events);

/* Stays in its mood a while longer, as that is getting somewhere. */
void rp_input_generator_keep_on(rp_input_generator *generator);

/* Takes habits from events that it did not make. */
void rp_input_generator_learn(rp_input_generator *generator, const rp_events *events);

/* Goes on from other input, and lets go of what that holds in its own time. */
void rp_input_generator_take_over(rp_input_generator *generator, const rp_input *input);

/* Replaces `events` with those that hold just what was held when it took over. */
void rp_input_generator_hand_back(rp_input_generator *generator, rp_events *events);
