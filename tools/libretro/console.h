/* A core with its content, described as a Reprise game. */
#pragma once

#include "libretro/machine.h"

typedef struct console {
    model model;
    machine **machines; /* as many as have been in use at once */
    size_t machine_count;
    bool has_save_ram;
    regions ram; /* for their sizes and addresses */

    rp_game game;
    rp_opaque opaque;
    rp_setting settings[SETTING_COUNT + 1];
    rp_source sources[4];
    char id[32];
    rp_buffer options_text;
} console;

/* What the descriptor has for every core, such as its controls. */
extern const rp_game console_outline;

/* Tries the core out, to fill in `game`. The files, options and system folder of the model's setup
 * must be set. */
bool console_describe(console *described, rp_error *error);
void console_free(console *described);

/* Tells which of `bytes` lie at which of the emulated processor's addresses. */
void console_print_memory(const console *described, FILE *stream);
