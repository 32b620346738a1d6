#include "sim/field_path.h"

/* Takes the name at the front of a path. */
static rp_word take_name(const char **path) {
    size_t length = strcspn(*path, ".[>");
    length -= length > 0 && rp_text_starts(*path + length - 1, "->");
    const rp_word name = rp_word_format("%.*s", (int)length, *path);
    *path += length;
    return name;
}

static bool take_dot(const char **path) {
    const size_t length = rp_text_starts(*path, "->") ? 2 : **path == '.';
    *path += length;
    return length > 0;
}

static bool offer_fields(const rp_type *type, rp_error *error) {
    for (size_t i = 0; i < type->field_count; i++) {
        RP_APPEND(error->message, "%s %s", i > 0 ? "," : "; choose from", type->fields[i].name);
    }
    return false;
}

static bool take_index(const char **text, const char *name, rp_hop *hop, rp_error *error) {
    const size_t digits = **text == '[' ? strcspn(*text + 1, "]") : 0;
    uint64_t index = RP_ANY_ELEMENT;
    if (!rp_text_starts(*text, "[*]") &&
        (digits == 0 || (*text)[digits + 1] != ']' ||
         !rp_text_to_unsigned(rp_word_format("%.*s", (int)digits, *text + 1).text, &index) ||
         index >= hop->field->count)) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s needs an index from [0] to [%zu], or [*]", name,
                       hop->field->count - 1);
    }
    hop->index = (uint32_t)index;
    *text += digits + 2;
    return true;
}

static bool needs_name(const rp_type *type) {
    return type != NULL && rp_type_wrapped(type) == NULL;
}

static bool parse_hops(const rp_type *type, const char *whole, const char *text,
                       rp_field_path *path, rp_error *error) {
    rp_word name = {""};
    while (type != NULL) {
        const rp_field *wrapped = rp_type_wrapped(type);
        rp_hop *hop = &path->hops[path->hop_count++];
        if (wrapped != NULL) {
            *hop = (rp_hop){.owner = type, .field = *text == '\0' ? type->fields : wrapped};
            assert(hop->field != NULL);
        } else {
            name = take_name(&text);
            *hop = (rp_hop){.owner = type, .field = rp_type_field_once_named(type, name.text)};
            if (hop->field == NULL) {
                rp_error_set(error, RP_BAD_INPUT, "'%s' in %s is not a field", name.text, whole);
                return offer_fields(type, error);
            }
        }
        type = hop->field->type;
        const bool is_list = hop->field->length_size > 0;
        /* The one struct that a pointer leads to needs no index. */
        const bool is_implied = hop->field == wrapped && is_list && wrapped->count == 1 &&
                                needs_name(type) && *text != '[';
        path->of_length = is_list && !is_implied && strcmp(text, ".length") == 0;
        if (path->of_length) {
            return true;
        }
        if (hop->field->count > 0 && !is_implied && !take_index(&text, name.text, hop, error)) {
            return false;
        }
        if (needs_name(type) && !take_dot(&text)) {
            rp_error_set(error, RP_BAD_INPUT, "%s needs one of its own fields after it", name.text);
            return offer_fields(type, error);
        }
    }
    if (*text != '\0') {
        return RP_FAIL(error, RP_BAD_INPUT, "%s is a single value before '%s'", whole, text);
    }
    return true;
}

bool rp_field_path_parse(const rp_runtime *runtime, const char *text, rp_field_path *path,
                         rp_error *error) {
    *path = (rp_field_path){.key = -1};
    if (!rp_text_starts(text, RP_STORED ".")) {
        return parse_hops(runtime->game.state, text, text, path, error);
    }
    const char *rest = text + strlen(RP_STORED ".");
    const rp_word name = take_name(&rest);
    path->key = rp_names_find(runtime->key_names, name.text);
    if (path->key < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not a stored key", name.text);
        return RP_OFFER(error, runtime->key_names);
    }
    take_dot(&rest);
    return parse_hops(runtime->game.keys[path->key]->type, text, rest, path, error);
}

const rp_field *rp_field_path_leaf(const rp_field_path *path) {
    static const rp_field length = {"length", RP_KIND_UNSIGNED, .size = sizeof(uint32_t)};
    assert(path->hop_count > 0);
    return path->of_length ? &length : path->hops[path->hop_count - 1].field;
}

typedef struct visitor {
    const rp_field_path *path;
    bool (*accepts)(void *context, uint64_t bits);
    void *context;
} visitor;

static bool visit_from(const visitor *visiting, uint32_t depth, const uint8_t *at) {
    const rp_field_path *path = visiting->path;
    if (depth == path->hop_count) {
        return visiting->accepts(visiting->context,
                                 rp_bits_load(at, rp_field_path_leaf(path)->size));
    }
    const rp_hop *hop = &path->hops[depth];
    const size_t length = rp_field_length(hop->field, at);
    if (path->of_length && depth + 1 == path->hop_count) {
        return visiting->accepts(visiting->context, length);
    }
    if (hop->field->kind == RP_KIND_UNION &&
        rp_union_arm(hop->owner, hop->field, at) != hop[1].field) {
        return false;
    }
    const bool is_any = hop->index == RP_ANY_ELEMENT;
    for (size_t i = is_any ? 0 : hop->index; i < length && (is_any || i == hop->index); i++) {
        if (visit_from(visiting, depth + 1, at + hop->field->offset + i * hop->field->size)) {
            return true;
        }
    }
    return false;
}

bool rp_field_path_visit(const rp_field_path *path, const rp_session *session,
                         bool (*accepts)(void *context, uint64_t bits), void *context) {
    const visitor visiting = {path, accepts, context};
    if (path->key < 0) {
        return visit_from(&visiting, 0, session->state);
    }
    const rp_slot *slot = &session->store.slots[path->key];
    return slot->present && visit_from(&visiting, 0, slot->value);
}
