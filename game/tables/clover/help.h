/* The help pages of Clover slots. */
#ifndef CLOVER_HELP_H
#define CLOVER_HELP_H

#include "scene/words.h"

extern const phrase clover_help[3];

#endif
