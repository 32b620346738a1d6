/* The help pages of Slots 777. */
#ifndef SLOTS_HELP_H
#define SLOTS_HELP_H

#include "scene/words.h"

extern const phrase slots_help[2];

#endif
