/* The kinds of game that the library can run. */
#pragma once

#include "sim/runtime.h"

extern const rp_driver rp_tables_driver, rp_opaque_driver;

/* With the driver that the descriptor asks for. */
static inline rp_runtime *rp_runtime_new(const rp_game *game, rp_error *error) {
    const rp_driver *built_in = game->opaque != NULL ? &rp_opaque_driver : &rp_tables_driver;
    return rp_runtime_open(game, game->driver != NULL ? game->driver : built_in, error);
}
