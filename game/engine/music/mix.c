#include "music/mix.h"

#include "scene/soundscape.h"

/* Of equal power wherever it stands. */
static int32_t pan_gain(int32_t pan, int32_t side) {
    return sine((FAR_RIGHT + (side == RIGHT ? pan : -pan)) * (TURN / 8) / FAR_RIGHT);
}

void mix_clip_on(mix *restrict sum, int32_t side, const clip *played, int32_t age, int32_t gain) {
    /* Products of two 16-bit numbers are what every vector unit does best. */
    const int16_t half_gain = (int16_t)least(gain / 2, INT16_MAX);
    const int32_t end = least(TICK_SAMPLES, played->length - age);
    const int8_t *restrict samples = played->samples;
    for (int32_t at = most(-age, 0); at < end; at++) {
        sum->sides[side][at] += (samples[age + at] * half_gain) >> (7 - FINE_BITS);
    }
}

void mix_clip(mix *sum, const clip *played, int32_t age, int32_t gain, int32_t pan) {
    for (int32_t side = 0; side < SIDES; side++) {
        mix_clip_on(sum, side, played, age, scaled(gain, pan_gain(pan, side)));
    }
}

void mix_mono(mix *restrict sum, const int32_t *restrict mono, int32_t pan) {
    const int16_t left = (int16_t)(pan_gain(pan, LEFT) / 4);
    const int16_t right = (int16_t)(pan_gain(pan, RIGHT) / 4);
    for (int32_t at = 0; at < TICK_SAMPLES; at++) {
        const int16_t sample = (int16_t)(mono[at] >> (FINE_BITS - 1));
        sum->sides[LEFT][at] += (sample * left) >> (15 - FINE_BITS);
        sum->sides[RIGHT][at] += (sample * right) >> (15 - FINE_BITS);
    }
}

void mix_write(const mix *sum, int16_t (*out)[2]) {
    for (int32_t at = 0; at < TICK_SAMPLES; at++) {
        for (int32_t side = 0; side < SIDES; side++) {
            out[at][side] = (int16_t)clamp(sum->sides[side][at] >> FINE_BITS, INT16_MIN, INT16_MAX);
        }
    }
}
