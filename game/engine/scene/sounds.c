#include "scene/sounds.h"

static const rp_sound common_sounds[FIRST_SCENE_CUE] = {
    [CUE_MOVE] = RP_SOUND({RP_TRIANGLE, 0, 30, 22, 880}),
    [CUE_PRESS] = RP_SOUND({RP_TRIANGLE, 0, 40, 35, 660}, {RP_TRIANGLE, 35, 60, 30, 990}),
    [CUE_REFUSE] = RP_SOUND({RP_SQUARE, 0, 90, 18, 180}, {RP_SQUARE, 100, 150, 18, 140}),
    [CUE_CHIP] = RP_SOUND({RP_NOISE, 0, 18, 30, 9000}, {RP_SINE, 0, 45, 28, 2300},
                          {RP_SINE, 40, 40, 16, 2750}),
    [CUE_WIN] = RP_SOUND({RP_TRIANGLE, 0, 160, 45, 523}, {RP_TRIANGLE, 90, 160, 45, 659},
                         {RP_TRIANGLE, 180, 160, 45, 784}, {RP_TRIANGLE, 270, 520, 50, 1047},
                         {RP_SINE, 270, 520, 22, 1568}),
    [CUE_LOSE] = RP_SOUND({RP_TRIANGLE, 0, 200, 40, 330}, {RP_TRIANGLE, 170, 420, 40, 247, 233}),
    [CUE_ARRIVE] = RP_SOUND({RP_NOISE, 0, 220, 12, 1400, 400}),
    [CUE_AIM_DONE] = RP_SOUND({RP_SINE, 600, 500, 34, 1319}, {RP_SINE, 760, 800, 34, 1760}),
};

const rp_sound *sound_of(const scene *current, uint32_t cue) {
    if (cue == CUE_WIN && current->has_own_fanfare) {
        return NULL;
    }
    if (cue < FIRST_SCENE_CUE) {
        return &common_sounds[cue];
    }
    return cue < current->sound_count ? &current->sounds[cue] : NULL;
}
