/* One tick of sound as it is summed. Gains are fractions. */
#pragma once

#include "gfx/vectors.h"
#include "music/score.h"
#include "scene/fixed.h"

_Static_assert(-3 >> 1 == -2, "samples are scaled by shifting, which must keep their sign");

enum { LEFT, RIGHT, SIDES };

/* Sums have this many bits more than the output, so that quiet notes keep their shape. */
enum { FINE_BITS = 4 };

typedef struct mix {
    int32_t sides[SIDES][TICK_SAMPLES];
} mix;

/* One part before it is panned. A vector may be added to it at any sample. */
enum { MONO_ROOM = TICK_SAMPLES + WORD_LANES };

/* A gain as the tick begins and as it ends. */
typedef struct ramp {
    int32_t from, to;
} ramp;

/* Adds a clip to one side. It is `age` samples old as the tick begins: below 0 if it starts later.
 */
INTERNAL void mix_clip_on(mix *sum, int32_t side, const clip *played, int32_t age, int32_t gain);

/* These take a pan from -FAR_RIGHT to FAR_RIGHT. */
INTERNAL void mix_clip(mix *sum, const clip *played, int32_t age, int32_t gain, int32_t pan);
INTERNAL void mix_mono(mix *sum, const int32_t *mono, int32_t pan);

INTERNAL void mix_write(const mix *sum, int16_t (*out)[2]);
