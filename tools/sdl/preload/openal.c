/* OpenAL plays to its loopback device, which mixes only when it is asked to. */
#include "preload.h"

/* As AL/alc.h and AL/alext.h have them. Few games use OpenAL, so the build does not need those. */
enum { FREQUENCY = 0x1007, FORMAT_CHANNELS = 0x1990, FORMAT_TYPE = 0x1991 };
enum { SHORT = 0x1402, STEREO = 0x1501 };

EXPORT void *alcOpenDevice(const char *name);
EXPORT void *alcCreateContext(void *device, const int *attributes);
EXPORT char alcCloseDevice(void *device);
void *alcLoopbackOpenDeviceSOFT(const char *name);
void alcRenderSamplesSOFT(void *device, void *samples, int count);

static void *loopback;
static bool is_playing;

void *alcOpenDevice(const char *name) {
    if (loopback != NULL) {
        return REAL(alcOpenDevice)(name);
    }
    loopback = REAL(alcLoopbackOpenDeviceSOFT)(NULL);
    return loopback;
}

void *alcCreateContext(void *device, const int *attributes) {
    static const int format[] = {
        FREQUENCY, LINK_SAMPLE_RATE, FORMAT_CHANNELS, STEREO, FORMAT_TYPE, SHORT, 0};
    void *context = REAL(alcCreateContext)(device, device == loopback ? format : attributes);
    is_playing = is_playing || (device == loopback && context != NULL);
    return context;
}

char alcCloseDevice(void *device) {
    if (device == loopback) {
        loopback = NULL;
        is_playing = false;
    }
    return REAL(alcCloseDevice)(device);
}

bool openal_render(int16_t samples[LINK_TICK_SAMPLES][2]) {
    if (is_playing) {
        REAL(alcRenderSamplesSOFT)(loopback, samples, LINK_TICK_SAMPLES);
    }
    return is_playing;
}
