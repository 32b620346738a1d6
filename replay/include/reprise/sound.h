/* Sound: notes that a small integer mixer plays, and samples that a game makes itself. Both are
 * hashed on every tick, and neither affects state. */
#ifndef REPRISE_SOUND_H
#define REPRISE_SOUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rp_wave { RP_SINE, RP_TRIANGLE, RP_SQUARE, RP_NOISE } rp_wave;

/* A note starts at its full volume and dies away over its length. */
typedef struct rp_note {
    rp_wave wave;
    uint16_t start, length; /* in milliseconds */
    uint8_t volume;         /* 0 to 100 */
    uint16_t pitch;         /* in hertz; for noise, how often it changes */
    uint16_t end_pitch;     /* that it slides to; 0 keeps the pitch */
} rp_note;

typedef struct rp_sound {
    const rp_note *notes;
    size_t note_count;
} rp_sound;

/* Where a game writes one tick of its own sound. However many samples it writes, they are played
 * over exactly that tick, so any sample rate will do. None is silence. */
typedef struct rp_samples {
    int16_t (*items)[2]; /* left and right; they start as zeros */
    uint32_t count;      /* that are played without resampling: 800 at 60 ticks a second */
    uint32_t room;
    bool wide_vectors; /* as in rp_frame */
} rp_samples;

/* At file scope: RP_SOUND({RP_SQUARE, 0, 60, 40, 880}, {RP_NOISE, 60, 200, 30, 4000, 500}) */
#define RP_SOUND(...)                                                                              \
    { (const rp_note[]){__VA_ARGS__}, sizeof((const rp_note[]){__VA_ARGS__}) / sizeof(rp_note) }

#ifdef __cplusplus
}
#endif

#endif
