/* Audio devices with no thread: the end of each tick takes that tick's sound from them. */
#include "calls.h"

enum { MOST_DEVICES = 16, LEGACY_DEVICE = 1, MOST_CHANNELS = 8 };
enum { DEFAULT_RATE = 22050, DEFAULT_SAMPLES = 1024 };

typedef struct device {
    SDL_AudioSpec spec; /* with no rate while it is closed */
    bool is_playing;
    uint32_t locks;
    rp_buffer bytes; /* queued, or from the last callback */
    size_t played;
    int32_t phase, last[2], next[2]; /* where resampling stands */

    /* One that is locked as ticks end makes each tick's sound when it is unlocked. */
    bool works_ahead, is_ahead;
    int16_t ahead[LINK_TICK_SAMPLES][2];
} device;

/* By their ids. The first stands for any that is wrong. */
static device devices[MOST_DEVICES + 1];

static device *device_of(SDL_AudioDeviceID id) {
    return &devices[id <= MOST_DEVICES ? id : 0];
}

static size_t frame_size(const SDL_AudioSpec *spec) {
    return (size_t)SDL_AUDIO_BITSIZE(spec->format) / 8 * spec->channels;
}

static bool open_as(SDL_AudioDeviceID id, const SDL_AudioSpec *asked, SDL_AudioSpec *given) {
    SDL_AudioSpec spec = *asked;
    spec.freq = spec.freq != 0 ? spec.freq : DEFAULT_RATE;
    spec.format = spec.format != 0 ? spec.format : AUDIO_S16;
    spec.channels = spec.channels != 0 ? spec.channels : 2;
    spec.samples = spec.samples != 0 ? spec.samples : DEFAULT_SAMPLES;
    spec.silence = spec.format == AUDIO_U8 ? 0x80 : 0;
    spec.size = (Uint32)(spec.samples * frame_size(&spec));
    if (spec.freq < 0 || spec.size == 0 || spec.channels > MOST_CHANNELS ||
        SDL_AUDIO_BITSIZE(spec.format) > 32 || devices[id].spec.freq != 0) {
        sdl.SetError("That audio device cannot be opened");
        return false;
    }
    devices[id] = (device){spec};
    if (given != NULL) {
        *given = spec;
    }
    return true;
}

static SDL_AudioDeviceID open_device(const char *name, int records, const SDL_AudioSpec *asked,
                                     SDL_AudioSpec *given, int allowed_changes) {
    (void)name, (void)allowed_changes;
    SDL_AudioDeviceID id = LEGACY_DEVICE + 1;
    while (id < MOST_DEVICES && devices[id].spec.freq != 0) {
        id++;
    }
    if (records != 0) {
        sdl.SetError("There is no microphone");
    }
    return records == 0 && open_as(id, asked, given) ? id : 0;
}

static void close_device(SDL_AudioDeviceID id) {
    rp_buffer_free(&device_of(id)->bytes);
    *device_of(id) = (device){0};
}

static void pause_device(SDL_AudioDeviceID id, int paused) {
    device_of(id)->is_playing = paused == 0 && device_of(id)->spec.freq != 0;
}

static void make_ahead(device *from);

static void lock_device(SDL_AudioDeviceID id) {
    device_of(id)->locks++;
}

static void unlock_device(SDL_AudioDeviceID id) {
    device *own = device_of(id);
    own->locks -= own->locks > 0;
    if (own->works_ahead) {
        make_ahead(own);
    }
}

static SDL_AudioStatus device_status(SDL_AudioDeviceID id) {
    clock_poll();
    return device_of(id)->spec.freq == 0 ? SDL_AUDIO_STOPPED
           : device_of(id)->is_playing   ? SDL_AUDIO_PLAYING
                                         : SDL_AUDIO_PAUSED;
}

static int enqueue(SDL_AudioDeviceID id, const void *bytes, Uint32 size) {
    device *to = device_of(id);
    if (to->spec.freq == 0 || to->spec.callback != NULL) {
        return sdl.SetError("That audio device takes no queue");
    }
    if (to->played > to->bytes.size / 2) {
        to->bytes.size -= to->played;
        memmove(to->bytes.bytes, to->bytes.bytes + to->played, to->bytes.size);
        to->played = 0;
    }
    rp_buffer_add(&to->bytes, bytes, size);
    return 0;
}

static Uint32 queued(SDL_AudioDeviceID id) {
    clock_poll();
    const device *from = device_of(id);
    return from->spec.callback == NULL ? (Uint32)(from->bytes.size - from->played) : 0;
}

static void clear_queue(SDL_AudioDeviceID id) {
    device_of(id)->bytes.size = device_of(id)->played = 0;
}

static int open_legacy(SDL_AudioSpec *asked, SDL_AudioSpec *given) {
    const bool is_started =
        sdl.WasInit(SDL_INIT_AUDIO) != 0 || sdl.InitSubSystem(SDL_INIT_AUDIO) == 0;
    return is_started && open_as(LEGACY_DEVICE, asked, given != NULL ? given : asked) ? 0 : -1;
}

static void close_legacy(void) {
    close_device(LEGACY_DEVICE);
}

static void pause_legacy(int paused) {
    pause_device(LEGACY_DEVICE, paused);
}

static void lock_legacy(void) {
    lock_device(LEGACY_DEVICE);
}

static void unlock_legacy(void) {
    unlock_device(LEGACY_DEVICE);
}

static SDL_AudioStatus legacy_status(void) {
    return device_status(LEGACY_DEVICE);
}

static int32_t level_at(const uint8_t *at, SDL_AudioFormat format) {
    const size_t size = SDL_AUDIO_BITSIZE(format) / 8U;
    uint32_t bits = 0;
    for (size_t i = 0; i < size; i++) {
        bits |= (uint32_t)at[SDL_AUDIO_ISBIGENDIAN(format) ? i : size - 1 - i] << (24 - 8 * i);
    }
    if (SDL_AUDIO_ISFLOAT(format)) {
        float real = 0;
        memcpy(&real, &bits, sizeof real);
        return real >= 1 ? INT16_MAX : real > -1 ? (int32_t)(real * INT16_MAX) : -INT16_MAX;
    }
    return (int16_t)((bits ^ (SDL_AUDIO_ISSIGNED(format) ? 0 : 0x80000000U)) >> 16);
}

/* Channels past the first two are folded into them, so that they are checked too. */
static void take_frame(device *from) {
    const size_t size = frame_size(&from->spec);
    if (from->played == from->bytes.size && from->spec.callback != NULL) {
        from->played = from->bytes.size = 0;
        uint8_t *room = rp_buffer_extend(&from->bytes, from->spec.size);
        memset(room, from->spec.silence, from->spec.size);
        from->spec.callback(from->spec.userdata, room, (int)from->spec.size);
    }
    memcpy(from->last, from->next, sizeof from->last);
    from->next[0] = from->next[1] = 0;
    const size_t channels = from->spec.channels;
    if (channels == 0 || from->bytes.size - from->played < size) {
        return;
    }
    for (size_t i = 0; i < SDL_max(channels, 2U); i++) {
        from->next[i % 2] += level_at(
            from->bytes.bytes + from->played + i % channels * size / channels, from->spec.format);
    }
    from->played += size;
}

static void make_ahead(device *from) {
    if (!from->is_playing || from->locks > 0 || from->is_ahead) {
        return;
    }
    from->is_ahead = true;
    for (size_t i = 0; i < LINK_TICK_SAMPLES; i++) {
        for (from->phase += from->spec.freq; from->phase >= LINK_SAMPLE_RATE;) {
            from->phase -= LINK_SAMPLE_RATE;
            take_frame(from);
        }
        for (size_t side = 0; side < 2; side++) {
            const int64_t rise = (int64_t)(from->next[side] - from->last[side]) * from->phase;
            const int64_t level = from->last[side] + rise / LINK_SAMPLE_RATE;
            from->ahead[i][side] = (int16_t)SDL_clamp(level, INT16_MIN, INT16_MAX);
        }
    }
}

static void mix_in(device *from, int16_t samples[LINK_TICK_SAMPLES][2]) {
    from->works_ahead = from->locks > 0;
    make_ahead(from);
    for (size_t i = 0; from->is_ahead && i < 2 * (size_t)LINK_TICK_SAMPLES; i++) {
        const int32_t sum = samples[i / 2][i % 2] + from->ahead[i / 2][i % 2];
        samples[i / 2][i % 2] = (int16_t)SDL_clamp(sum, INT16_MIN, INT16_MAX);
    }
    from->is_ahead = false;
}

bool audio_has_callbacks(void) {
    bool has = false;
    for (const device *each = devices + 1; each <= devices + MOST_DEVICES; each++) {
        has = has || (each->is_playing && each->spec.callback != NULL);
    }
    return has;
}

void audio_end_tick(void) {
    static const int16_t silence[LINK_TICK_SAMPLES][2];
    link_memory *memory = host_memory();
    if (!openal_render(memory->samples)) {
        memset(memory->samples, 0, sizeof memory->samples);
    }
    for (device *from = devices + 1; from <= devices + MOST_DEVICES; from++) {
        mix_in(from, memory->samples);
    }
    memory->sample_count =
        memcmp(memory->samples, silence, sizeof silence) != 0 ? LINK_TICK_SAMPLES : 0;
}

void audio_quit(void) {
    for (SDL_AudioDeviceID id = 1; id <= MOST_DEVICES; id++) {
        close_device(id);
    }
}

void audio_replace(sdl_calls *calls) {
    calls->OpenAudioDevice = open_device;
    calls->CloseAudioDevice = close_device;
    calls->PauseAudioDevice = pause_device;
    calls->LockAudioDevice = lock_device;
    calls->UnlockAudioDevice = unlock_device;
    calls->GetAudioDeviceStatus = device_status;
    calls->QueueAudio = enqueue;
    calls->GetQueuedAudioSize = queued;
    calls->ClearQueuedAudio = clear_queue;
    calls->OpenAudio = open_legacy;
    calls->CloseAudio = close_legacy;
    calls->PauseAudio = pause_legacy;
    calls->LockAudio = lock_legacy;
    calls->UnlockAudio = unlock_legacy;
    calls->GetAudioStatus = legacy_status;
}
