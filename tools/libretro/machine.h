/* One running console: a core, with all that a demo needs to start it, step it and return to it. */
#pragma once

#include "libretro/battery.h"
#include "libretro/core.h"

#include <sys/types.h>

enum { SETTING_DATE, SETTING_TIME, SETTING_PORT, SETTING_COUNT = SETTING_PORT + PORTS };

/* What all machines of one core and content have in common. */
typedef struct model {
    core_setup setup;
    rp_path scratch; /* where their folders are */
    uint32_t width, height, exact_rate;
    size_t ram_size;
    battery *kept;      /* to work in, as it is large */
    bool ram_is_mapped; /* format 1 took such a core to have none */
} model;

typedef struct machine {
    model *model;
    uint32_t number; /* from 0, in the order of their making */
    bool is_in_use;
    pid_t folder_maker; /* a forked worker makes a folder of its own */

    core core;
    bool format_1; /* it runs as in the first release: one joypad, no battery and no time passing */
    bool has_run;  /* since it was switched on */
    uint8_t *ram;  /* as the last frame left it. Some cores run on a little in order to save */
} machine;

/* One that is switched off. It can run frames once `machine_fit` has given it the model's sizes. */
machine *machine_new(model *kind, uint32_t number);
void machine_fit(machine *own);
void machine_free(machine *own);

/* Switches it off, and on again in a new folder. `kept` may be NULL. */
bool machine_switch_on(machine *own, const battery *kept, rp_error *error);

/* As rp_game has them. */
void machine_start(void *state, uint64_t seed, const rp_input *input, rp_store *store);
rp_outcome machine_tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues);
void machine_finish(void *state, rp_outcome ending, rp_store *store);

/* As rp_opaque has it: the RAM, or the picture of a core that shows none. */
size_t machine_hashed(const void *state, uint8_t *bytes, size_t room);

/* How much of `ram` counts. */
size_t machine_ram_size(const machine *own, bool format_1);

/* Switches it on unless it can go on as it is, keeping any files that its core has written. */
bool machine_prepare_to_load(machine *own, bool format_1, bool at_power_on);
