/* Every prompt, remark and banner that the story adds to the libraries. */
#pragma once

#include "rig/rig.h"

/* `look` must let some ticks pass. */
void heist_rarities_visit(void (*look)(rig *bench));
