/* A libretro core and its content, driven as libretro.h asks of a frontend. A core is all globals,
 * so a process has one. Nothing reaches it but the joypad: no clock, no save file. */
#pragma once

#include "libretro/options.h"
#include "libretro/picture.h"

enum { JOYPAD_BUTTONS = RETRO_DEVICE_ID_JOYPAD_R3 + 1, STICK_AXES = 4, MOST_SAMPLES = 1 << 19 };

// clang-format off
#define CORE_CALLS(CALL)                                                                           \
    CALL(api_version) CALL(get_system_info) CALL(get_system_av_info) CALL(set_environment)         \
    CALL(set_video_refresh) CALL(set_audio_sample) CALL(set_audio_sample_batch)                    \
    CALL(set_input_poll) CALL(set_input_state) CALL(set_controller_port_device) CALL(init)         \
    CALL(deinit) CALL(load_game) CALL(unload_game) CALL(run) CALL(serialize_size) CALL(serialize)  \
    CALL(unserialize) CALL(get_memory_data) CALL(get_memory_size)
// clang-format on

typedef struct core_calls {
#define CORE_MEMBER(name) __typeof__(retro_##name) *(name);
    CORE_CALLS(CORE_MEMBER)
} core_calls;

typedef struct core {
    /* Set by the owner. Without content its path is NULL. */
    file library, content;
    const char *system_folder;
    options options;

    /* Set while it is on. */
    void *handle;
    core_calls retro;
    bool loaded;
    enum retro_pixel_format format;
    struct retro_system_av_info av;
    struct retro_frame_time_callback frame_time;
    char version[128];   /* "Nestopia 1.52.0" */
    char complaint[256]; /* the last error that it logged */
    bool needs_no_content, wants_gpu;

    /* The owner sets the first two before a frame, and reads the others after it. */
    uint16_t buttons;           /* one bit a RETRO_DEVICE_ID_JOYPAD */
    int16_t sticks[STICK_AXES]; /* left x and y, then right */
    picture picture;            /* whose pixels the owner supplies */
    bool shut_down;
    int16_t (*samples)[2]; /* of the last frame; the owner supplies room for MOST_SAMPLES */
    uint32_t sample_count;
    bool in_frame;
} core;

/* Loads the library afresh, and then the content. The caller switches it off in either case. */
bool core_switch_on(core *machine, rp_error *error);
void core_switch_off(core *machine);

void core_run_frame(core *machine);

/* Gives the size of its state, which it writes only if there is room, or 0 if it cannot save. */
size_t core_save(const core *machine, uint8_t *bytes, size_t room);
bool core_load(core *machine, const uint8_t *bytes, size_t size);
