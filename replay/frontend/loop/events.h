/* Checking the events that a game hands to the session calls. */
#pragma once

#include "check/telling.h"

#include <reprise/session.h>

/* Copies a caller's events, and refuses any that a demo's log could not hold. */
bool rp_loop_take_events(const rp_runtime *runtime, const rp_event *events, uint32_t count,
                         rp_events *taken, rp_error *error);
