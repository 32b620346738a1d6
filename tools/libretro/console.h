/* A core with its content, described as a Reprise game. */
#pragma once

#include "libretro/core.h"

#include <reprise/game.h>

typedef struct console {
    core core;
    bool has_run; /* since it was switched on */

    /* The system RAM as the last frame left it. Some cores run on a little in order to save. */
    uint8_t *ram;
    size_t ram_size;

    rp_game game;
    rp_opaque opaque;
    rp_source sources[4];
    char id[32];
    rp_buffer options_text;
} console;

/* The descriptor's controls and axes, which are the same for every core. */
extern const rp_game console_outline;

/* Tries the core out, to fill in `game`. The owner's part of `core` must be set. */
bool console_describe(console *machine, rp_error *error);
void console_free(console *machine);
