/* Opaque state, made to look like any other.
 *
 * The game has one instance, and each session has a slot of it. The state that the library sees
 * is a struct with one list, `bytes`: what the game last gave to be hashed. Every call first loads
 * its slot into the instance, saving the one that was there. If the game can make more instances,
 * each slot shares with nobody. */
#include "drivers/drivers.h"

typedef struct sharing sharing;

typedef struct slot {
    sharing *shared;
    rp_buffer saved; /* what it goes on from, once another slot has had the instance */
    bool was_loaded;
    rp_error failure;

    /* The state. */
    uint32_t length;
    uint8_t bytes[];
} slot;

struct sharing {
    const rp_opaque *opaque;
    void *instance;
    rp_field field;
    rp_type type;
    /* Whose state the instance holds. It is nobody's while the game runs, which may not return. */
    slot *loaded_slot;
};

typedef size_t byte_writer(const void *state, uint8_t *bytes, size_t room);

static slot *slot_of(const void *state) {
    return (slot *)((const uint8_t *)state - offsetof(slot, length));
}

static void *instance_of(const slot *own) {
    return own->shared->instance;
}

static bool has_failed(const slot *own) {
    return own->failure.status != RP_OK;
}

static size_t write_bytes(slot *own, byte_writer *write, uint8_t *bytes, size_t room) {
    const char *name = write == own->shared->opaque->save ? "save" : "hashed";
    const size_t size = write(instance_of(own), memset(bytes, 0, room), room);
    if (size == 0) {
        rp_error_set(&own->failure, RP_CRASHED, "the game's .%s failed", name);
    } else if (size > room) {
        rp_error_set(&own->failure, RP_CRASHED,
                     "the game's .%s needs %zu bytes, and its .%s_room is %zu", name, size, name,
                     room);
    }
    return size <= room ? size : 0;
}

static void save(slot *own) {
    const rp_opaque *opaque = own->shared->opaque;
    if (own->saved.size > 0) {
        return;
    }
    uint8_t *bytes = rp_buffer_extend(&own->saved, opaque->save_room);
    own->saved.size = write_bytes(own, opaque->save, bytes, opaque->save_room);
}

static void refresh_bytes(slot *own) {
    const rp_opaque *opaque = own->shared->opaque;
    byte_writer *write = opaque->hashed != NULL ? opaque->hashed : opaque->save;
    own->length = (uint32_t)write_bytes(own, write, own->bytes, own->shared->field.count);
}

static void vacate(sharing *shared) {
    slot *leaving = shared->loaded_slot;
    shared->loaded_slot = NULL;
    if (leaving != NULL) {
        save(leaving);
    }
}

/* Whether the instance now holds the slot's state. If so, `leave` follows the game's call. */
static bool enter(slot *own) {
    sharing *shared = own->shared;
    if (has_failed(own)) {
        return false;
    }
    if (shared->loaded_slot == own) {
        shared->loaded_slot = NULL;
        return true;
    }
    vacate(shared);
    const rp_buffer *saved = &own->saved;
    own->was_loaded = true;
    if (saved->size == 0 || !shared->opaque->load(instance_of(own), saved->bytes, saved->size)) {
        return RP_FAIL(&own->failure, RP_CRASHED, "the game's .load refuses what was saved");
    }
    return true;
}

/* A save that is only for seeking stands until the next tick, so that there is never a second. */
static void leave(slot *own) {
    own->shared->loaded_slot = own;
    if (own->shared->opaque->hashed == NULL) {
        own->saved.size = 0;
    }
}

static void rp_opaque_start(const rp_game *game, void *state, uint64_t seed, const rp_input *input,
                            rp_store *store) {
    slot *own = slot_of(state);
    vacate(own->shared);
    game->start(instance_of(own), seed, input, store);
    refresh_bytes(own);
    leave(own);
}

static rp_outcome rp_opaque_step(const rp_game *game, void *state, const rp_input *input,
                                 rp_store *store, rp_cues *cues) {
    slot *own = slot_of(state);
    if (!enter(own)) {
        return RP_PLAYING;
    }
    own->saved.size = 0;
    const rp_outcome outcome = game->tick(instance_of(own), input, store, cues);
    refresh_bytes(own);
    leave(own);
    return outcome;
}

/* What this does to the instance is undone: at once, if the game's own loop can see it. */
static void rp_opaque_finish(const rp_game *game, void *state, rp_outcome ending, rp_store *store) {
    slot *own = slot_of(state);
    if (enter(own)) {
        save(own);
        game->finish(instance_of(own), ending, store);
    }
    if (own->shared->opaque->new_instance == NULL && enter(own)) {
        leave(own);
    }
}

static bool begin_outputs(void *state, const void **shown) {
    *shown = instance_of(slot_of(state));
    return enter(slot_of(state));
}

static void end_outputs(void *state) {
    leave(slot_of(state));
}

static void *open_game(rp_game *game) {
    const size_t room =
        game->opaque->hashed != NULL ? game->opaque->hashed_room : game->opaque->save_room;
    sharing *shared = rp_allocate(1, sizeof *shared);
    shared->opaque = game->opaque;
    shared->instance = game->opaque->instance;
    shared->field = (rp_field){.name = "bytes",
                               .kind = RP_KIND_UNSIGNED,
                               .offset = offsetof(slot, bytes) - offsetof(slot, length),
                               .size = 1,
                               .count = room,
                               .length_size = sizeof(uint32_t)};
    shared->type = (rp_type){.name = "opaque",
                             .size = shared->field.offset + room,
                             .alignment = 1,
                             .fields = &shared->field,
                             .field_count = 1};
    game->state = &shared->type;
    return shared;
}

static void *new_state(const rp_game *game, void *context) {
    (void)game;
    sharing *shared = context;
    if (shared->opaque->new_instance != NULL) {
        shared = memcpy(rp_allocate(1, sizeof *shared), shared, sizeof *shared);
        shared->instance = shared->opaque->new_instance(shared->instance);
    }
    slot *own = rp_allocate(1, sizeof *own + shared->field.count);
    own->shared = shared;
    return (uint8_t *)own + offsetof(slot, length);
}

static void free_state(void *state) {
    slot *own = slot_of(state);
    if (own->shared->loaded_slot == own) {
        own->shared->loaded_slot = NULL;
    }
    if (own->shared->opaque->free_instance != NULL) {
        own->shared->opaque->free_instance(own->shared->instance);
        free(own->shared);
    }
    rp_buffer_free(&own->saved);
    free(own);
}

static bool is_ok(const void *state, rp_error *error) {
    const slot *own = slot_of(state);
    if (has_failed(own)) {
        *error = own->failure;
    }
    return !has_failed(own);
}

static bool was_loaded(const void *state) {
    return slot_of(state)->was_loaded;
}

static rp_span save_state(void *state) {
    slot *own = slot_of(state);
    if (own->shared->loaded_slot == own) {
        save(own);
    }
    return rp_span_of(&own->saved);
}

static bool gives_again(slot *own, rp_span expected, rp_error *error) {
    if (!enter(own)) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s", own->failure.message);
    }
    refresh_bytes(own);
    size_t same = 0;
    while (same < expected.size && same < own->length && expected.bytes[same] == own->bytes[same]) {
        same++;
    }
    if (!is_ok(&own->length, error)) {
        return false;
    }
    if (same != expected.size || same != own->length) {
        return RP_FAIL(error, RP_BAD_INPUT, "after the game's .load, bytes[%zu] is not as it was",
                       same);
    }
    return true;
}

static bool load_state(void *state, const rp_span *saved, rp_error *error) {
    slot *own = slot_of(state);
    rp_buffer expected = {0};
    rp_buffer_assign(&expected, own->bytes, own->length);
    const rp_span source = saved != NULL ? *saved : rp_span_of(&expected);
    vacate(own->shared);
    rp_buffer_assign(&own->saved, source.bytes, source.size);
    const bool loaded = gives_again(own, rp_span_of(&expected), error);
    if (loaded) {
        leave(own);
    }
    rp_buffer_free(&expected);
    return loaded;
}

const rp_driver rp_opaque_driver = {
    open_game,     new_state,   free_state, rp_opaque_start, rp_opaque_step, rp_opaque_finish,
    begin_outputs, end_outputs, is_ok,      save_state,      load_state,     was_loaded};
