/* The help pages of Clover slots. */
#pragma once

#include "scene/words.h"

extern const phrase clover_help[3];
