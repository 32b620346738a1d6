/* The sounds of Slots 777, by cue. */
#ifndef SLOTS_SOUNDS_H
#define SLOTS_SOUNDS_H

#include "slots/scene.h"

extern const rp_sound slots_sounds[SLOTS_CUE_JACKPOT + 1 - FIRST_SCENE_CUE];

#endif
