/* Where a file first comes from, and what the demo keeps of it. */
#pragma once

#include "files/overlay.h"

void origin_index(overlay *files);

/* Fills in a new node. Gives the contents that the demo has of it, if its kind is "copied". */
rp_span origin_find(overlay *files, node *file, const place *at);

/* Before the game reads it. Returns true, with the contents, if they are copied and not hashed. */
bool origin_read(overlay *files, node *file, const place *at, bool is_written, rp_buffer *contents);

/* Before the game replaces or removes it, or makes something in it. */
void origin_overwrite(overlay *files, node *file, const place *at);
