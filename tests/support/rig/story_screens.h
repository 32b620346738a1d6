/* Every screen of the story, for the proofreader. */
#pragma once

#include "rig/rig.h"

/* `visit` must leave the state as it is. */
void story_screens_visit(void (*visit)(rig *bench));
