/* A new recording that begins with a demo's inputs, in a profile of its own. */
#pragma once

#include "format/demo.h"
#include "jobs/guard.h"
#include "record/live.h"

typedef struct rp_takeover {
    rp_guard guard;
    rp_profile *profile;
    rp_live *live; /* to play on, once it has advanced */
    rp_log log;
    rp_events events;
    uint32_t goal;
} rp_takeover;

/* `folder` is new. A key that the demo never touched starts out absent. */
rp_takeover *rp_takeover_new(rp_guard guard, const rp_demo *demo, const char *folder,
                             rp_error *error);
void rp_takeover_free(rp_takeover *takeover);

/* Records the demo's input until `ticks` ticks have run. */
bool rp_takeover_advance(rp_takeover *takeover, uint32_t ticks, rp_error *error);
