/* Starting the game with the same surroundings on every machine. */
#pragma once

#include "process/process.h"

/* Fills in its id and descriptors. `socket` and `memory` are the game's ends of the link. */
bool launch(process *game, int socket, int memory, rp_error *error);

/* One byte with descriptors, over a link's socket. */
bool send_descriptors(int socket, uint8_t byte, const int *descriptors, size_t count);
