/* Cutting some input down to the least that fails the same way. */
#pragma once

#include "check/trial.h"

typedef struct rp_shrink {
    rp_workers workers;
    rp_inputs *inputs;  /* which it shrinks in place */
    const char *until;  /* a valid condition, the goal instead of a failure; optional */
    const char *folder; /* gets the demo 0001 */
    uint64_t most_work; /* in ticks played, after which it makes do; 0 for no limit */
    void (*progress)(size_t events_left, uint32_t trials); /* optional */
    uint64_t failure; /* the one to keep, as rp_trial_failure has it; 0 for whichever it has */

    size_t events_before, events_after;
    bool is_least;          /* no single event can be left out */
    rp_trial_result result; /* of the demo */
} rp_shrink;

/* A failure is a crash, a hang, or a broken range or invariant. Every trial runs in a worker. */
bool rp_shrink_run(rp_shrink *shrink, rp_error *error);
