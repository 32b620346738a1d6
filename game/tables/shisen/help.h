/* The pages behind F1. */
#ifndef SHISEN_HELP_H
#define SHISEN_HELP_H

#include "scene/words.h"

extern const phrase shisen_help[4];

#endif
