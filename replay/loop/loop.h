/* What the public session calls share. */
#ifndef RP_LOOP_LOOP_H
#define RP_LOOP_LOOP_H

#include "check/verdict.h"

#include <reprise/session.h>

/* One that does not load leaves its reason in `news`. */
void rp_loop_load_packs(rp_runtime *runtime, rp_error *news);

/* Ends an error's message with what a verdict has to say, after its result and tick. */
void rp_loop_add_details(const rp_verdict *verdict, rp_error *error);

/* Copies a caller's events, and refuses any that a demo's log could not hold. */
bool rp_loop_take_events(const rp_runtime *runtime, const rp_event *events, uint32_t count,
                         rp_events *taken, rp_error *error);

#endif
