/* What the options screen calls things whose names are meant for files. */
#pragma once

#include <reprise/input.h>

#include "base/base.h"

/* "step_left" is "Step left". */
rp_word rp_name_label(const char *name);

/* The game's label in that choice of language, or in its first, or else one made of the name. */
rp_word rp_control_label(const rp_control *control, uint32_t language);

/* "pad:lefty-" is "Left stick ↑", and "pad2:a" is "2: A". */
rp_word rp_binding_label(const char *binding);
