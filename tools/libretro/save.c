/* A save is its kind, a head of numbers, the save RAM as a piece, and a body: the picture, which
 * the core may ask to have repeated, the RAM, and the core's own state. There is no body before the
 * first frame, as some cores can save nothing until then. Format 1 has only the kind and the body.
 */
#include "libretro/save.h"

enum { KIND_FORMAT_1 = 2, KIND_WITH_HEAD = 4, HEAD_ROOM = 64 };

typedef struct head {
    bool format_1;
    int64_t start;
    uint32_t frames;
    uint64_t unscaled;
    place pointer;
    uint32_t plugged[PORTS];
    rp_span save_ram;
} head;

/* libretro.h says that a state never grows, and also has a quirk for cores whose state does. */
size_t save_room(const machine *own, size_t state_size, size_t save_ram_size) {
    return HEAD_ROOM + save_ram_size + picture_size(&own->core.picture) + own->model->ram_size +
           state_size + state_size / 2;
}

static uint8_t *put(uint8_t *at, uint64_t value, size_t size) {
    rp_put_number(at, value, size);
    return at + size;
}

static uint8_t *put_bytes(uint8_t *at, const void *bytes, size_t size) {
    return size > 0 ? (uint8_t *)memcpy(at, bytes, size) + size : at;
}

static uint8_t *put_head(uint8_t *at, const machine *own, region save_ram) {
    const core *running = &own->core;
    at = put(at, KIND_WITH_HEAD, 1);
    at = put(at, own->format_1, 1);
    at = put(at, (uint64_t)running->clock.start, sizeof(int64_t));
    at = put(at, running->clock.frames, sizeof(uint32_t));
    at = put(at, running->picture.unscaled, sizeof(uint64_t));
    at = put(at, (uint32_t)running->controls.pointer.x, sizeof(int32_t));
    at = put(at, (uint32_t)running->controls.pointer.y, sizeof(int32_t));
    for (size_t port = 0; port < PORTS; port++) {
        at = put(at, running->plugged[port], 1);
    }
    return put_bytes(put(at, save_ram.size, sizeof(uint32_t)), save_ram.bytes, save_ram.size);
}

size_t save_write(const void *state, uint8_t *bytes, size_t room) {
    machine *own = (machine *)state; /* asking a core for anything may change it */
    core *running = &own->core;
    if (!running->loaded) {
        return 0;
    }
    const region save_ram = core_memory(running, RETRO_MEMORY_SAVE_RAM);
    const size_t least = save_room(own, 0, save_ram.size);
    if (least > room) {
        return least;
    }
    uint8_t *at = put_head(bytes, own, save_ram);
    if (!own->has_run) {
        return (size_t)(at - bytes);
    }
    at = put_bytes(at, running->picture.pixels, picture_size(&running->picture));
    at = put_bytes(at, own->ram, machine_ram_size(own, own->format_1));
    const size_t used = (size_t)(at - bytes);
    const size_t size = core_save(running, at, room - used);
    return size > 0 ? used + size : 0;
}

static bool take_head(rp_span *save, const model *kind, head *taken) {
    const uint64_t first = rp_span_take_number(save, 1);
    if (first == KIND_FORMAT_1) {
        *taken = (head){.format_1 = true, .start = clock_midnight(20000101), .pointer = {-1, -1}};
        return save->size > 0;
    }
    taken->format_1 = rp_span_take_number(save, 1) != 0;
    taken->start = (int64_t)rp_span_take_number(save, sizeof(int64_t));
    taken->frames = (uint32_t)rp_span_take_number(save, sizeof(uint32_t));
    taken->unscaled = rp_span_take_number(save, sizeof(uint64_t));
    taken->pointer.x = (int32_t)rp_span_take_number(save, sizeof(int32_t));
    taken->pointer.y = (int32_t)rp_span_take_number(save, sizeof(int32_t));
    bool ok =
        first == KIND_WITH_HEAD && taken->start >= -LATEST_START && taken->start <= LATEST_START;
    for (size_t port = 0; port < PORTS; port++) {
        taken->plugged[port] = (uint32_t)rp_span_take_number(save, 1);
        ok = ok && taken->plugged[port] < kind->setup.ports[port].count;
    }
    taken->save_ram = rp_span_take_piece(save);
    return ok && !save->overrun;
}

static bool take_body(machine *own, rp_span body) {
    core *running = &own->core;
    const rp_span shown = rp_span_take(&body, picture_size(&running->picture));
    const rp_span ram = rp_span_take(&body, machine_ram_size(own, own->format_1));
    if (body.overrun || body.size == 0) {
        return false;
    }
    const bool loaded = core_load(running, body.bytes, body.size);
    put_bytes((uint8_t *)running->picture.pixels, shown.bytes, shown.size);
    put_bytes(own->ram, ram.bytes, ram.size);
    return loaded;
}

static void put_back_save_ram(core *running, rp_span saved) {
    const region ram = core_memory(running, RETRO_MEMORY_SAVE_RAM);
    put_bytes(ram.bytes, saved.bytes, ram.size < saved.size ? ram.size : saved.size);
}

bool save_read(void *state, const uint8_t *bytes, size_t size) {
    machine *own = state;
    core *running = &own->core;
    rp_span save = {bytes, size};
    head taken;
    if (!take_head(&save, own->model, &taken)) {
        return false;
    }
    const bool has_body = save.size > 0;
    running->clock.start = taken.start;
    if (!machine_prepare_to_load(own, taken.format_1, !has_body)) {
        return false;
    }
    for (uint32_t port = 0; port < PORTS; port++) {
        core_plug(running, port, taken.plugged[port]);
    }
    if (has_body && !own->has_run) {
        core_run_frame(running);
        own->has_run = true;
    }
    running->clock.frames = taken.frames;
    running->controls.pointer = taken.pointer;
    const bool loaded = !has_body || take_body(own, save);
    running->picture.unscaled = taken.unscaled;
    put_back_save_ram(running, taken.save_ram);
    return loaded;
}
