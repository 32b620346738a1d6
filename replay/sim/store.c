#include "sim/store.h"

#include "schema/value.h"
#include "sim/save.h"

void rp_saves_clear(rp_saves *saves, const rp_runtime *runtime) {
    /* A game without keys still has a profile in its demos: an absent one. */
    for (uint32_t key = 0; key == 0 || key < runtime->key_count; key++) {
        rp_save_encode_absent(&saves->files[key]);
    }
    saves->opened.size = 0;
}

void rp_saves_copy(rp_saves *to, const rp_saves *from) {
    for (uint32_t key = 0; key < RP_MAX_KEYS; key++) {
        rp_buffer_assign(&to->files[key], from->files[key].bytes, from->files[key].size);
    }
    rp_buffer_assign(&to->opened, from->opened.bytes, from->opened.size);
}

void rp_saves_free(rp_saves *saves) {
    for (uint32_t key = 0; key < RP_MAX_KEYS; key++) {
        rp_buffer_free(&saves->files[key]);
    }
    rp_buffer_free(&saves->opened);
}

void rp_store_open(rp_store *store, const rp_runtime *runtime, rp_store_source source) {
    *store = (rp_store){.runtime = runtime, .source = source};
    for (uint32_t key = 0; key < runtime->key_count; key++) {
        store->slots[key].value = rp_allocate(1, runtime->game.keys[key]->type->size);
    }
}

rp_store rp_store_copy(const rp_store *store) {
    rp_store copy = *store;
    for (uint32_t key = 0; key < store->runtime->key_count; key++) {
        const size_t size = store->runtime->game.keys[key]->type->size;
        copy.slots[key].value = memcpy(rp_allocate(1, size), store->slots[key].value, size);
    }
    copy.moments = (rp_moments){0};
    for (size_t i = 0; i < store->moments.count; i++) {
        *RP_PUSH(copy.moments.items, copy.moments.count) = store->moments.items[i];
    }
    return copy;
}

void rp_store_close(rp_store *store) {
    free(store->moments.items);
    for (uint32_t key = 0; key < RP_MAX_KEYS; key++) {
        free(store->slots[key].value);
    }
}

static bool fetch(rp_store *store, uint32_t index, rp_error *error) {
    const rp_key *key = store->runtime->game.keys[index];
    const rp_store_source *source = &store->source;
    const rp_span file = rp_span_of(&source->saves->files[index]);
    rp_slot *slot = &store->slots[index];
    if (file.size == 0) {
        return RP_FAIL(error, source->saves->may_be_torn ? RP_UNFINISHED : RP_BAD_INPUT,
                       "snapshots/%s is missing, and the game needs it to go on", key->name);
    }
    if (source->touched != NULL && !source->touched(source->context, index, file, error)) {
        return false;
    }
    if (!rp_save_load(file, key->type, RP_UNKNOWN_DROP, slot->value, &slot->present, error)) {
        return RP_FAIL_AT(error, "the stored key '%s'", key->name);
    }
    return true;
}

/* After a failure the game plays out its tick on defaults, and the session then stops. */
static rp_slot *touch(rp_store *store, const rp_key *key) {
    const int32_t index = rp_names_find(store->runtime->key_names, key->name);
    if (store->failed) {
        return NULL;
    }
    if (index < 0 || store->runtime->game.keys[index]->type != key->type) {
        rp_error_set(&store->error, RP_CRASHED, "the key '%s' is not among the descriptor's .keys",
                     key->name);
        store->failed = true;
        return NULL;
    }
    rp_slot *slot = &store->slots[index];
    store->failed = !slot->touched && !fetch(store, (uint32_t)index, &store->error);
    slot->touched = !store->failed;
    return store->failed ? NULL : slot;
}

bool rp_store_read(rp_store *store, const rp_key *key, void *value) {
    const rp_slot *slot = touch(store, key);
    if (slot == NULL) {
        rp_value_reset(key->type, value);
        return false;
    }
    memcpy(value, slot->value, key->type->size);
    return slot->present;
}

void rp_store_write(rp_store *store, const rp_key *key, const void *value) {
    rp_slot *slot = touch(store, key);
    if (slot != NULL) {
        memcpy(slot->value, value, key->type->size);
        slot->present = slot->written = true;
    }
}

void rp_moment_raise(rp_store *store, uint32_t kind, int64_t amount) {
    if (store->failed) {
        return;
    }
    store->failed = true;
    if (kind >= store->runtime->moment_count) {
        rp_error_set(&store->error, RP_CRASHED,
                     "the moment %u is not among the descriptor's .moments", kind);
    } else if (store->moments.count == RP_LIMIT_MOMENTS_IN_TICK) {
        rp_error_set(&store->error, RP_CRASHED, "it is past the limit of %d moments in a tick",
                     RP_LIMIT_MOMENTS_IN_TICK);
    } else {
        *RP_PUSH(store->moments.items, store->moments.count) = (rp_raised){0, kind, amount};
        store->failed = false;
    }
}

bool rp_store_commit(const rp_store *store, rp_saves *saves, rp_error *error) {
    const rp_key *const *keys = store->runtime->game.keys;
    for (uint32_t key = 0; key < store->runtime->key_count; key++) {
        rp_flaw flaw;
        rp_runtime_beat(store->runtime);
        const bool loads = !store->slots[key].written ||
                           rp_value_check(keys[key]->type, store->slots[key].value, &flaw);
        rp_runtime_beat(store->runtime);
        if (!loads) {
            rp_flaw_report(&flaw, RP_DIVERGED, error);
            return RP_FAIL_AT(error, "nothing was saved, as '%s' would not load again",
                              keys[key]->name);
        }
    }
    for (uint32_t key = 0; key < store->runtime->key_count; key++) {
        if (store->slots[key].written) {
            rp_save_encode(keys[key]->type, store->slots[key].value, &saves->files[key]);
        }
    }
    return true;
}
