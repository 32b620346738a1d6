/* The process driver: each session has a process of the game to itself. */
#pragma once

#include <reprise/game.h>

/* All of the descriptor that is the same for every program. It is for an `adapter` to hold. */
extern const rp_game driver_outline;
