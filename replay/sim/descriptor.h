/* Finding the mistakes in a game's descriptor, before anything is recorded with it. */
#pragma once

#include <reprise/game.h>

#include "base/base.h"

/* Everything but its field tables, which schema/table.h checks. */
bool rp_descriptor_check(const rp_game *game, rp_error *error);
