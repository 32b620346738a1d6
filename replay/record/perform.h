/* Driving a run from a script, or from the inputs of a demo. */
#pragma once

#include "format/demo.h"
#include "record/run.h"

typedef struct rp_performance {
    /* Hears of each `capture`, with the run standing on its tick. */
    bool (*capture)(void *context, const char *name, const rp_run *run, rp_error *error);
    void *context;
    rp_changes unmet; /* set to the field of an `expect` or `until` that failed */
} rp_performance;

/* Runs a script that was just opened to its end, and quits. A failed `expect` is RP_DIVERGED, and
 * leaves the demo in hand for the caller to quit. */
bool rp_perform_script(rp_run *run, rp_script *script, rp_performance *performance,
                       rp_error *error);

/* A plan that starts where the demo did. */
rp_run_plan rp_plan_from_demo(const rp_demo *demo);

/* Runs the demo's first `ticks` ticks of input. It stops early if the game quits. */
bool rp_perform_demo(rp_run *run, const rp_demo *demo, uint32_t ticks, rp_error *error);
