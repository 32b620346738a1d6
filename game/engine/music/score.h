/* Scores and clips as the packer writes them and the game plays them. */
#pragma once

#include <stdint.h>

enum { TICK_SAMPLES = 400, SAMPLE_RATE = 60 * TICK_SAMPLES, MILLISECOND = SAMPLE_RATE / 1000 };

/* With the lowest and highest MIDI pitch of each. Any higher, its harmonics would fold back. */
// clang-format off
#define INSTRUMENTS(ONE) \
    ONE(vibes, 53, 86) \
    ONE(piano, 40, 84) \
    ONE(guitar, 40, 81) \
    ONE(trumpet, 54, 82) \
    ONE(clarinet, 50, 84) \
    ONE(upright, 28, 62)

/* With the letter of each in a score. */
#define DRUMS(ONE) \
    ONE(sweep, 's') ONE(tap, 't') ONE(ride, 'r') ONE(hat, 'h') ONE(kick, 'k') ONE(click, 'c')

/* A left and a right step for each footing, and then the beds of ambience. */
#define NOISES(ONE) \
    ONE(stone_left) ONE(stone_right) ONE(boards_left) ONE(boards_right) \
    ONE(carpet_left) ONE(carpet_right) ONE(rain) ONE(roof) ONE(murmur)

#define PARTS(ONE) ONE(tune) ONE(comp) ONE(bass) ONE(pulse) ONE(drums) ONE(rush)

#define INSTRUMENT_ID(name, lowest, highest) INSTRUMENT_##name,
typedef enum instrument_id { INSTRUMENTS(INSTRUMENT_ID) INSTRUMENT_COUNT } instrument_id;

#define DRUM_ID(name, letter) CLIP_##name,
#define NOISE_ID(name) CLIP_##name,
#define WAVES_ID(name, lowest, highest) CLIP_##name,
typedef enum clip_id { DRUMS(DRUM_ID) NOISES(NOISE_ID) INSTRUMENTS(WAVES_ID) CLIP_COUNT } clip_id;

#define PART_ID(name) PART_##name,
typedef enum part_id { PARTS(PART_ID) PART_COUNT, FIRST_DRUM_PART = PART_drums } part_id;
// clang-format on

/* An instrument's clip is one cycle of its two waves. */
enum { WAVE_BITS = 11, WAVE_LENGTH = 1 << WAVE_BITS };

/* A bed is played in overlapping stretches of this length, so its clip must be longer. */
enum { GRAIN_TICKS = 64, GRAIN_LENGTH = GRAIN_TICKS * TICK_SAMPLES };

/* Every web page carries these. Drums and noises hide their own rounding, so they have eight bits.
 */
typedef struct clip {
    const int8_t *samples;
    int32_t length;
    const uint32_t *cycle; /* instead: 16 bits of the body, and above them 16 of the edge */
} clip;

enum { LENGTH_UNIT = 20 * MILLISECOND, FULL_FORCE = 128 };

/* No drum, and no note after it is let go, rings for longer. */
enum { LONGEST_RING = 1000 * MILLISECOND };

enum { FOOTFALL_TICKS = 14, LONGEST_STEP = FOOTFALL_TICKS * TICK_SAMPLES };

typedef struct score_note {
    int32_t start;  /* in samples */
    uint8_t length; /* in LENGTH_UNIT */
    uint8_t player; /* an instrument, or in a drum part a clip */
    uint8_t pitch;
    uint8_t force;
} score_note;

typedef struct score_part {
    const score_note *notes; /* in order of their starts */
    int32_t count;
    int32_t longest; /* in samples */
} score_part;

typedef struct score {
    int32_t length; /* in samples; then it begins again */
    score_part parts[PART_COUNT];
} score;

/* A number that looks random, and is always the same for the same `seed`. */
static inline uint32_t jumbled(uint32_t seed) {
    for (int32_t round = 0; round < 3; round++) {
        seed = (uint32_t)((seed ^ seed >> 15) * UINT64_C(0x2C9277B5) + 0x9E3779B9);
    }
    return seed >> 8;
}
