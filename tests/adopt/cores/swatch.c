/* A libretro core that shows a colour chart, and takes every liberty that libretro.h allows: rows
 * with rubbish between them, rubbish in unused bits, repeated frames, saves that never repeat.
 * Like some real cores, it also prints, and saving changes its RAM.
 *
 * The chart's top row is red, green, blue, white, black, and the darkest grey that the format has.
 * The bottom row is black, with a white pixel that moves right on each frame that is drawn.
 *
 * SWATCH in the environment makes it another build: "swaps" the rows of each pair at double size,
 * "runs-on" while it saves, plays "flat", or "wanders" off to another folder. */
#include <libretro.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 6, HEIGHT = 2, PITCH = 64, REPEAT_EVERY = 3, RUBBISH = 0x5A };

static struct { uint8_t frames, cursor, buttons[2], stick, presses_of_a, content, just_saved; } ram;

static retro_environment_t environment;
static retro_video_refresh_t show;
static retro_audio_sample_batch_t play;
static retro_input_poll_t poll_input;
static retro_input_state_t input;
static enum retro_pixel_format format;
static bool doubled, has_run;

static bool option_is(const char *key, const char *value) {
    struct retro_variable variable = {key};
    return environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) &&
           strcmp(variable.value, value) == 0;
}

static bool is_build(const char *name) {
    const char *build = getenv("SWATCH");
    return build != NULL && strcmp(build, name) == 0;
}

void retro_set_environment(retro_environment_t callback) {
    static struct retro_variable options[] = {{"format", "Pixels; 0RGB1555|RGB565|XRGB8888"},
                                              {"size", "Frames; plain|double"},
                                              {"lacks", "Without; nothing|ram|saves|software"},
                                              {0}};
    environment = callback;
    environment(RETRO_ENVIRONMENT_SET_VARIABLES, options);
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
}

bool retro_load_game(const struct retro_game_info *game) {
    if (option_is("lacks", "software")) {
        return environment(RETRO_ENVIRONMENT_SET_HW_RENDER, &(struct retro_hw_render_callback){0});
    }
    puts("Swatch is loading.");
    if (is_build("wanders") && chdir("/") != 0) {
        return false;
    }
    ram.content = game != NULL ? *(const uint8_t *)game->data : 0;
    doubled = option_is("size", "double");
    format = option_is("format", "RGB565")     ? RETRO_PIXEL_FORMAT_RGB565
             : option_is("format", "XRGB8888") ? RETRO_PIXEL_FORMAT_XRGB8888
                                               : RETRO_PIXEL_FORMAT_0RGB1555;
    return format == RETRO_PIXEL_FORMAT_0RGB1555 ||
           environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format);
}

static void paint(uint8_t *screen, size_t scale) {
    enum { WHITE = 3, BLACK = 4 };
    static const uint32_t charts[][WIDTH] = {
        [RETRO_PIXEL_FORMAT_0RGB1555] = {0x7C00, 0x03E0, 0x001F, 0x7FFF, 0, 0x0421},
        [RETRO_PIXEL_FORMAT_RGB565] = {0xF800, 0x07E0, 0x001F, 0xFFFF, 0, 0x0821},
        [RETRO_PIXEL_FORMAT_XRGB8888] = {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF, 0, 0x010101},
    };
    for (size_t y = 0; y < HEIGHT * scale; y++) {
        for (size_t x = 0; x < WIDTH * scale; x++) {
            /* At double size the moving pixel lights one of its two rows. */
            const bool lit = y == scale + is_build("swaps") && x / scale == ram.cursor;
            const uint32_t colour = charts[format][y < scale ? x / scale : lit ? WHITE : BLACK];
            if (format == RETRO_PIXEL_FORMAT_XRGB8888) {
                memcpy(screen + y * PITCH + x * 4, &(uint32_t){colour | RUBBISH << 24}, 4);
            } else {
                memcpy(screen + y * PITCH + x * 2, &(uint16_t){(uint16_t)colour}, 2);
            }
        }
    }
}

void retro_run(void) {
    static uint8_t screen[2 * HEIGHT * PITCH];
    const unsigned scale = doubled ? 2 : 1;
    poll_input();
    ram.just_saved = 0;
    const uint16_t buttons =
        (uint16_t)input(0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_MASK);
    const int16_t stick =
        input(0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X);
    ram.buttons[0] = (uint8_t)buttons;
    ram.buttons[1] = (uint8_t)(buttons >> 8);
    ram.stick = (uint8_t)((uint16_t)stick >> 8);
    if (input(0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_A) != 0) {
        ram.presses_of_a++;
    }
    if (input(0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_R3) != 0) {
        environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
    }
    memset(screen, RUBBISH, sizeof screen);
    const bool repeats = ram.frames == 1;
    if (!repeats) {
        paint(screen, scale);
        ram.cursor = (uint8_t)((ram.cursor + 1) % WIDTH);
    }
    show(repeats ? NULL : screen, WIDTH * scale, HEIGHT * scale, PITCH);
    memset(screen, RUBBISH, sizeof screen);
    ram.frames = (uint8_t)((ram.frames + 1) % REPEAT_EVERY);
    play((const int16_t[]){ram.cursor, (int16_t)(is_build("flat") && ram.presses_of_a > 0)}, 1);
    has_run = true;
}

size_t retro_serialize_size(void) {
    return option_is("lacks", "saves") ? 0 : sizeof ram + sizeof(pid_t);
}

bool retro_serialize(void *data, size_t size) {
    ram.just_saved = 1;
    ram.presses_of_a = (uint8_t)(ram.presses_of_a + is_build("runs-on"));
    if (has_run && size >= retro_serialize_size()) {
        memcpy(data, &ram, sizeof ram);
        memcpy((uint8_t *)data + sizeof ram, &(pid_t){getpid()}, sizeof(pid_t));
    }
    return has_run && size >= retro_serialize_size();
}

bool retro_unserialize(const void *data, size_t size) {
    if (has_run && size == retro_serialize_size()) {
        memcpy(&ram, data, sizeof ram);
    }
    return has_run && size == retro_serialize_size();
}

void *retro_get_memory_data(unsigned id) {
    return id == RETRO_MEMORY_SYSTEM_RAM && !option_is("lacks", "ram") ? &ram : NULL;
}

size_t retro_get_memory_size(unsigned id) {
    return retro_get_memory_data(id) != NULL ? sizeof ram : 0;
}

void retro_get_system_info(struct retro_system_info *info) {
    *info = (struct retro_system_info){"Swatch", "1"};
}

void retro_get_system_av_info(struct retro_system_av_info *info) {
    *info = (struct retro_system_av_info){{WIDTH, HEIGHT, 2 * WIDTH, 2 * HEIGHT}, {2.99, 44100}};
}

unsigned retro_api_version(void) {
    return RETRO_API_VERSION;
}

void retro_set_video_refresh(retro_video_refresh_t callback) {
    show = callback;
}

void retro_set_input_poll(retro_input_poll_t callback) {
    poll_input = callback;
}

void retro_set_input_state(retro_input_state_t callback) {
    input = callback;
}

void retro_set_audio_sample(retro_audio_sample_t callback) {
    (void)callback;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) {
    play = callback;
}

void retro_set_controller_port_device(unsigned port, unsigned device) {
    (void)port, (void)device;
}

/* Like many cores, it counts on being loaded afresh to clear its globals. */
void retro_init(void) {
}

void retro_unload_game(void) {
}

void retro_deinit(void) {
}
