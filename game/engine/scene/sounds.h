/* What cues sound like. */
#ifndef SCENE_SOUNDS_H
#define SCENE_SOUNDS_H

#include "scene/scene.h"

/* NULL for a silent cue. */
const rp_sound *sound_of(const scene *current, uint32_t cue);

#endif
