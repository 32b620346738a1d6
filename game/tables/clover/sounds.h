/* The sounds of Clover slots, by cue. */
#pragma once

#include "clover/scene.h"

extern const rp_sound clover_sounds[CLOVER_CUE_JACKPOT + 1 - FIRST_SCENE_CUE];
