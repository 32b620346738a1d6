/* The Pyramid table's help pages. */
#ifndef PYRAMID_HELP_H
#define PYRAMID_HELP_H

#include "scene/words.h"

enum { PYRAMID_HELP_PAGES = 2 };

extern const phrase pyramid_help[PYRAMID_HELP_PAGES];

#endif
