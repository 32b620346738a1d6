/* The pages behind F1. */
#pragma once

#include "scene/words.h"

extern const phrase shisen_help[4];
