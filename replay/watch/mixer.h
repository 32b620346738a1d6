/* Turns cues into mono 16-bit samples, a fixed number of them a tick. It only reads a session. */
#ifndef RP_WATCH_MIXER_H
#define RP_WATCH_MIXER_H

#include "core/session.h"

enum { RP_MIXER_VOICES = 64, RP_MIXER_BEST_RATE = 48000, RP_FULL_VOLUME = 100 };

typedef struct rp_voice {
    rp_note note;
    uint32_t delay, age, length; /* in samples; it is free once its age reaches its length */
    uint32_t phase, noise;
} rp_voice;

typedef struct rp_mixer {
    uint32_t tick_samples;
    uint32_t rate; /* the highest, up to the best, that the tick rate divides */
    rp_voice voices[RP_MIXER_VOICES];
} rp_mixer;

/* A silent one. */
rp_mixer rp_mixer_new(uint32_t tick_rate);

/* With every voice busy, a note takes over the one that is nearest its end. */
void rp_mixer_play(rp_mixer *mixer, const rp_sound *sound);

/* Plays the sounds of the session's last tick. Several cues with one sound play it once. */
void rp_mixer_hear(rp_mixer *mixer, const rp_session *session);

/* Writes the next `tick_samples` samples. */
void rp_mixer_render(rp_mixer *mixer, uint32_t volume, int16_t *samples);

#endif
