/* The measurements that have to be taken inside a process. Each prints lines of "NAME MICROSECONDS"
 * for tools/bench to collect. */
#pragma once

#include "sim/runtime.h"

#include <time.h>

typedef bool probe(rp_runtime *runtime, char *const *operands, rp_error *error);

probe probe_floor;     /* one copy and one hash of a frame */
probe probe_scenes;    /* DEMO...: a tick of verify in each scene, and the slowest tick of all */
probe probe_blank;     /* FOLDER: a tick of verify in a game that only clears its frame */
probe probe_recording; /* DEMO PROFILE: a tick of live play, less its drawing */
probe probe_seek;      /* NAME DEMO: a seek to any tick, and the drawing of it */

/* SCRIPT FOLDER: records without frames, which is enough for a seek and far quicker. */
probe record_undrawn;

/* FOLDER: records a minute of busy random play in each 2D scene, as FOLDER/SCENE-SEED. */
probe record_busy;

/* The time of one copy and one hash of a frame, as the mean of so many. */
double floor_over(uint32_t frames);

/* Fails unless the demo matches: the time of a verify that stops early means nothing. */
bool verify_wholly(const rp_runtime *runtime, const char *demo, rp_error *error);

/* Processor time, which other programs disturb much less than they do the wall clock. */
static inline double microseconds_used(void) {
    return (double)clock() * 1e6 / CLOCKS_PER_SEC;
}
