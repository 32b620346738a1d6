#include "libretro/console.h"

#include <zlib.h>

enum { MOST_SIDE = 8192, MOST_TICK_RATE = 1000 };

/* A save starts with one of these. After UNDER_WAY come the picture, which the core may ask to have
 * repeated, the RAM, and the core's own state. SCALED has the picture's hash before all that. Some
 * cores can save nothing until they have run a frame. */
enum { JUST_SWITCHED_ON = 1, UNDER_WAY, SCALED, HASH_SIZE = 8 };

static const rp_control buttons[JOYPAD_BUTTONS + 1] = {
    [RETRO_DEVICE_ID_JOYPAD_UP] = {"up", "Up, pad:dpup"},
    [RETRO_DEVICE_ID_JOYPAD_DOWN] = {"down", "Down, pad:dpdown"},
    [RETRO_DEVICE_ID_JOYPAD_LEFT] = {"left", "Left, pad:dpleft"},
    [RETRO_DEVICE_ID_JOYPAD_RIGHT] = {"right", "Right, pad:dpright"},
    /* libretro has A on the right and B below, where SDL has them the other way round. */
    [RETRO_DEVICE_ID_JOYPAD_A] = {"a", "X, pad:b"},
    [RETRO_DEVICE_ID_JOYPAD_B] = {"b", "Z, pad:a"},
    [RETRO_DEVICE_ID_JOYPAD_X] = {"x", "S, pad:y"},
    [RETRO_DEVICE_ID_JOYPAD_Y] = {"y", "A, pad:x"},
    [RETRO_DEVICE_ID_JOYPAD_START] = {"start", "Return, pad:start"},
    [RETRO_DEVICE_ID_JOYPAD_SELECT] = {"select", "Right Shift, pad:back"},
    [RETRO_DEVICE_ID_JOYPAD_L] = {"l", "Q, pad:leftshoulder"},
    [RETRO_DEVICE_ID_JOYPAD_R] = {"r", "W, pad:rightshoulder"},
    [RETRO_DEVICE_ID_JOYPAD_L2] = {"l2", "1, pad:lefttrigger+"},
    [RETRO_DEVICE_ID_JOYPAD_R2] = {"r2", "2, pad:righttrigger+"},
    [RETRO_DEVICE_ID_JOYPAD_L3] = {"l3", "3, pad:leftstick"},
    [RETRO_DEVICE_ID_JOYPAD_R3] = {"r3", "4, pad:rightstick"},
};

static const rp_control sticks[STICK_AXES + 1] = {{"left-x", "pad:leftx"},
                                                  {"left-y", "pad:lefty"},
                                                  {"right-x", "pad:rightx"},
                                                  {"right-y", "pad:righty"}};

/* Only loading the core anew is sure to forget a run. If that fails, so will `hashed`. */
static bool switch_on(console *machine) {
    machine->has_run = false;
    const bool on = core_switch_on(&machine->core, RP_UNTOLD);
    memset(machine->core.picture.pixels, 0, picture_size(&machine->core.picture));
    machine->core.picture.unscaled = 0;
    memset(machine->ram, 0, machine->ram_size);
    return on;
}

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)seed, (void)input, (void)store;
    switch_on(state);
}

static size_t ram_size(const core *running) {
    return running->retro.get_memory_data(RETRO_MEMORY_SYSTEM_RAM) != NULL
               ? running->retro.get_memory_size(RETRO_MEMORY_SYSTEM_RAM)
               : 0;
}

static void copy_ram(console *machine) {
    const size_t size = ram_size(&machine->core);
    if (size > 0) {
        memcpy(machine->ram, machine->core.retro.get_memory_data(RETRO_MEMORY_SYSTEM_RAM),
               size < machine->ram_size ? size : machine->ram_size);
    }
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    (void)store, (void)cues;
    console *machine = state;
    /* A core only asks what is down, so a press that ended within the tick counts for all of it. */
    machine->core.buttons = (uint16_t)(input->held | input->pressed);
    for (size_t axis = 0; axis < STICK_AXES; axis++) {
        machine->core.sticks[axis] = (int16_t)input->axes[axis];
    }
    core_run_frame(&machine->core);
    copy_ram(machine);
    machine->has_run = true;
    return machine->core.shut_down ? RP_QUIT : RP_PLAYING;
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    (void)effects, (void)packs;
    const picture *shown = &((const console *)state)->core.picture;
    memcpy(frame->pixels, shown->pixels, picture_size(shown));
}

static uint32_t samples(const rp_samples *out, const void *state, const void *effects,
                        const void *const *packs) {
    (void)effects, (void)packs;
    const core *running = &((const console *)state)->core;
    const uint32_t count = running->sample_count < out->room ? running->sample_count : out->room;
    memcpy(out->items, running->samples, count * sizeof *out->items);
    return count;
}

static uint64_t unscaled_hash(const void *state) {
    return ((const console *)state)->core.picture.unscaled;
}

static size_t save(const void *state, uint8_t *bytes, size_t room) {
    const console *machine = state;
    const core *running = &machine->core;
    if (!machine->has_run) {
        bytes[0] = JUST_SWITCHED_ON;
        return 1;
    }
    const size_t shown = picture_size(&running->picture);
    bytes[0] = running->picture.unscaled != 0 ? SCALED : UNDER_WAY;
    const size_t at = bytes[0] == SCALED ? 1 + HASH_SIZE : 1;
    rp_put_number(bytes + 1, running->picture.unscaled, at - 1);
    const size_t head = at + shown + machine->ram_size;
    memcpy(bytes + at, running->picture.pixels, shown);
    memcpy(bytes + at + shown, machine->ram, machine->ram_size);
    const size_t size = core_save(running, bytes + head, room - head);
    return size > 0 ? head + size : 0;
}

static bool load(void *state, const uint8_t *bytes, size_t size) {
    console *machine = state;
    core *running = &machine->core;
    const size_t shown = picture_size(&running->picture);
    const size_t at = bytes[0] == SCALED ? 1 + HASH_SIZE : 1;
    const size_t head = at + shown + machine->ram_size;
    if (size == 1 && bytes[0] == JUST_SWITCHED_ON) {
        return switch_on(machine);
    }
    if (size <= head || (bytes[0] != UNDER_WAY && bytes[0] != SCALED) || !running->loaded) {
        return false;
    }
    if (!machine->has_run) {
        core_run_frame(running);
        machine->has_run = true;
    }
    const bool loaded = core_load(running, bytes + head, size - head);
    running->picture.unscaled = rp_get_number(bytes + 1, at - 1);
    memcpy(running->picture.pixels, bytes + at, shown);
    memcpy(machine->ram, bytes + at + shown, machine->ram_size);
    return loaded;
}

/* The system RAM, or the picture of a core that shows none. */
static size_t hashed(const void *state, uint8_t *bytes, size_t room) {
    const console *machine = state;
    memcpy(bytes, machine->ram_size > 0 ? (void *)machine->ram : machine->core.picture.pixels,
           room);
    return machine->core.loaded ? room : 0;
}

const rp_game console_outline = {
    .id = "libretro",
    .width = 1,
    .height = 1,
    .pixel_format = RP_XRGB8888,
    .controls = buttons,
    .axes = sticks,
    .start = start,
    .tick = tick,
    .draw = draw,
    .samples = samples,
    .unscaled_hash = unscaled_hash,
    .opaque = &(const rp_opaque){.save = save, .save_room = 1, .load = load},
};

static bool make_picture(core *running, rp_error *error) {
    const uint32_t width = running->av.geometry.base_width;
    const uint32_t height = running->av.geometry.base_height;
    const double rate = running->av.timing.fps;
    if (width < 1 || width > MOST_SIDE || height < 1 || height > MOST_SIDE ||
        !(rate >= 1 && rate <= MOST_TICK_RATE)) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it asks for %ux%u at %g frames a second",
                       running->library.path, width, height, rate);
    }
    running->picture =
        (picture){width, height, rp_allocate((size_t)width * height, sizeof(uint32_t))};
    running->samples = rp_allocate(MOST_SAMPLES, sizeof *running->samples);
    return true;
}

static bool measure_state(console *machine, rp_error *error) {
    core *running = &machine->core;
    core_run_frame(running);
    const size_t shown = picture_size(&running->picture);
    const size_t saved = core_save(running, NULL, 0);
    const size_t ram = machine->ram_size = ram_size(running);
    machine->ram = rp_allocate(ram, 1);
    /* libretro.h says that a state never grows, and also has a quirk for cores whose state does. */
    machine->opaque = (rp_opaque){.instance = machine,
                                  .save = save,
                                  .save_room = 1 + HASH_SIZE + shown + ram + saved + saved / 2,
                                  .load = load,
                                  .hashed = hashed,
                                  .hashed_room = ram > 0 ? ram : shown};
    if (saved == 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: it cannot save its state, which keyframes need",
                       running->library.path);
    }
    return true;
}

static void name_sources(console *machine) {
    const file *library = &machine->core.library;
    const file *content = &machine->core.content;
    options_text(&machine->core.options, &machine->options_text);
    const char *chosen = (const char *)machine->options_text.bytes;
    rp_source *source = machine->sources;
    if (content->path != NULL) {
        *source++ = (rp_source){"content", content->name, content->bytes, content->size};
    }
    *source++ = (rp_source){"options", chosen, chosen, strlen(chosen)};
    /* Replaying on another build of the core is how a change to it is tested. */
    *source = (rp_source){"core", library->name, library->bytes, library->size, .may_differ = true};

    /* The id names the default profile, so each game gets its own. */
    const char *name = machine->core.version;
    snprintf(machine->id, sizeof machine->id, "libretro-%08lx",
             content->path != NULL ? crc32_z(0, content->bytes, content->size)
                                   : crc32_z(0, (const uint8_t *)name, strcspn(name, " ")));
}

bool console_describe(console *machine, rp_error *error) {
    core *running = &machine->core;
    const bool fit = core_switch_on(running, error) && options_check(&running->options, error) &&
                     make_picture(running, error) && measure_state(machine, error);
    /* A core's threads would not survive the fork into a worker. */
    core_switch_off(running);
    if (!fit) {
        return false;
    }
    name_sources(machine);
    rp_game *game = &machine->game;
    *game = console_outline;
    game->id = machine->id;
    game->title = running->content.path != NULL ? running->content.name : running->version;
    game->version = running->version;
    game->width = (int32_t)running->picture.width;
    game->height = (int32_t)running->picture.height;
    game->tick_rate = (uint32_t)(2 * running->av.timing.fps + 1) / 2;
    game->opaque = &machine->opaque;
    game->sources = machine->sources;
    return true;
}

void console_free(console *machine) {
    core_switch_off(&machine->core);
    options_free(&machine->core.options);
    file_close(&machine->core.library);
    file_close(&machine->core.content);
    free(machine->core.picture.pixels);
    free(machine->core.samples);
    free(machine->ram);
    rp_buffer_free(&machine->options_text);
}
