#ifndef RUSSIAN_SOUNDS_H
#define RUSSIAN_SOUNDS_H

#include "russian/scene.h"

extern const rp_sound russian_sounds[RUSSIAN_CUES_END - FIRST_SCENE_CUE];

#endif
