#include "libretro/core.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <unistd.h>

/* libretro's callbacks carry no context. */
static core *running;

/* Cores print, and standard output is for results. While one runs, that leads to standard error. */
static void divert_output(bool diverted) {
    static int results = -1;
    results = results >= 0 ? results : fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (results >= 0) {
        fflush(stdout);
        dup2(diverted ? STDERR_FILENO : results, STDOUT_FILENO);
    }
}

static void take_log(enum retro_log_level level, const char *format, ...) {
    if (level == RETRO_LOG_ERROR) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(running->complaint, sizeof running->complaint, format, arguments);
        va_end(arguments);
        running->complaint[strcspn(running->complaint, "\r\n")] = '\0';
    }
}

static bool set_format(enum retro_pixel_format format) {
    const bool known = format == RETRO_PIXEL_FORMAT_0RGB1555 ||
                       format == RETRO_PIXEL_FORMAT_XRGB8888 || format == RETRO_PIXEL_FORMAT_RGB565;
    running->format = known ? format : running->format;
    return known;
}

static bool answer(unsigned question, void *data) {
    switch (question) {
    case RETRO_ENVIRONMENT_GET_CAN_DUPE:
        *(bool *)data = true;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = false;
        return true;
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
        *(const char **)data = running->system_folder;
        return true;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        ((struct retro_log_callback *)data)->log = take_log;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE: {
        struct retro_variable *variable = data;
        variable->value = options_value(&running->options, variable->key);
        return variable->value != NULL;
    }
    default:
        return false;
    }
}

static bool environment(unsigned command, void *data) {
    switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return set_format(*(const enum retro_pixel_format *)data);
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        options_declare(&running->options, data);
        return true;
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
        running->needs_no_content = *(const bool *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_FRAME_TIME_CALLBACK:
        running->frame_time = *(const struct retro_frame_time_callback *)data;
        return true;
    case RETRO_ENVIRONMENT_SHUTDOWN:
        running->shut_down = true;
        return true;
    case RETRO_ENVIRONMENT_SET_HW_RENDER:
        running->wants_gpu = true;
        return false;
    /* Every frame states its own size, and is fitted to the picture. */
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
    case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO:
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
    case RETRO_ENVIRONMENT_GET_INPUT_BITMASKS:
        return true;
    default:
        return answer(command, data);
    }
}

/* No data repeats the last frame. */
static void take_video(const void *data, unsigned width, unsigned height, size_t pitch) {
    if (data != NULL && data != RETRO_HW_FRAME_BUFFER_VALID && width > 0 && height > 0) {
        picture_take(&running->picture, &(video){data, width, height, pitch, running->format});
    }
}

/* What a core plays while it runs on to save is not part of a frame. */
static size_t take_samples(const int16_t *samples, size_t count) {
    const size_t room = running->in_frame ? MOST_SAMPLES - running->sample_count : 0;
    const size_t taken = count < room ? count : room;
    if (taken > 0) {
        memcpy(running->samples + running->sample_count, samples, taken * sizeof *running->samples);
        running->sample_count += (uint32_t)taken;
    }
    return count;
}

static void take_sample(int16_t left, int16_t right) {
    take_samples((const int16_t[]){left, right}, 1);
}

/* The input is set before each frame. */
static void poll_input(void) {
}

static int16_t give_input(unsigned port, unsigned device, unsigned index, unsigned id) {
    device &= RETRO_DEVICE_MASK;
    if (port != 0) {
        return 0;
    }
    if (device == RETRO_DEVICE_JOYPAD && id == RETRO_DEVICE_ID_JOYPAD_MASK) {
        return (int16_t)running->buttons;
    }
    const bool down = id < JOYPAD_BUTTONS && (running->buttons >> id & 1U) != 0;
    if (device == RETRO_DEVICE_ANALOG && index == RETRO_DEVICE_INDEX_ANALOG_BUTTON) {
        return down ? INT16_MAX : 0;
    }
    if (device == RETRO_DEVICE_ANALOG && index <= RETRO_DEVICE_INDEX_ANALOG_RIGHT &&
        id <= RETRO_DEVICE_ID_ANALOG_Y) {
        return running->sticks[index * 2 + id];
    }
    return device == RETRO_DEVICE_JOYPAD && down ? 1 : 0;
}

static bool find_calls(core *machine, rp_error *error) {
#define CORE_ENTRY(name) {"retro_" #name, &machine->retro.name},
    const struct {
        const char *name;
        void *member;
    } calls[] = {CORE_CALLS(CORE_ENTRY)};
    for (size_t i = 0; i < sizeof calls / sizeof calls[0]; i++) {
        void *symbol = dlsym(machine->handle, calls[i].name);
        if (symbol == NULL) {
            return RP_FAIL(error, RP_BAD_INPUT, "%s: it is not a libretro core: it has no %s",
                           machine->library.path, calls[i].name);
        }
        memcpy(calls[i].member, &symbol, sizeof symbol);
    }
    if (machine->retro.api_version() != RETRO_API_VERSION) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it speaks version %u of libretro, and this is %d",
                       machine->library.path, machine->retro.api_version(), RETRO_API_VERSION);
    }
    return true;
}

static bool open_library(core *machine, rp_error *error) {
    /* dlopen would search the system's folders for a bare name. */
    const char *given = machine->library.path;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", strchr(given, '/') != NULL ? "" : "./", given);
    machine->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (machine->handle == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "the core does not load: %s", dlerror());
    }
    if (!find_calls(machine, error)) {
        dlclose(machine->handle);
        machine->handle = NULL;
    }
    return machine->handle != NULL;
}

static bool load_content(core *machine, const struct retro_system_info *info, rp_error *error) {
    const file *content = &machine->content;
    if (content->path == NULL && !machine->needs_no_content) {
        return RP_FAIL(error, RP_USAGE, "%s needs --content FILE", machine->version);
    }
    const struct retro_game_info game = {content->path, info->need_fullpath ? NULL : content->bytes,
                                         info->need_fullpath ? 0 : content->size};
    machine->loaded = machine->retro.load_game(content->path != NULL ? &game : NULL);
    if (!machine->loaded && machine->wants_gpu) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it renders on a GPU, and only software is supported",
                       machine->library.path);
    }
    const char *kinds = info->valid_extensions;
    if (!machine->loaded) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: %s cannot load it (it takes %s)%s%s",
                       content->path != NULL ? content->path : "no content", machine->version,
                       kinds != NULL ? kinds : "any file",
                       machine->complaint[0] != '\0' ? "; its last complaint: " : "",
                       machine->complaint);
    }
    return true;
}

static bool switch_on(core *machine, rp_error *error) {
    running = machine;
    machine->format = RETRO_PIXEL_FORMAT_0RGB1555;
    machine->frame_time = (struct retro_frame_time_callback){0};
    machine->buttons = 0;
    memset(machine->sticks, 0, sizeof machine->sticks);
    if (!open_library(machine, error)) {
        return false;
    }
    const core_calls *retro = &machine->retro;
    struct retro_system_info info = {0};
    retro->get_system_info(&info);
    snprintf(machine->version, sizeof machine->version, "%s %s",
             info.library_name != NULL ? info.library_name : machine->library.name,
             info.library_version != NULL ? info.library_version : "");
    retro->set_environment(environment);
    retro->init();
    retro->set_video_refresh(take_video);
    retro->set_audio_sample(take_sample);
    retro->set_audio_sample_batch(take_samples);
    retro->set_input_poll(poll_input);
    retro->set_input_state(give_input);
    if (!load_content(machine, &info, error)) {
        return false;
    }
    retro->get_system_av_info(&machine->av);
    retro->set_controller_port_device(0, RETRO_DEVICE_JOYPAD);
    return true;
}

/* The paths of the core, its content and the demos may be relative, and some cores call chdir. */
static void return_to_working_folder(void) {
    static int folder = -1;
    if (folder < 0) {
        folder = open(".", O_RDONLY | O_CLOEXEC);
    } else if (fchdir(folder) != 0) {
        perror("cannot return to the working folder");
    }
}

bool core_switch_on(core *machine, rp_error *error) {
    core_switch_off(machine);
    divert_output(true);
    const bool on = switch_on(machine, error);
    divert_output(false);
    return on;
}

void core_switch_off(core *machine) {
    divert_output(true);
    if (machine->loaded) {
        machine->retro.unload_game();
    }
    if (machine->handle != NULL) {
        machine->retro.deinit();
        dlclose(machine->handle);
    }
    divert_output(false);
    machine->loaded = false;
    machine->handle = NULL;
    return_to_working_folder();
}

void core_run_frame(core *machine) {
    machine->shut_down = false;
    divert_output(true);
    if (machine->frame_time.callback != NULL) {
        machine->frame_time.callback(machine->frame_time.reference);
    }
    machine->sample_count = 0;
    machine->in_frame = true;
    machine->retro.run();
    machine->in_frame = false;
    divert_output(false);
}

size_t core_save(const core *machine, uint8_t *bytes, size_t room) {
    divert_output(true);
    const size_t size = machine->retro.serialize_size();
    const bool failed = size > 0 && size <= room && !machine->retro.serialize(bytes, size);
    divert_output(false);
    return failed ? 0 : size;
}

bool core_load(core *machine, const uint8_t *bytes, size_t size) {
    divert_output(true);
    const bool loaded = machine->retro.unserialize(bytes, size);
    divert_output(false);
    return loaded;
}
