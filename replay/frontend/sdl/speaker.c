#include "sdl/speaker.h"

/* In samples. The cushion rides out an uneven frame, and the lag is bounded because the device's
 * clock is not the game's. */
enum { DEVICE_BUFFER = 512, CUSHION = 1536, MOST_LAG = 6144 };

rp_speaker rp_speaker_open(const rp_game *game) {
    rp_speaker speaker = {rp_mixer_new(game)};
    speaker.samples = rp_allocate(rp_mixer_tick_values(&speaker.mixer), sizeof *speaker.samples);
    const SDL_AudioSpec wanted = {.freq = (int)speaker.mixer.rate,
                                  .format = AUDIO_S16SYS,
                                  .channels = (uint8_t)speaker.mixer.channels,
                                  .samples = DEVICE_BUFFER};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker.device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
        SDL_PauseAudioDevice(speaker.device, 0);
    }
    return speaker;
}

void rp_speaker_close(rp_speaker *speaker) {
    SDL_CloseAudioDevice(speaker->device);
    free(speaker->samples);
}

void rp_speaker_tick(rp_speaker *speaker, const rp_samples *own, uint32_t volume) {
    static const int16_t cushion[CUSHION][2];
    const uint32_t sample_size = speaker->mixer.channels * (uint32_t)sizeof(int16_t);
    if (speaker->device == 0) {
        return;
    }
    rp_mixer_render(&speaker->mixer, own, volume, speaker->samples);
    const size_t queued = SDL_GetQueuedAudioSize(speaker->device) / sample_size;
    if (queued == 0) {
        SDL_QueueAudio(speaker->device, cushion, CUSHION * sample_size);
    }
    if (queued < MOST_LAG) {
        SDL_QueueAudio(speaker->device, speaker->samples,
                       speaker->mixer.tick_samples * sample_size);
    }
}

void rp_speaker_hush(rp_speaker *speaker) {
    rp_mixer_hush(&speaker->mixer);
    SDL_ClearQueuedAudio(speaker->device);
}
