/* The part of demo.json that names what a demo was recorded with: a cartridge, a mod, a core. */
#pragma once

#include "sim/runtime.h"

/* Adds this game's sources, if it has any. */
void rp_sources_add(const rp_runtime *runtime, json_t *manifest);

/* Fails, naming both, if a source that must be the same is another. */
bool rp_sources_match(const rp_runtime *runtime, const json_t *manifest, rp_error *error);

/* Warns of each other source that differs. */
void rp_sources_warn(const rp_runtime *runtime, const json_t *manifest, rp_warnings *warnings);
