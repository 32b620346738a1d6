/* A player who goes through the whole story by input alone, as directly as may be.
 *
 * To be quick he knows where the roulette ball will land. Everything else he plays as anyone would.
 */
#pragma once

#include "rig/rig.h"

/* Is shown each new kind of screen, once it has settled. */
typedef void speedrun_onlooker(rig *bench, const char *name);

/* From the title to waking up after the ending. */
void speedrun_story(rig *bench, speedrun_onlooker *look);
