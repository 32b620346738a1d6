#include "music/ensemble.h"

#include "music/band.h"
#include "music/data.h"

enum { FOOTFALL_GAIN = UNIT / 7 };

static ramp ramp_of(fader level) {
    return (ramp){ease_in_out(progress(level.from, FULL)), ease_in_out(progress(level.to, FULL))};
}

/* Each side hears two stretches from anywhere in the clip, one swelling as the other fades. So a
 * short clip never comes round, and the sides have nothing in common. */
static void play_bed(mix *sum, bed_id which, uint32_t clock, int32_t level) {
    static const int32_t gains[BED_COUNT] = {UNIT / 25, UNIT / 22, UNIT / 18};
    const clip *source = &clips[CLIP_rain + which];
    for (uint32_t layer = 0; layer < 2 * SIDES; layer++) {
        const uint32_t time = clock + layer * GRAIN_TICKS / (2 * SIDES);
        const int32_t age = (int32_t)(time % GRAIN_TICKS);
        const uint32_t start = jumbled(time / GRAIN_TICKS * 2 * SIDES + layer) %
                               (uint32_t)(source->length - GRAIN_LENGTH);
        const int32_t swell = sine((2 * age + 1) * (TURN / 4) / GRAIN_TICKS);
        mix_clip_on(sum, (int32_t)layer % SIDES, source, (int32_t)start + age * TICK_SAMPLES,
                    scaled(gains[which] * level / FULL, swell));
    }
}

static void play_footfall(mix *sum, const footfall *step) {
    mix_clip(sum, &clips[CLIP_stone_left + 2 * step->footing + (step->tread.foot == FOOT_RIGHT)],
             (FOOTFALL_TICKS - step->ticks_left) * TICK_SAMPLES,
             FOOTFALL_GAIN * step->tread.loudness / MOST_LOUDNESS, step->tread.pan);
}

void ensemble_play(const music *playing, int16_t (*out)[2]) {
    mix sum = {0};
    for (piece_id each = PIECE_TITLE; each < PIECE_COUNT; each++) {
        const fader level = playing->pieces[each];
        if (level.from + level.to > 0) {
            band_play(&sum, &scores[each], (int64_t)playing->places[each] * TICK_SAMPLES,
                      ramp_of(level), ramp_of(playing->tension));
        }
    }
    for (bed_id each = 0; each < BED_COUNT; each++) {
        if (playing->beds[each] > 0) {
            play_bed(&sum, each, playing->clock, playing->beds[each]);
        }
    }
    for (size_t i = 0; i < MOST_FOOTFALLS; i++) {
        if (playing->footfalls[i].ticks_left > 0) {
            play_footfall(&sum, &playing->footfalls[i]);
        }
    }
    mix_write(&sum, out);
}
