/* The sounds of Slots 777, by cue. */
#pragma once

#include "slots/scene.h"

extern const rp_sound slots_sounds[SLOTS_CUE_JACKPOT + 1 - FIRST_SCENE_CUE];
