/* What cues sound like. */
#pragma once

#include "scene/scene.h"

/* NULL for a silent cue. */
const rp_sound *sound_of(const scene *current, uint32_t cue);
