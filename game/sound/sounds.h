/* What cues sound like. */
#ifndef SOUND_SOUNDS_H
#define SOUND_SOUNDS_H

#include "common/scene.h"

/* NULL for a silent cue. */
const rp_sound *sound_of(const scene *current, uint32_t cue);

#endif
