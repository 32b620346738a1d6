#pragma once

#include "russian/scene.h"

extern const rp_sound russian_sounds[RUSSIAN_CUES_END - FIRST_SCENE_CUE];
