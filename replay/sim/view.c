#include "sim/view.h"

#include "capture/hash.h"
#include "schema/changes.h"
#include "schema/decode.h"
#include "schema/encode.h"

typedef struct part {
    const char *name;
    int32_t key; /* this build's, or -1 */
    rp_schema *schema;
    rp_encoder *plan; /* NULL if a field is lost */
} part;

struct rp_view {
    json_t *source;
    bool is_current;
    bool has_seek_saves;
    part state, effects;
    part keys[RP_MAX_KEYS];
    uint32_t key_count;
    rp_word lost;
    rp_buffer encoded;
};

static bool open_part(part *opened, json_t *source, const rp_type *type, rp_error *error) {
    opened->schema = rp_schema_new(source, type, error);
    if (opened->schema != NULL && type != NULL && opened->schema->lost.text[0] == '\0') {
        opened->plan = rp_encoder_new(opened->schema);
    }
    return opened->schema != NULL;
}

static void close_part(part *closed) {
    rp_encoder_free(closed->plan);
    rp_schema_free(closed->schema);
}

static bool open_keys(rp_view *view, const rp_runtime *runtime, rp_error *error) {
    const json_t *keys = json_object_get(view->source, "keys");
    if (!json_is_array(keys) || json_array_size(keys) > RP_MAX_KEYS) {
        return RP_FAIL(error, RP_BAD_INPUT, "its schema is malformed: it has no list of keys");
    }
    size_t bytes = view->state.schema->most_bytes;
    for (size_t i = 0; i < json_array_size(keys); i++) {
        part *key = &view->keys[view->key_count++];
        json_t *value = NULL;
        if (json_unpack(json_array_get(keys, i), "{ss so}", "name", &key->name, "value", &value) ||
            !rp_text_is_name(key->name)) {
            return RP_FAIL(error, RP_BAD_INPUT, "its schema is malformed: a key is not described");
        }
        key->key = rp_names_find(runtime->key_names, key->name);
        const rp_type *type = key->key >= 0 ? runtime->game.keys[key->key]->type : NULL;
        if (!open_part(key, value, type, error)) {
            return false;
        }
        if (key->plan == NULL && view->lost.text[0] == '\0') {
            view->lost = rp_word_format(RP_STORED ".%s%s%s", key->name, type != NULL ? "." : "",
                                        key->schema->lost.text);
        }
        bytes += key->schema->most_bytes;
    }
    if (bytes > RP_LIMIT_STATE_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "its schema is past the snapshot size limit of %d bytes",
                       RP_LIMIT_STATE_SIZE);
    }
    return true;
}

rp_view *rp_view_new(const rp_runtime *runtime, json_t *schema, rp_error *error) {
    rp_view *view = rp_allocate(1, sizeof *view);
    view->source = json_incref(schema);
    view->is_current = json_equal(schema, runtime->schema);
    view->has_seek_saves = json_is_true(json_object_get(schema, RP_SEEK_SAVES));
    json_t *effects = json_object_get(schema, "effects");
    bool opened =
        open_part(&view->state, json_object_get(schema, "state"), runtime->game.state, error);
    if (opened) {
        view->lost = view->state.schema->lost;
        opened =
            open_keys(view, runtime, error) &&
            (effects == NULL || open_part(&view->effects, effects, runtime->game.effects, error));
    }
    if (!opened) {
        rp_view_free(view);
        return NULL;
    }
    return view;
}

rp_view *rp_view_current(const rp_runtime *runtime) {
    rp_error error;
    rp_view *view = rp_view_new(runtime, runtime->schema, &error);
    assert(view != NULL); /* the runtime checked its own schema */
    return view;
}

void rp_view_free(rp_view *view) {
    if (view == NULL) {
        return;
    }
    close_part(&view->state);
    close_part(&view->effects);
    for (uint32_t i = 0; i < view->key_count; i++) {
        close_part(&view->keys[i]);
    }
    rp_buffer_free(&view->encoded);
    json_decref(view->source);
    free(view);
}

const char *rp_view_lost(const rp_view *view) {
    return view->lost.text[0] != '\0' ? view->lost.text : NULL;
}

bool rp_view_is_current(const rp_view *view) {
    return view->is_current;
}

bool rp_view_same_schema(const rp_view *a, const rp_view *b) {
    return json_equal(json_object_get(a->source, "state"), json_object_get(b->source, "state")) &&
           json_equal(json_object_get(a->source, "keys"), json_object_get(b->source, "keys"));
}

static const part *key_named(const rp_view *view, const char *name) {
    for (uint32_t i = 0; i < view->key_count; i++) {
        if (strcmp(view->keys[i].name, name) == 0) {
            return &view->keys[i];
        }
    }
    return NULL;
}

bool rp_view_knows_key(const rp_view *view, const char *name) {
    return key_named(view, name) != NULL;
}

void rp_view_visit_unchecked(const rp_view *view, const rp_runtime *runtime, rp_path_visitor *visit,
                             void *context) {
    if (view->is_current || rp_view_lost(view) != NULL) {
        return;
    }
    rp_schema_visit_newer(view->state.schema, "", visit, context);
    for (uint32_t key = 0; key < runtime->key_count; key++) {
        const rp_word path = rp_word_format(RP_STORED ".%s", runtime->key_names[key]);
        const part *known = key_named(view, runtime->key_names[key]);
        if (known != NULL) {
            rp_schema_visit_newer(known->schema, path.text, visit, context);
        } else {
            visit(context, path.text);
        }
    }
    if (view->effects.plan != NULL) {
        rp_schema_visit_newer(view->effects.schema, "effects", visit, context);
    } else if (runtime->game.effects != NULL) {
        visit(context, "effects");
    }
}

/* A NULL value gives an empty piece. */
static bool add_piece(rp_buffer *out, const part *encoded, const void *value) {
    const size_t start = out->size + sizeof(uint32_t);
    rp_buffer_extend(out, sizeof(uint32_t));
    const bool exact = value == NULL || rp_encode(encoded->plan, value, out);
    rp_put_number(out->bytes + start - sizeof(uint32_t), out->size - start, sizeof(uint32_t));
    return exact;
}

uint64_t rp_view_hash(rp_view *view, const rp_session *session) {
    assert(rp_view_lost(view) == NULL);
    view->encoded.size = 0;
    bool exact = add_piece(&view->encoded, &view->state, session->state);
    for (uint32_t i = 0; i < view->key_count; i++) {
        const rp_slot *slot = &session->store.slots[view->keys[i].key];
        exact =
            add_piece(&view->encoded, &view->keys[i], slot->written ? slot->value : NULL) && exact;
    }
    /* A value that was cut to fit must not hash like the value it was cut to. */
    const uint64_t hash = rp_state_hash(rp_span_of(&view->encoded));
    return exact ? hash : ~hash;
}

rp_span rp_view_state(const rp_view *view) {
    return rp_span_of(&view->encoded);
}

uint64_t rp_state_hash(rp_span encoded) {
    return rp_hash(encoded.bytes, encoded.size, 0);
}

/* The session's value of a part, where encoding may have cut it. Otherwise NULL. */
static const void *live_value(const rp_view *view, const part *of, const rp_session *session) {
    if (session == NULL || view->is_current) {
        return NULL;
    }
    return of == &view->state ? session->state : session->store.slots[of->key].value;
}

static json_t *print(const rp_view *view, rp_span encoded, const rp_session *session) {
    json_t *state = rp_print_live(view->state.schema, rp_span_take_piece(&encoded),
                                  live_value(view, &view->state, session));
    json_t *stored = json_object();
    bool printed = json_object_set_new(state, RP_STORED, stored) == 0;
    for (uint32_t i = 0; printed && i < view->key_count; i++) {
        const part *key = &view->keys[i];
        const rp_span piece = rp_span_take_piece(&encoded);
        printed = piece.size == 0 ||
                  json_object_set_new(
                      stored, key->name,
                      rp_print_live(key->schema, piece, live_value(view, key, session))) == 0;
    }
    if (!printed || !rp_span_spent(&encoded)) {
        json_decref(state);
        return NULL;
    }
    return state;
}

json_t *rp_view_print(const rp_view *view, rp_span encoded) {
    return print(view, encoded, NULL);
}

json_t *rp_view_print_session(rp_view *view, const rp_session *session) {
    rp_view_hash(view, session);
    return print(view, rp_view_state(view), session);
}

static void compare(const rp_view *view, rp_span expected, rp_span actual,
                    const rp_session *session, rp_changes *changes) {
    changes->count = changes->total = 0;
    bool suit = expected.size > 0 && actual.size > 0;
    for (uint32_t i = 0; suit && i <= view->key_count; i++) {
        const part *next = i == 0 ? &view->state : &view->keys[i - 1];
        const rp_word root = i == 0 ? (rp_word){""} : rp_word_format(RP_STORED ".%s", next->name);
        suit = rp_changes_between(changes, root.text, next->schema, rp_span_take_piece(&expected),
                                  rp_span_take_piece(&actual), live_value(view, next, session));
    }
    if (!suit || !rp_span_spent(&expected) || !rp_span_spent(&actual)) {
        changes->count = changes->total = 0;
    }
}

void rp_view_compare(const rp_view *view, rp_span expected, rp_span actual, rp_changes *changes) {
    compare(view, expected, actual, NULL, changes);
}

void rp_view_compare_session(rp_view *view, rp_span expected, const rp_session *session,
                             rp_changes *changes) {
    rp_view_hash(view, session);
    compare(view, expected, rp_view_state(view), session, changes);
}

void rp_view_keyframe(rp_view *view, const rp_session *session, rp_buffer *keyframe) {
    rp_view_hash(view, session);
    keyframe->size = 0;
    rp_buffer_add_piece(keyframe, rp_view_state(view));
    rp_buffer_add_number(keyframe, session->cosmetic.stream.state, sizeof(uint64_t));
    rp_buffer_add_number(keyframe, session->cosmetic.stream.increment, sizeof(uint64_t));
    if (view->has_seek_saves) {
        rp_buffer_add_piece(keyframe, rp_session_save_opaque(session));
    }
    if (view->effects.plan != NULL) {
        rp_encode(view->effects.plan, session->effects, keyframe);
    }
}

static rp_random take_cosmetic(rp_span *keyframe) {
    rp_random stream;
    stream.state = rp_span_take_number(keyframe, sizeof(uint64_t));
    stream.increment = rp_span_take_number(keyframe, sizeof(uint64_t));
    return stream;
}

static rp_span take_seek_save(const rp_view *view, rp_span *keyframe) {
    return view->has_seek_saves ? rp_span_take_piece(keyframe) : (rp_span){0};
}

void rp_view_compare_effects(rp_view *view, rp_span keyframe, const rp_session *session,
                             rp_changes *changes) {
    rp_span_take_piece(&keyframe);
    const rp_random stream = take_cosmetic(&keyframe);
    take_seek_save(view, &keyframe);
    if (view->effects.plan == NULL) {
        return;
    }
    rp_buffer encoded = {0};
    rp_encode(view->effects.plan, session->effects, &encoded);
    const rp_schema *schema = view->effects.schema;
    const rp_span actual = rp_span_of(&encoded);
    /* Recorded effects that do not suit their schema count as none. */
    if (!rp_span_equal(keyframe, actual) &&
        !rp_changes_between(changes, "effects", schema, keyframe, actual, NULL)) {
        rp_changes_between(changes, "effects", schema, (rp_span){0}, actual, NULL);
    }
    if (memcmp(&stream, &session->cosmetic.stream, sizeof stream) != 0) {
        rp_changes_add(changes, "effects.(cosmetic stream)",
                       json_string(rp_word_hex(stream.state).text),
                       json_string(rp_word_hex(session->cosmetic.stream.state).text));
    }
    rp_buffer_free(&encoded);
}

static bool decode(const rp_session *session, const part *encoded, rp_span bytes, void *value,
                   rp_error *error) {
    rp_runtime_beat(session->runtime);
    const bool loaded = rp_decode(encoded->schema, bytes, RP_UNKNOWN_DROP, value, error);
    rp_runtime_beat(session->runtime);
    return loaded;
}

bool rp_view_load_state(const rp_view *view, rp_span encoded, rp_session *session,
                        rp_error *error) {
    bool loaded =
        decode(session, &view->state, rp_span_take_piece(&encoded), session->state, error);
    for (uint32_t i = 0; loaded && i < view->key_count; i++) {
        const rp_span piece = rp_span_take_piece(&encoded);
        if (view->keys[i].key < 0) {
            continue;
        }
        rp_slot *slot = &session->store.slots[view->keys[i].key];
        slot->touched = slot->present = slot->written = piece.size > 0;
        loaded = piece.size == 0 || decode(session, &view->keys[i], piece, slot->value, error);
    }
    const bool is_save = session->runtime->driver->load != NULL && !view->has_seek_saves;
    if (!loaded) {
        return false;
    }
    if (!rp_span_spent(&encoded)) {
        return RP_FAIL(error, RP_BAD_INPUT, "a state does not suit its schema");
    }
    return !is_save || rp_session_load_opaque(session, NULL, error);
}

bool rp_view_load_keyframe(const rp_view *view, rp_span keyframe, rp_session *session,
                           rp_error *error) {
    if (!rp_view_load_state(view, rp_span_take_piece(&keyframe), session, error)) {
        return false;
    }
    session->cosmetic.stream = take_cosmetic(&keyframe);
    const rp_span saved = take_seek_save(view, &keyframe);
    if (view->has_seek_saves && session->runtime->driver->load != NULL &&
        !rp_session_load_opaque(session, &saved, error)) {
        return false;
    }
    session->outcome = RP_PLAYING;
    return view->effects.schema == NULL || session->effects == NULL ||
           decode(session, &view->effects, keyframe, session->effects, error);
}
