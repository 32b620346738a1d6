/* The mixer, played on the audio device if there is one. */
#pragma once

#include "viewer/mixer.h"

#include <SDL.h>

typedef struct rp_speaker {
    rp_mixer mixer;
    SDL_AudioDeviceID device; /* 0 without one */
    int16_t *samples;
} rp_speaker;

rp_speaker rp_speaker_open(const rp_game *game);
void rp_speaker_close(rp_speaker *speaker);

/* Plays one tick of the mixer. It never waits for the device. `own` may be NULL. */
void rp_speaker_tick(rp_speaker *speaker, const rp_samples *own, uint32_t volume);

/* Drops every sound that is under way. */
void rp_speaker_hush(rp_speaker *speaker);
