/* What the wheel sounds like. */
#pragma once

#include "scene/stage.h"

typedef enum roulette_cue {
    CUE_LAUNCH = FIRST_SCENE_CUE,
    CUE_ROLL, /* each third of a lap on the track, so that it slows with the ball */
    CUE_DEFLECTOR,
    CUE_FRET,
    CUE_POCKET,
    ROULETTE_CUES_END,
} roulette_cue;

extern const rp_sound roulette_sounds[ROULETTE_CUES_END];
