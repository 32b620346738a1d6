/* All that sounds in a tick: pieces, beds and footfalls. */
#pragma once

#include "music/music.h"

/* A fader that is wholly up. */
enum { FULL = 100 };

/* Each copy writes TICK_SAMPLES. */
void ensemble_play(const music *playing, int16_t (*out)[2]);
void ensemble_play_avx2(const music *playing, int16_t (*out)[2]);
