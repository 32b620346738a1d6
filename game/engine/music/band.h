/* Plays a score: its parts, where each stands, and what tension does to each. */
#pragma once

#include "music/mix.h"

/* Adds the tick that begins `position` samples after the piece first began. */
INTERNAL void band_play(mix *sum, const score *played, int64_t position, ramp gain, ramp tension);
