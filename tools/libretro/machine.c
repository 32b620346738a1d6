#include "libretro/machine.h"

#include "platform/platform.h"

#include <unistd.h>

machine *machine_new(model *kind, uint32_t number) {
    machine *own = rp_allocate(1, sizeof *own);
    own->model = kind;
    own->number = number;
    own->core.setup = &kind->setup;
    own->core.samples = rp_allocate(MOST_SAMPLES, sizeof *own->core.samples);
    machine_fit(own);
    return own;
}

void machine_fit(machine *own) {
    const model *kind = own->model;
    free(own->core.picture.pixels);
    free(own->ram);
    own->core.picture =
        (picture){kind->width, kind->height,
                  rp_allocate((size_t)kind->width * kind->height, sizeof(uint32_t))};
    own->ram = rp_allocate(kind->ram_size, 1);
}

void machine_free(machine *own) {
    core_switch_off(&own->core);
    library_copy_free(own->core.copy);
    free(own->core.picture.pixels);
    free(own->core.samples);
    free(own->ram);
    free(own);
}

static bool make_folder(machine *own, rp_error *error) {
    own->folder_maker = getpid();
    const rp_path path =
        rp_path_format("%s/%d-%u", own->model->scratch.text, (int)own->folder_maker, own->number);
    return folder_make(&own->core.folder, path.text, &own->model->setup.content, error);
}

/* Only loading the core anew is sure to forget a run. */
static bool load_core(machine *own, rp_error *error) {
    core *running = &own->core;
    own->has_run = false;
    running->has_one_joypad = own->format_1;
    running->clock.exact_rate = own->format_1 ? 0 : own->model->exact_rate;
    running->clock.frames = 0;
    if (own->number > 0 && running->copy == NULL) {
        const rp_path name = rp_path_format("%s-core", running->folder.path.text);
        running->copy = library_copy_new(&own->model->setup.library, name.text, error);
    }
    const bool on = (own->number == 0 || running->copy != NULL) && core_switch_on(running, error);
    memset(running->picture.pixels, 0, picture_size(&running->picture));
    running->picture.unscaled = 0;
    memset(own->ram, 0, own->model->ram_size);
    return on;
}

static void insert(core *running, const battery *kept) {
    const region ram = core_memory(running, RETRO_MEMORY_SAVE_RAM);
    const region rtc = core_memory(running, RETRO_MEMORY_RTC);
    if (ram.size > 0) {
        memcpy(ram.bytes, kept->ram, ram.size < kept->ram_size ? ram.size : kept->ram_size);
    }
    /* Cores agree on what save RAM is, but each has its own kind of clock. */
    if (rtc.size > 0 && rtc.size == kept->rtc_size) {
        memcpy(rtc.bytes, kept->rtc, rtc.size);
    }
}

static rp_span files_of(const battery *kept) {
    return kept != NULL ? (rp_span){kept->files, kept->files_size} : (rp_span){0};
}

bool machine_switch_on(machine *own, const battery *kept, rp_error *error) {
    core_switch_off(&own->core);
    if (!make_folder(own, error) || !folder_fill(&own->core.folder, files_of(kept), error) ||
        !load_core(own, error)) {
        return false;
    }
    if (kept != NULL) {
        insert(&own->core, kept);
    }
    return true;
}

/* A game's callbacks return no error. The session learns of it when `hashed` or `load` fails. */
static bool told(bool ok, const rp_error *error) {
    if (!ok) {
        rp_complain("%s", error->message);
    }
    return ok;
}

bool machine_prepare_to_load(machine *own, bool format_1, bool at_power_on) {
    const bool has_folder = own->folder_maker == getpid();
    if (own->core.loaded && has_folder && own->format_1 == format_1 && !at_power_on) {
        return true;
    }
    rp_error error;
    own->format_1 = format_1;
    core_switch_off(&own->core);
    return told((has_folder || make_folder(own, &error)) && load_core(own, &error), &error);
}

/* The clock never goes back, which would wreck a cartridge's own. */
void machine_start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    (void)seed;
    machine *own = state;
    battery *kept = own->model->kept;
    const bool is_kept = !input->format_1 && rp_store_read(store, &battery_key, kept);
    const int64_t asked =
        clock_midnight(input->settings[SETTING_DATE]) + input->settings[SETTING_TIME];
    own->format_1 = input->format_1;
    own->core.clock.start = is_kept && kept->time > asked ? kept->time : asked;
    rp_error error;
    told(machine_switch_on(own, is_kept ? kept : NULL, &error), &error);
}

rp_outcome machine_tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    (void)store, (void)cues;
    machine *own = state;
    core *running = &own->core;
    for (uint32_t port = 0; port < PORTS; port++) {
        core_plug(running, port, (uint32_t)input->settings[SETTING_PORT + port]);
    }
    controls_take(&running->controls, input);
    if (rp_pressed(input, CONTROL_RESET)) {
        core_reset(running);
    }
    core_run_frame(running);
    const regions ram = core_ram(running);
    regions_copy(&ram, own->ram, machine_ram_size(own, own->format_1));
    own->has_run = true;
    return running->shut_down ? RP_QUIT : RP_PLAYING;
}

/* What lies beyond this core's save RAM may be another core's, and stays. */
static void take_out(core *running, battery *kept) {
    const region ram = core_memory(running, RETRO_MEMORY_SAVE_RAM);
    const region rtc = core_memory(running, RETRO_MEMORY_RTC);
    const uint32_t size = ram.size < MOST_SAVE_RAM ? (uint32_t)ram.size : MOST_SAVE_RAM;
    if (size > 0) {
        memcpy(kept->ram, ram.bytes, size);
        kept->ram_size = size > kept->ram_size ? size : kept->ram_size;
    }
    if (rtc.size > 0 && rtc.size <= MOST_RTC) {
        memcpy(kept->rtc, rtc.bytes, rtc.size);
        kept->rtc_size = (uint32_t)rtc.size;
    }
    const int64_t time = clock_next_second(&running->clock);
    kept->time = time < LATEST_START ? time : LATEST_START;
}

/* Many cores write their files only as they unload. After a seek, the folder lacks the kept ones.
 */
void machine_finish(void *state, rp_outcome ending, rp_store *store) {
    (void)ending;
    machine *own = state;
    if (own->format_1) {
        return;
    }
    battery *kept = own->model->kept;
    rp_store_read(store, &battery_key, kept);
    take_out(&own->core, kept);
    core_switch_off(&own->core);
    rp_error error;
    if (told(folder_fill(&own->core.folder, files_of(kept), &error), &error)) {
        rp_buffer files = {0};
        folder_gather(&own->core.folder, MOST_SAVE_FILES, &files);
        if (files.size > 0) {
            memcpy(kept->files, files.bytes, files.size);
            kept->files_size = (uint32_t)files.size;
        }
        rp_buffer_free(&files);
    }
    if (kept->ram_size > 0 || kept->rtc_size > 0 || kept->files_size > 0) {
        rp_store_write(store, &battery_key, kept);
    }
}

size_t machine_ram_size(const machine *own, bool format_1) {
    return format_1 && own->model->ram_is_mapped ? 0 : own->model->ram_size;
}

size_t machine_hashed(const void *state, uint8_t *bytes, size_t room) {
    const machine *own = state;
    const size_t ram = machine_ram_size(own, own->format_1);
    const size_t size = ram > 0 ? ram : picture_size(&own->core.picture);
    if (size <= room) {
        memcpy(bytes, ram > 0 ? (void *)own->ram : own->core.picture.pixels, size);
    }
    return own->core.loaded ? size : 0;
}
