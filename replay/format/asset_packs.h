/* Finding a game's asset packs. */
#pragma once

#include "sim/runtime.h"

typedef enum rp_loading { RP_LOAD_AT_ONCE, RP_LOAD_WHEN_SHOWN } rp_loading;

/* Loads them from ../share/<id>/ beside the program, so that a build tree and any install work from
 * any folder. One that does not load stays missing, and adds to `problems` unless that is NULL. */
void rp_packs_load_installed(rp_runtime *runtime, rp_loading when, rp_strings *problems);
