/* Changing a demo directory, in which someone may keep files of their own. Those are left alone. */
#pragma once

#include "base/base.h"

/* Puts the demo `fresh` in the place of `old`, which need not exist. Whenever the process stops,
 * `old` is one of the two, whole. The caller removes what is left of `fresh`. */
bool rp_demo_replace(const char *fresh, const char *old, rp_error *error);

bool rp_demo_remove(const char *folder, rp_error *error);
