/* What a demo means, whatever its pixels and its pace: its moments in order, and its ending. */
#pragma once

#include "playback/compare.h"

/* Adds a line for each of the moments whose kind `known_to` has. */
void rp_meaning_add(rp_strings *lines, rp_named_moments moments, const rp_demo *known_to);
void rp_meaning_add_ending(rp_strings *lines, rp_outcome ending);

/* Whether the lines of a later run part from the demo's own, and where. */
bool rp_meaning_parts(const rp_demo *demo, const rp_strings *lines, rp_moment_change *change);

/* Whether the demo `fresh`, which this build made from the same input, means something else than
 * `old`. It says how in `how`. Where `old` has no moments, its state stands for them, and this
 * runs the game. */
bool rp_meaning_has_changed(const rp_runtime *runtime, const char *old, const char *fresh,
                            rp_error *how);
