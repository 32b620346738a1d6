/* Turns a host's uneven frames into a fixed tick rate. Times are in microseconds, on any clock
 * that only goes forward. */
#pragma once

#include "sim/input.h"

typedef struct rp_timed_event {
    rp_event event;
    uint64_t time;
} rp_timed_event;

typedef struct rp_pacer {
    uint32_t exact_rate;
    uint64_t origin; /* when tick 0 was due; it moves on by any time that is forgiven */
    uint64_t ticks;
    rp_timed_event *waiting;
    size_t waiting_count;
} rp_pacer;

rp_pacer rp_pacer_for(const rp_game *game, uint64_t now); /* at its exact rate */
void rp_pacer_free(rp_pacer *pacer);

/* Queues an event for the first tick that is due at or after `time`. */
void rp_pacer_queue(rp_pacer *pacer, rp_event event, uint64_t time);

/* If a tick is due, takes it with its events. Call until it returns false. A slow host catches up,
 * but after a stall the game resumes where it was. */
bool rp_pacer_take(rp_pacer *pacer, uint64_t now, rp_events *events);

/* Tells how long a tick took to run. One that loaded something slowly is not caught up on. */
void rp_pacer_ran(rp_pacer *pacer, uint64_t duration);

uint64_t rp_pacer_next_due(const rp_pacer *pacer);

/* For frame advance: takes one tick with all that is waiting, and makes the next due a tick on. */
void rp_pacer_take_now(rp_pacer *pacer, uint64_t now, rp_events *events);
