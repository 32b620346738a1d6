/* Night Owl on a test bench. Every tick checks all ranges and invariants. */
#pragma once

#include "game/world.h"
#include "record/run.h"
#include "support/check.h"

#include <stdio.h>

typedef struct rig_setup {
    const char *scene; /* NULL starts as a new player does */
    uint64_t seed;
    int64_t bank;
    language language;
    bool without_art;
} rig_setup;

typedef struct rig {
    rp_session *session;
    world *world;
    rp_events events; /* for the next tick */
    rp_run *run;
    FILE *script; /* if set, all input is written there as a script's lines */
} rig;

/* The game with its packs, loaded once. */
const rp_runtime *rig_runtime(void);

rig *rig_open(rig_setup setup);
void rig_close(rig *bench);

/* The state of the scene in play, which must be the named one. */
void *rig_scene(const rig *bench, const char *name);

/* The value of an RP_EVENT_LABEL. */
int64_t rig_label(const char *text);

/* These queue an event. */
void rig_event(rig *bench, rp_event event);
void rig_press(rig *bench, control pressed);
void rig_release(rig *bench, control released);

/* These queue events and run one tick. */
void rig_tap(rig *bench, control tapped);
void rig_click(rig *bench, point at);
void rig_play_at_random(rig *bench, rp_random *dice);

/* Stops early if the demo ends, and gives the last tick's outcome. */
rp_outcome rig_run(rig *bench, uint32_t ticks);

/* Of a condition as scripts write it. */
bool rig_holds(const rig *bench, const char *condition);

/* Runs on until it holds, and fails if that takes a minute. */
void rig_until(rig *bench, const char *condition);

/* Adds a line to the script, on the last tick that ran. */
void rig_script_line(const rig *bench, const char *words);

/* Ends the demo (as a quit, unless it ended itself), commits, and starts the next from that save.
 */
void rig_next_demo(rig *bench);
void rig_next_demo_in(rig *bench, const char *scene_name);

/* Draws, and fails the test if any text overflows or lacks a glyph. */
const rp_image *rig_draw(rig *bench);

/* Draws a frame as a spectator sees it. */
const rp_image *rig_spectate(rp_session *session);

/* Draws into a PNG, to look at. */
void rig_shot(rig *bench, const char *path);
