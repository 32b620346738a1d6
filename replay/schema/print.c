#include "schema/print.h"

#include "schema/value.h"

#include <math.h>

static json_t *print_field(rp_printer *from, const rp_node *node, const uint8_t *owner);

json_t *rp_print_number(rp_kind kind, size_t size, const char *const *names, uint64_t bits) {
    if (kind == RP_KIND_BOOL && bits <= 1) {
        return json_boolean(bits == 1);
    }
    if (kind == RP_KIND_ENUM && bits < rp_names_count(names)) {
        return json_string(names[bits]);
    }
    if (kind == RP_KIND_FLOAT) {
        /* JSON has no words for these, and -0 would compare equal to 0. */
        const double real = rp_float_from_bits(bits, size);
        const bool plain = isfinite(real) && (real != 0 || bits == 0);
        return plain ? json_real(real) : json_sprintf("%g (0x%s)", real, rp_word_hex(bits).text);
    }
    const rp_integer value = rp_integer_widen(bits, kind, size);
    if (kind != RP_KIND_SIGNED && size == sizeof(uint64_t)) {
        return json_string(rp_integer_word(value).text);
    }
    return json_integer((json_int_t)value.bits);
}

bool rp_is_wrapper(const rp_node *node) {
    return node->child_count > 0 && node->child_count <= 2 &&
           strcmp(node->children[node->child_count - 1].name, RP_WRAPPED) == 0;
}

bool rp_stands_for_one_struct(const rp_node *wrapped) {
    return wrapped->count == 1 && wrapped->child_count > 0 &&
           strcmp(wrapped->children[wrapped->child_count - 1].name, RP_WRAPPED) != 0;
}

const uint8_t *rp_live_element(const rp_node *node, const uint8_t *owner, uint64_t index) {
    return owner != NULL ? owner + node->field->offset + index * node->field->size : NULL;
}

uint64_t rp_take_length(const rp_node *node, rp_span *in) {
    const uint64_t length = node->is_list ? rp_span_take_number(in, RP_LENGTH_SIZE) : node->count;
    in->overrun = in->overrun || length > node->count;
    return length;
}

/* Replaces an integer that `live` tells otherwise. Takes over the reference to `cut`. */
static json_t *uncut(json_t *cut, const rp_field *field, const uint8_t *live) {
    if (!json_is_integer(cut)) {
        return cut;
    }
    json_t *whole = rp_print_number(rp_field_kind(field), field->size, field->names,
                                    rp_bits_load(live, field->size));
    /* An integer that has been widened to 64 bits prints as a string. */
    const bool is_same =
        json_is_string(whole) && strcmp(json_string_value(whole), rp_literal_of(cut).text) == 0;
    json_decref(is_same ? whole : cut);
    return is_same ? cut : whole;
}

/* What a wrapper stands for, or else its printed fields. Takes over the reference to those. */
static json_t *unwrap(const rp_node *node, json_t *fields) {
    if (!rp_is_wrapper(node)) {
        return fields;
    }
    json_t *value = json_object_get(fields, RP_WRAPPED);
    if (node->child_count == 2) {
        const rp_node *tag = &node->children[0];
        json_t *state = json_object_get(fields, tag->name);
        if (!json_is_string(state) ||
            rp_names_find(tag->names, json_string_value(state)) + 1 != (int32_t)tag->name_count) {
            value = state;
        } else if (rp_stands_for_one_struct(&node->children[1])) {
            value = json_array_get(value, 0);
        }
    }
    if (value == NULL) {
        return fields;
    }
    json_incref(value);
    json_decref(fields);
    return value;
}

json_t *rp_print_element(rp_printer *from, const rp_node *node, const uint8_t *live) {
    rp_span *in = &from->in;
    if (node->child_count == 0) {
        const uint64_t bits = rp_span_take_number(in, node->size);
        json_t *number = rp_print_number(node->kind, node->size, node->names, bits);
        return live != NULL ? uncut(number, node->field, live) : number;
    }
    uint64_t first = 0;
    uint64_t end = node->child_count;
    if (node->kind == RP_KIND_UNION) {
        end = rp_span_take_number(in, RP_ARM_SIZE);
        first = end > 0 ? end - 1 : 0;
        in->overrun = in->overrun || end > node->child_count;
    }
    json_t *object = json_object();
    for (uint64_t i = first; i < end && !in->overrun; i++) {
        json_object_set_new(object, node->children[i].name,
                            print_field(from, &node->children[i], live));
    }
    return unwrap(node, object);
}

static json_t *print_field(rp_printer *from, const rp_node *node, const uint8_t *owner) {
    if (node->count == 0) {
        return rp_print_element(from, node, rp_live_element(node, owner, 0));
    }
    const uint64_t length = rp_take_length(node, &from->in);
    json_t *array = json_array();
    for (uint64_t i = 0; i < length && !from->in.overrun; i++) {
        const bool is_kept = from->elements_left > 0;
        from->elements_left -= is_kept;
        json_t *element = rp_print_element(from, node, rp_live_element(node, owner, i));
        if (is_kept) {
            json_array_append_new(array, element);
        } else {
            json_decref(element);
        }
    }
    return array;
}

json_t *rp_print_live(const rp_schema *schema, rp_span encoded, const void *live) {
    rp_printer from = {encoded, SIZE_MAX};
    json_t *value = rp_print_element(&from, &schema->root, live);
    if (!rp_span_spent(&from.in)) {
        json_decref(value);
        return NULL;
    }
    return value;
}

json_t *rp_print(const rp_schema *schema, rp_span encoded) {
    return rp_print_live(schema, encoded, NULL);
}

rp_literal rp_literal_of(const json_t *value) {
    if (value == NULL) {
        return (rp_literal){"null"};
    }
    rp_literal literal = {{0}};
    const size_t room = sizeof literal.text - 1;
    if (json_dumpb(value, literal.text, room, JSON_ENCODE_ANY | JSON_COMPACT) > room) {
        return json_is_object(value) ? (rp_literal){"\"{...}\""} : (rp_literal){"\"...\""};
    }
    return literal;
}

void rp_changes_add(rp_changes *changes, const char *path, json_t *expected, json_t *actual) {
    changes->total++;
    if (changes->count < RP_MAX_CHANGES) {
        changes->items[changes->count++] =
            (rp_change){rp_word_format("%s", path), rp_literal_of(expected), rp_literal_of(actual)};
    }
    json_decref(expected);
    json_decref(actual);
}

static void find_in_objects(rp_changes *changes, const char *root, json_t *expected,
                            json_t *actual) {
    const char *dot = root[0] != '\0' ? "." : "";
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(expected, name, value) {
        rp_changes_find(changes, rp_word_format("%s%s%s", root, dot, name).text, value,
                        json_object_get(actual, name));
    }
    json_object_foreach(actual, name, value) {
        if (json_object_get(expected, name) == NULL) {
            rp_changes_find(changes, rp_word_format("%s%s%s", root, dot, name).text, NULL, value);
        }
    }
}

void rp_changes_find(rp_changes *changes, const char *root, json_t *expected, json_t *actual) {
    if (json_equal(expected, actual)) {
        return;
    }
    if (json_is_object(expected) && json_is_object(actual)) {
        find_in_objects(changes, root, expected, actual);
    } else if (json_is_array(expected) && json_is_array(actual)) {
        for (size_t i = 0; i < json_array_size(expected) || i < json_array_size(actual); i++) {
            rp_changes_find(changes, rp_word_format("%s[%zu]", root, i).text,
                            json_array_get(expected, i), json_array_get(actual, i));
        }
    } else {
        rp_changes_add(changes, root, json_incref(expected), json_incref(actual));
    }
}
