/* Every phrase of the game. A scene keeps its own to itself, so they are found in the program's
 * constants: a pointer to English text, and then one to Russian. */
#pragma once

#include "scene/words.h"

/* A phrase that lacks its Russian comes with NULL for it. */
void phrases_visit(void (*visit)(const phrase *found));
