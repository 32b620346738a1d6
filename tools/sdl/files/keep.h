/* Live play keeps what the game has written. A replay never comes here. */
#pragma once

#include "files/overlay.h"

/* Writes out what has changed since the last time, and warns of what cannot be kept. */
void keep_changes(overlay *files);
