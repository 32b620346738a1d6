/* The help pages of Clover slots. */
#ifndef CLOVER_HELP_H
#define CLOVER_HELP_H

#include "common/words.h"

extern const phrase clover_help[3];

#endif
