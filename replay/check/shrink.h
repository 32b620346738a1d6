/* Cutting a failing demo down to the least input that fails the same way. */
#pragma once

#include "format/demo.h"
#include "jobs/job.h"

typedef struct rp_shrink {
    rp_workers workers;
    const rp_demo *demo;
    const char *until;  /* a condition, the goal instead of a failure; optional */
    const char *folder; /* gets the demo 0001 */
    void (*progress)(size_t events_left, uint32_t trials); /* optional */

    size_t events_before, events_after;
    uint32_t ticks_after;
    rp_error goal; /* in words, with the tick that it now happens on */
} rp_shrink;

/* A failure is a crash, a hang, or a broken range or invariant. Every trial runs in a worker. No
 * single event can be left out of the result. */
bool rp_shrink_run(rp_shrink *shrink, rp_error *error);

extern const rp_job_type rp_shrink_job;
