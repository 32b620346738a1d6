/* The help pages of Slots 777. */
#pragma once

#include "scene/words.h"

extern const phrase slots_help[2];
