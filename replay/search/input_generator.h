/* Seeded input that looks like a person's: holds, taps, clicks, bursts and pauses. */
#pragma once

#include "sim/input.h"

enum { RP_HABITS = 16 };

typedef struct rp_control_set {
    uint64_t words[RP_MAX_CONTROLS / 64];
} rp_control_set;

/* A way of playing that lasts some seconds. It uses few controls, so that a way out of a screen is
 * not always taken before anything can happen there. */
typedef struct rp_mood {
    uint32_t ticks;                              /* that are left */
    uint32_t pace;                               /* ticks between actions, on average */
    uint32_t long_holds, mouse_uses, habit_uses; /* of four actions */
    bool keeps_order;                            /* it goes round the habits as they were learnt */
    rp_control_set favourites;
    uint32_t text_uses, axis_uses; /* of four actions; the second for a game of many axes */
    uint32_t axes[2];              /* that such a game is steered by */
} rp_mood;

typedef struct rp_input_generator {
    const rp_runtime *runtime;
    rp_random dice;
    uint32_t fixed_settings; /* one bit a setting to leave alone */
    bool may_type;           /* whoever has the state may keep this to its `takes_text` */
    bool has_many_axes;

    rp_mood mood;
    uint16_t hold_ticks[RP_MAX_CONTROLS];
    uint32_t pushed_axes; /* one bit an axis that is not at rest */

    /* Presses and clicks that led here, which may well work again. */
    rp_event habits[RP_HABITS];
    uint32_t habit_count, habits_used;
    rp_event pointer; /* where the input that it learns from points */
    rp_control_set held_before;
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
