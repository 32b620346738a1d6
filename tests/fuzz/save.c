/* Saves. The input is a key, the scene to open with it, and its file. */
#include "fuzz/harness.h"

#include "base/memory.h"
#include "capture/hash.h"
#include "game/scenes.h"
#include "game/world.h"
#include "sim/save.h"

#include <stdlib.h>
#include <string.h>

enum { CHOICES = 2 };

static void add_saves(rp_run *run) {
    const rp_runtime *runtime = run->runtime;
    rp_buffer file = {0};
    for (uint32_t key = 0; key < runtime->key_count; key++) {
        const rp_slot *slot = &run->session->store.slots[key];
        if (slot->written) {
            const uint8_t choices[] = {(uint8_t)key, ((const world *)run->session->state)->scene};
            rp_save_encode(runtime->game.keys[key]->type, slot->value, &file);
            add_seed(choices, CHOICES, rp_span_of(&file));
        }
    }
    rp_buffer_free(&file);
}

void add_seeds(void) {
    play_goldens(add_saves);
}

static uint32_t take_key(rp_span *input) {
    return (uint32_t)rp_span_take_number(input, 1) % night_owl_runtime()->key_count;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned int seed) {
    rp_random dice = rp_random_seeded(seed, 0);
    rp_span input = {bytes, size};
    const rp_type *type = night_owl_runtime()->game.keys[take_key(&input)]->type;
    rp_span_take(&input, 1);
    void *value = rp_allocate(1, type->size);
    rp_buffer file = {0};
    rp_error error;
    bool present = false;
    if (rp_random_below(&dice, 2) == 0 &&
        rp_save_load(input, type, RP_UNKNOWN_DROP, value, &present, &error)) {
        disturb(type, value, &dice);
        rp_save_encode(type, value, &file);
    }
    if (file.size > 0 && CHOICES + file.size <= room) {
        memcpy(bytes + CHOICES, file.bytes, file.size);
        size = CHOICES + file.size;
    } else {
        size = LLVMFuzzerMutate(bytes, size, room);
    }
    rp_buffer_free(&file);
    free(value);
    return size;
}

/* Past the last scene is the game's own choice of one, as when a player starts it. */
static void play_from(uint32_t key, uint64_t scene_index, rp_span file) {
    const rp_runtime *runtime = night_owl_runtime();
    rp_saves saves = {0};
    rp_saves_clear(&saves, runtime);
    rp_buffer_assign(&saves.files[key], file.bytes, file.size);
    rp_start_params params = rp_start_params_new(runtime, rp_hash(file.bytes, file.size, 0));
    rp_error error;
    if (scene_index < SCENE_COUNT) {
        require(rp_start_params_set(&params, runtime, "scene", scene_names[scene_index], &error),
                error.message);
    }
    rp_session *session = rp_session_new(runtime, &params, (rp_store_source){&saves});
    require(rp_session_start(session, params.seed, &error) &&
                rp_session_step(session, NULL, 0, &error),
            error.message);
    play_on(session, params.seed);
    rp_session_free(session);
    rp_saves_free(&saves);
}

void try_input(rp_span input) {
    const uint32_t key = take_key(&input);
    const uint64_t scene_index = rp_span_take_number(&input, 1);
    const rp_type *type = night_owl_runtime()->game.keys[key]->type;
    rp_error error;
    if (!rp_save_check(input, type, RP_UNKNOWN_REFUSE, &error)) {
        require_refusal(&error, "");
    }
    if (rp_save_check(input, type, RP_UNKNOWN_DROP, &error)) {
        play_from(key, scene_index, input);
    }
}
