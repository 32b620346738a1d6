/* Finding a game's asset packs. */
#ifndef RP_DEMO_PACKS_H
#define RP_DEMO_PACKS_H

#include "core/runtime.h"

typedef enum rp_loading { RP_LOAD_AT_ONCE, RP_LOAD_WHEN_SHOWN } rp_loading;

/* Loads one from ../share/<id>/ beside the program, so that a build tree and any install work from
 * any folder. After a failure the pack stays missing. */
bool rp_pack_load_installed(rp_runtime *runtime, uint32_t pack, rp_loading when, rp_error *error);

#endif
