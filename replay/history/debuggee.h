/* What this program does under gdb: it replays a demo in its own process, and calls
 * rp_debuggee_arrived just before the tick that the environment names. If bytes are watched, it
 * calls that again after the tick, and stops. */
#pragma once

#include "history/reading.h"
#include "playback/playback.h"

/* Holds "TICK", or "TICK KEY OFFSET SIZE" for bytes to watch on that tick alone. With those, a TICK
 * of -1 is `start`. */
#define RP_DEBUGGEE_VARIABLE "REPRISE_DEBUGGEE"

bool rp_is_debuggee(void);
bool rp_debuggee_run(const rp_demo *demo, rp_error *error);

/* The rest is for gdb's scripts, and needs no debug information. */
void rp_debuggee_arrived(void);
extern volatile uint32_t rp_debuggee_has_arrived, rp_debuggee_tick;
extern const void *volatile rp_debuggee_state, *volatile rp_debuggee_watched;
extern volatile uintptr_t rp_debuggee_entry; /* the game's `tick` */
