#include "core/opaque.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct guest {
    rp_host *host;
    rp_buffer saved; /* what it goes on from, once another guest has had the instance */
    bool was_loaded;
    rp_error failure;

    /* The state. */
    uint32_t length;
    uint8_t bytes[];
} guest;

struct rp_host {
    rp_game game; /* as it was given */
    rp_field field;
    rp_type type;
    /* Whose state the instance holds. It is nobody's while the game runs, which may not return. */
    guest *resident;
};

typedef size_t byte_writer(const void *state, uint8_t *bytes, size_t room);

static guest *guest_of(const void *state) {
    return (guest *)((const uint8_t *)state - offsetof(guest, length));
}

static void *instance_of(const guest *visitor) {
    return visitor->host->game.opaque->instance;
}

static bool has_failed(const guest *visitor) {
    return visitor->failure.status != RP_OK;
}

static size_t write_bytes(guest *visitor, byte_writer *write, uint8_t *bytes, size_t room) {
    const char *name = write == visitor->host->game.opaque->save ? "save" : "hashed";
    const size_t size = write(instance_of(visitor), memset(bytes, 0, room), room);
    if (size == 0) {
        rp_error_set(&visitor->failure, RP_CRASHED, "the game's .%s failed", name);
    } else if (size > room) {
        rp_error_set(&visitor->failure, RP_CRASHED,
                     "the game's .%s needs %zu bytes, and its .%s_room is %zu", name, size, name,
                     room);
    }
    return size <= room ? size : 0;
}

static void save(guest *visitor) {
    const rp_opaque *opaque = visitor->host->game.opaque;
    if (visitor->saved.size > 0) {
        return;
    }
    uint8_t *bytes = rp_buffer_extend(&visitor->saved, opaque->save_room);
    visitor->saved.size = write_bytes(visitor, opaque->save, bytes, opaque->save_room);
}

static void refresh_bytes(guest *visitor) {
    const rp_opaque *opaque = visitor->host->game.opaque;
    byte_writer *write = opaque->hashed != NULL ? opaque->hashed : opaque->save;
    visitor->length =
        (uint32_t)write_bytes(visitor, write, visitor->bytes, visitor->host->field.count);
}

static void vacate(rp_host *host) {
    guest *leaving = host->resident;
    host->resident = NULL;
    if (leaving != NULL) {
        save(leaving);
    }
}

/* Whether the instance now holds the guest's state. If so, `leave` follows the game's call. */
static bool enter(guest *visitor) {
    rp_host *host = visitor->host;
    if (has_failed(visitor)) {
        return false;
    }
    if (host->resident == visitor) {
        host->resident = NULL;
        return true;
    }
    vacate(host);
    const rp_buffer *saved = &visitor->saved;
    visitor->was_loaded = true;
    return (saved->size > 0 &&
            host->game.opaque->load(instance_of(visitor), saved->bytes, saved->size)) ||
           RP_FAIL(&visitor->failure, RP_CRASHED, "the game's .load refuses what was saved");
}

/* A save that is only for seeking stands until the next tick, so that there is never a second. */
static void leave(guest *visitor) {
    visitor->host->resident = visitor;
    if (visitor->host->game.opaque->hashed == NULL) {
        visitor->saved.size = 0;
    }
}

static void start(void *state, uint64_t seed, const rp_input *input, rp_store *store) {
    guest *visitor = guest_of(state);
    vacate(visitor->host);
    visitor->host->game.start(instance_of(visitor), seed, input, store);
    refresh_bytes(visitor);
    leave(visitor);
}

static rp_outcome tick(void *state, const rp_input *input, rp_store *store, rp_cues *cues) {
    guest *visitor = guest_of(state);
    if (!enter(visitor)) {
        return RP_PLAYING;
    }
    visitor->saved.size = 0;
    const rp_outcome outcome = visitor->host->game.tick(instance_of(visitor), input, store, cues);
    refresh_bytes(visitor);
    leave(visitor);
    return outcome;
}

/* What this does to the instance is undone. */
static void finish(void *state, rp_outcome ending, rp_store *store) {
    guest *visitor = guest_of(state);
    if (enter(visitor)) {
        save(visitor);
        visitor->host->game.finish(instance_of(visitor), ending, store);
    }
    if (enter(visitor)) {
        leave(visitor);
    }
}

static void animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    guest *visitor = guest_of(state);
    if (enter(visitor)) {
        visitor->host->game.animate(effects, instance_of(visitor), cues, cosmetic);
        leave(visitor);
    }
}

static void draw(const rp_frame *frame, const void *state, const void *effects,
                 const void *const *packs) {
    guest *visitor = guest_of(state);
    if (enter(visitor)) {
        visitor->host->game.draw(frame, instance_of(visitor), effects, packs);
        leave(visitor);
    }
}

static const rp_sound *sound(const void *state, const rp_cue *cue) {
    guest *visitor = guest_of(state);
    const rp_sound *chosen = NULL;
    if (enter(visitor)) {
        chosen = visitor->host->game.sound(instance_of(visitor), cue);
        leave(visitor);
    }
    return chosen;
}

static uint32_t samples(const rp_samples *out, const void *state, const void *effects,
                        const void *const *packs) {
    guest *visitor = guest_of(state);
    uint32_t count = 0;
    if (enter(visitor)) {
        count = visitor->host->game.samples(out, instance_of(visitor), effects, packs);
        leave(visitor);
    }
    return count;
}

static uint64_t unscaled_hash(const void *state) {
    guest *visitor = guest_of(state);
    uint64_t hash = 0;
    if (enter(visitor)) {
        hash = visitor->host->game.unscaled_hash(instance_of(visitor));
        leave(visitor);
    }
    return hash;
}

static bool captures_mouse(const void *state) {
    guest *visitor = guest_of(state);
    bool captures = false;
    if (enter(visitor)) {
        captures = visitor->host->game.captures_mouse(instance_of(visitor));
        leave(visitor);
    }
    return captures;
}

rp_host *rp_host_new(rp_game *game) {
    const size_t room =
        game->opaque->hashed != NULL ? game->opaque->hashed_room : game->opaque->save_room;
    rp_host *host = rp_allocate(1, sizeof *host);
    host->game = *game;
    host->field = (rp_field){.name = "bytes",
                             .kind = RP_KIND_UNSIGNED,
                             .offset = offsetof(guest, bytes) - offsetof(guest, length),
                             .size = 1,
                             .count = room,
                             .length_size = sizeof(uint32_t)};
    host->type = (rp_type){.name = "opaque",
                           .size = host->field.offset + room,
                           .alignment = 1,
                           .fields = &host->field,
                           .field_count = 1};
    game->state = &host->type;
    game->start = start;
    game->tick = tick;
    game->draw = draw;
    game->finish = game->finish != NULL ? finish : NULL;
    game->animate = game->animate != NULL ? animate : NULL;
    game->sound = game->sound != NULL ? sound : NULL;
    game->samples = game->samples != NULL ? samples : NULL;
    game->unscaled_hash = game->unscaled_hash != NULL ? unscaled_hash : NULL;
    game->captures_mouse = game->captures_mouse != NULL ? captures_mouse : NULL;
    return host;
}

void *rp_guest_new(rp_host *host) {
    guest *visitor = rp_allocate(1, sizeof *visitor + host->field.count);
    visitor->host = host;
    return (uint8_t *)visitor + offsetof(guest, length);
}

void rp_guest_free(void *state) {
    guest *visitor = guest_of(state);
    if (visitor->host->resident == visitor) {
        visitor->host->resident = NULL;
    }
    rp_buffer_free(&visitor->saved);
    free(visitor);
}

bool rp_guest_is_sound(const void *state, rp_error *error) {
    const guest *visitor = guest_of(state);
    if (has_failed(visitor)) {
        *error = visitor->failure;
    }
    return !has_failed(visitor);
}

bool rp_guest_was_loaded(const void *state) {
    return guest_of(state)->was_loaded;
}

rp_span rp_guest_save(void *state) {
    guest *visitor = guest_of(state);
    if (visitor->host->resident == visitor) {
        save(visitor);
    }
    return rp_span_of(&visitor->saved);
}

static bool gives_again(guest *visitor, rp_span expected, rp_error *error) {
    refresh_bytes(visitor);
    size_t same = 0;
    while (same < expected.size && same < visitor->length &&
           expected.bytes[same] == visitor->bytes[same]) {
        same++;
    }
    return rp_guest_is_sound(&visitor->length, error) &&
           ((same == expected.size && same == visitor->length) ||
            RP_FAIL(error, RP_BAD_INPUT, "after the game's .load, bytes[%zu] is not as it was",
                    same));
}

bool rp_guest_load(void *state, const rp_span *saved, rp_error *error) {
    guest *visitor = guest_of(state);
    rp_buffer expected = {0};
    rp_buffer_assign(&expected, visitor->bytes, visitor->length);
    const rp_span source = saved != NULL ? *saved : rp_span_of(&expected);
    vacate(visitor->host);
    rp_buffer_assign(&visitor->saved, source.bytes, source.size);
    const bool loaded =
        (enter(visitor) || RP_FAIL(error, RP_BAD_INPUT, "%s", visitor->failure.message)) &&
        gives_again(visitor, rp_span_of(&expected), error);
    if (loaded) {
        leave(visitor);
    }
    rp_buffer_free(&expected);
    return loaded;
}
