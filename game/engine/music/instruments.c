#include "music/instruments.h"

#include "gfx/fetch.h"
#include "music/data.h"

/* Two waves in step: the body, and a brighter edge that dies sooner. Times are in milliseconds. */
typedef struct instrument {
    clip_id waves;
    int32_t attack, release;
    int32_t body_half_life, edge_half_life;
    int32_t rate;    /* of tremolo and vibrato, in tenths of a hertz */
    int32_t tremolo; /* in percent */
    int32_t vibrato; /* how many samples the wave runs ahead and behind */
    int32_t scoop;   /* how many samples it loses by starting flat */
} instrument;

#define WAVES(name) [INSTRUMENT_##name] = {CLIP_##name
// clang-format off
static const instrument instruments[INSTRUMENT_COUNT] = {
    WAVES(vibes),     2, 260,  800,  130, 48, 36},
    WAVES(piano),     3,  90,  950,  190, 39, 14},
    WAVES(guitar),    4,  70,  520,   90},
    WAVES(trumpet),  28,  70, 2600,  800, 53,  8, 6, 22},
    WAVES(clarinet), 38,  80, 3600, 1200, 49, 10, 3,  8},
    WAVES(upright),   6,  60,  430,   70,  0,  0, 0, -9},
};
// clang-format on

enum { SCOOP_HALF_LIFE = 22 * MILLISECOND };
enum { VIBRATO_DELAY = 180 * MILLISECOND, VIBRATO_GROWTH = 400 * MILLISECOND };
enum { GAIN_BITS = 12, TIME_BITS = 8 }; /* kept beyond a fraction, and beyond a sample */

/* A note at one instant. Between two of these, all three run straight. */
typedef struct instant {
    int32_t body, edge; /* gains */
    int64_t time;       /* its age, as vibrato and scoop bend that */
} instant;

/* A half to the power of age / half_life, by a parabola through each halving. */
static int32_t decayed(int32_t age, int32_t half_life) {
    const int32_t part = (age % half_life << 12) / half_life << 4;
    return (UNIT - scaled(part, 44012 - scaled(part, 11244))) >> least(age / half_life, 17);
}

static instant instant_at(const instrument *kind, const score_note *note, int32_t age,
                          int32_t gain) {
    const int32_t let_go = age - note->length * LENGTH_UNIT;
    const int32_t swing = sine((int32_t)((int64_t)age * kind->rate * TURN / (10 * SAMPLE_RATE)));
    int32_t level = gain * note->force / FULL_FORCE;
    if (age < kind->attack * MILLISECOND) {
        level = scaled(level, progress(age, kind->attack * MILLISECOND));
    }
    if (let_go > 0) {
        level = scaled(level, ease_in(UNIT - progress(let_go, kind->release * MILLISECOND)));
    }
    level = scaled(level, UNIT - (UNIT - swing) * kind->tremolo / 200);
    const int32_t bend =
        kind->vibrato * scaled(swing, progress(age - VIBRATO_DELAY, VIBRATO_GROWTH)) -
        kind->scoop * (UNIT - decayed(age, SCOOP_HALF_LIFE));
    /* A harder note is a brighter one. */
    const int32_t edge = level * note->force / FULL_FORCE;
    return (instant){scaled(level, decayed(age, kind->body_half_life * MILLISECOND)),
                     scaled(edge, decayed(age, kind->edge_half_life * MILLISECOND)),
                     ((int64_t)age << TIME_BITS) + bend / (UNIT >> TIME_BITS)};
}

/* How far a sample goes through the wave, out of 2 to the 32. */
static int64_t step_of(uint8_t pitch) {
    static const int64_t millihertz_from_middle_c[] = {261626, 277183, 293665, 311127,
                                                       329628, 349228, 369994, 391995,
                                                       415305, 440000, 466164, 493883};
    return (millihertz_from_middle_c[pitch % 12] << (27 + pitch / 12)) / (1000 * SAMPLE_RATE);
}

static void play_between(int32_t *mono, int32_t count, const score_note *note, instant from,
                         instant to) {
    const uint32_t *cycle = clips[instruments[note->player].waves].cycle;
    const int64_t step = step_of(note->pitch);
    const uint32_t stride = (uint32_t)(step * (to.time - from.time) / count >> TIME_BITS);
    const int32_t body_slope = (to.body - from.body) * (1 << GAIN_BITS) / count;
    const int32_t edge_slope = (to.edge - from.edge) * (1 << GAIN_BITS) / count;
    u32s phases = (uint32_t)(step * from.time >> TIME_BITS) + word_numbers() * stride;
    u32s body_gains = (uint32_t)(from.body << GAIN_BITS) + word_numbers() * (uint32_t)body_slope;
    u32s edge_gains = (uint32_t)(from.edge << GAIN_BITS) + word_numbers() * (uint32_t)edge_slope;
    uint32_t places[MONO_ROOM];
    for (int32_t at = 0; at < count; at += WORD_LANES, phases += WORD_LANES * stride) {
        vector_put(&places[at], (u8s)(phases >> (32 - WAVE_BITS)));
    }
    for (int32_t at = 0; at < count; at += WORD_LANES) {
        /* The gains are too long for one product, so their two parts go apart. */
        const u32s waves = fetched_words(cycle, &places[at]);
        const u32s low = body_gains % (1 << GAIN_BITS) | edge_gains % (1 << GAIN_BITS) << 16;
        const u32s high = body_gains >> GAIN_BITS | edge_gains >> GAIN_BITS << 16;
        const i32s both = paired_products(waves, high) + (paired_products(waves, low) >> GAIN_BITS);
        const i32s is_within = count - at > (i32s)word_numbers();
        const i32s sum = (i32s)vector_at(&mono[at]) + (both >> (16 - FINE_BITS) & is_within);
        vector_put(&mono[at], (u8s)sum);
        body_gains += WORD_LANES * (uint32_t)body_slope;
        edge_gains += WORD_LANES * (uint32_t)edge_slope;
    }
}

bool instrument_play(int32_t mono[MONO_ROOM], const score_note *note, int32_t age, ramp gain) {
    const instrument *kind = &instruments[note->player];
    const int32_t first = most(-age, 0);
    const int32_t end =
        least(note->length * LENGTH_UNIT + kind->release * MILLISECOND - age, TICK_SAMPLES);
    if (first >= end) {
        return false;
    }
    /* An attack may be far shorter than a tick, so its peak is a corner of its own. */
    const int32_t corners[] = {first, clamp(kind->attack * MILLISECOND - age, first, end), end};
    instant last = {0};
    for (size_t i = 0; i < COUNT(corners); i++) {
        const int32_t at = corners[i];
        if (i > 0 && at == corners[i - 1]) {
            continue;
        }
        const int32_t level = gain.from + (gain.to - gain.from) * at / TICK_SAMPLES;
        const instant next = instant_at(kind, note, age + at, level);
        if (i > 0) {
            play_between(mono + corners[i - 1], at - corners[i - 1], note, last, next);
        }
        last = next;
    }
    return true;
}
