#include "music/band.h"

#include "music/data.h"
#include "music/instruments.h"

#include <string.h>

typedef struct chair {
    part_id part;
    int32_t calm, tense; /* its gain at either end of tension, in thousandths */
    int32_t pan;
    int32_t delay; /* in samples */
} chair;

/* The tune comes a second time, off the far wall. */
static const chair chairs[] = {
    {PART_tune, 125, 50, 25}, {PART_tune, 34, 16, -80, 170 * MILLISECOND},
    {PART_comp, 52, 42, -45}, {PART_bass, 135, 145, 0},
    {PART_pulse, 0, 100, 50}, {PART_drums, 170, 130, 0},
    {PART_rush, 0, 120, 0},
};

static const int32_t drum_pans[] = {[CLIP_sweep] = -15, [CLIP_tap] = 10, [CLIP_ride] = 55,
                                    [CLIP_hat] = -50,   [CLIP_kick] = 0, [CLIP_click] = -25};

static int32_t gain_of(const chair *seat, int32_t gain, int32_t tension) {
    return scaled(gain, between(seat->calm * UNIT / 1000, seat->tense * UNIT / 1000, tension));
}

static const score_note *first_from(const score_part *part, int32_t start) {
    int32_t low = 0;
    for (int32_t high = part->count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (part->notes[middle].start < start) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return part->notes + low;
}

static void play_part(mix *sum, const score_part *part, const chair *seat, int32_t at, ramp gain) {
    const score_note *note = first_from(part, at - part->longest - LONGEST_RING);
    const score_note *end = first_from(part, at + TICK_SAMPLES);
    if (seat->part >= FIRST_DRUM_PART) {
        for (; note < end; note++) {
            if (at - note->start < clips[note->player].length) {
                mix_clip(sum, &clips[note->player], at - note->start,
                         gain.to * note->force / FULL_FORCE, drum_pans[note->player]);
            }
        }
        return;
    }
    int32_t mono[MONO_ROOM];
    memset(mono, 0, sizeof mono);
    bool sounds = false;
    for (; note < end; note++) {
        sounds = instrument_play(mono, note, at - note->start, gain) || sounds;
    }
    if (sounds) {
        mix_mono(sum, mono, seat->pan);
    }
}

void band_play(mix *sum, const score *played, int64_t position, ramp gain, ramp tension) {
    for (const chair *seat = chairs; seat < chairs + COUNT(chairs); seat++) {
        const score_part *part = &played->parts[seat->part];
        const ramp own = {gain_of(seat, gain.from, tension.from),
                          gain_of(seat, gain.to, tension.to)};
        const int64_t begins = position - seat->delay;
        if (part->count == 0 || own.from + own.to == 0 || begins + TICK_SAMPLES <= 0) {
            continue;
        }
        /* Where the piece begins again, its last notes still ring. */
        const int64_t round = (begins + TICK_SAMPLES - 1) / played->length;
        const int32_t at = (int32_t)(begins - round * played->length);
        play_part(sum, part, seat, at, own);
        if (round > 0 && at < part->longest + LONGEST_RING) {
            play_part(sum, part, seat, at + played->length, own);
        }
    }
}
