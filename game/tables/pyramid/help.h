/* The Pyramid table's help pages. */
#pragma once

#include "scene/words.h"

enum { PYRAMID_HELP_PAGES = 2 };

extern const phrase pyramid_help[PYRAMID_HELP_PAGES];
