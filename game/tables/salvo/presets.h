/* Ready-made seas and fleets. */
#pragma once

#include "salvo/rules.h"
#include "scene/words.h"

enum { CLASSIC_PRESET = 1, PRESET_COUNT = 7, NO_PRESET = -1 };

typedef struct preset {
    phrase name;
    scenario plan;
} preset;

extern const preset salvo_presets[PRESET_COUNT];

/* The index of the preset that is just this scenario, or NO_PRESET. */
int32_t salvo_preset_of(const scenario *plan);
