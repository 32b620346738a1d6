/* Recording a script, or a demo's input, into `plan.folder`, which must exist. */
#pragma once

#include "platform/platform.h"
#include "record/perform.h"

typedef struct rp_produced {
    rp_strings paths; /* of the demos and captures, even after a failure */
    uint32_t demos, ticks;
} rp_produced;

/* The start parameters are the script's. After a failed `expect` the demo is still ended whole. */
bool rp_produce_from_script(rp_script *script, rp_run_plan plan, rp_produced *produced,
                            rp_error *error);

/* The plan comes from rp_plan_from_demo. */
bool rp_produce_from_demo(const rp_demo *demo, uint32_t ticks, rp_run_plan plan,
                          rp_produced *produced, rp_error *error);
