/* Live play keeps what the game has written. A replay never comes here. */
#pragma once

#include "files/overlay.h"

/* Writes out what has changed since the last time, and warns of what cannot be kept. */
void keep_changes(overlay *files);

/* An empty file of the profile that says that the game has written this one before, so that it is
 * a save even on a day when it is only read. */
rp_path keep_mark(const rp_live_files *live, const char *name);
