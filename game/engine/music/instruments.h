/* The pitched instruments. A note's sound depends on its age alone, so nothing is kept. */
#pragma once

#include "music/mix.h"

/* Adds a note that is `age` samples old as the tick begins. Gives whether it sounds in the tick. */
INTERNAL bool instrument_play(int32_t mono[MONO_ROOM], const score_note *note, int32_t age,
                              ramp gain);
