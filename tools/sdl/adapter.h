/* An unmodified SDL program, described as a Reprise game. */
#pragma once

#include "sdl/checkpoints.h"
#include "watch/watch.h"

/* What every state has, after the variables that are watched. */
typedef struct window_state {
    int32_t width, height; /* 0 before the first frame */
} window_state;

typedef struct adapter {
    /* Set by the owner, and borrowed. */
    const char *invoked;
    const rp_strings *variables;

    rp_game game;
    program ran;
    watch *watched;
    checkpoints kept;
    bool seeks; /* so checkpoints are worth their memory */

    rp_type state;
    size_t window_offset;
    rp_source sources[3];

    rp_buffer file, arguments;
} adapter;

/* With no program, it has only the controls. `arguments` ends in NULL, and is borrowed. */
bool adapter_open(adapter *made, char **arguments, rp_error *error);
void adapter_free(adapter *made);
