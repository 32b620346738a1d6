#include "sim/condition.h"

#include "schema/print.h"

#include <math.h>

static const char *const comparison_names[] = {"==", "!=", "<", "<=", ">", ">=", NULL};
static const char *const bool_names[] = {"false", "true", NULL};

/* Takes the name at the front of a path. */
static rp_word take_name(const char **path) {
    const size_t length = strcspn(*path, ".[");
    const rp_word name = rp_word_format("%.*s", (int)length, *path);
    *path += length;
    return name;
}

static bool take_dot(const char **path) {
    const bool dot = **path == '.';
    *path += dot;
    return dot;
}

static bool offer_fields(const rp_type *type, rp_error *error) {
    for (size_t i = 0; i < type->field_count; i++) {
        RP_APPEND(error->message, "%s %s", i > 0 ? "," : "; choose from", type->fields[i].name);
    }
    return false;
}

static bool take_index(const char **path, rp_hop *hop, rp_error *error) {
    const size_t digits = **path == '[' ? strcspn(*path + 1, "]") : 0;
    uint64_t index = 0;
    if (digits == 0 || (*path)[digits + 1] != ']' ||
        !rp_text_to_unsigned(rp_word_format("%.*s", (int)digits, *path + 1).text, &index) ||
        index >= hop->field->count) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s needs an index from [0] to [%zu]", hop->field->name,
                       hop->field->count - 1);
    }
    hop->index = (uint32_t)index;
    *path += digits + 2;
    return true;
}

static bool parse_hops(const rp_type *type, const char *path, rp_condition *condition,
                       rp_error *error) {
    while (type != NULL) {
        const rp_word name = take_name(&path);
        rp_hop *hop = &condition->hops[condition->hop_count++];
        *hop = (rp_hop){.owner = type, .field = rp_type_field_once_named(type, name.text)};
        if (hop->field == NULL) {
            rp_error_set(error, RP_BAD_INPUT, "'%s' in %s is not a field", name.text,
                         condition->path.text);
            return offer_fields(type, error);
        }
        condition->of_length = hop->field->length_size > 0 && strcmp(path, ".length") == 0;
        if (condition->of_length) {
            return true;
        }
        if (hop->field->count > 0 && !take_index(&path, hop, error)) {
            return false;
        }
        type = hop->field->type;
        if (type != NULL && !take_dot(&path)) {
            rp_error_set(error, RP_BAD_INPUT, "%s needs one of its own fields after it", name.text);
            return offer_fields(type, error);
        }
    }
    if (*path != '\0') {
        return RP_FAIL(error, RP_BAD_INPUT, "%s is a single value before '%s'",
                       condition->path.text, path);
    }
    return true;
}

static bool parse_path(const rp_runtime *runtime, const char *path, rp_condition *condition,
                       rp_error *error) {
    condition->key = -1;
    if (!rp_text_starts(path, RP_STORED ".")) {
        return parse_hops(runtime->game.state, path, condition, error);
    }
    path += strlen(RP_STORED ".");
    const rp_word name = take_name(&path);
    condition->key = rp_names_find(runtime->key_names, name.text);
    if (condition->key < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not a stored key", name.text);
        return RP_OFFER(error, runtime->key_names);
    }
    take_dot(&path);
    return parse_hops(runtime->game.keys[condition->key]->type, path, condition, error);
}

static const rp_field *last_field(const rp_condition *condition) {
    return condition->hops[condition->hop_count - 1].field;
}

static rp_kind value_kind(const rp_condition *condition) {
    return condition->of_length ? RP_KIND_UNSIGNED : rp_field_kind(last_field(condition));
}

static bool parse_value(const char *text, rp_condition *condition, rp_error *error) {
    const rp_kind kind = value_kind(condition);
    if (kind == RP_KIND_ENUM || kind == RP_KIND_BOOL) {
        const char *const *names = kind == RP_KIND_BOOL ? bool_names : last_field(condition)->names;
        condition->integer = rp_integer_of(rp_names_find_alike(names, text));
        if (condition->integer.negative) {
            rp_error_set(error, RP_BAD_INPUT, "'%s' is not a value of %s", text,
                         condition->path.text);
            return RP_OFFER(error, names);
        }
        return true;
    }
    if (kind == RP_KIND_FLOAT) {
        char *end = NULL;
        const bool single = last_field(condition)->size == sizeof(float);
        condition->real = single ? (double)strtof(text, &end) : strtod(text, &end);
        if (*end != '\0' || isnan(condition->real)) {
            return RP_FAIL(error, RP_BAD_INPUT, "'%s' is not a number", text);
        }
        return true;
    }
    int64_t number = 0;
    if (rp_text_to_signed(text, &number)) {
        condition->integer = rp_integer_of(number);
        return true;
    }
    if (!rp_text_to_unsigned(text, &condition->integer.bits)) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' is not a whole number", text);
    }
    return true;
}

bool rp_condition_parse(const rp_runtime *runtime, const char *path, const char *comparison,
                        const char *value, rp_condition *condition, rp_error *error) {
    *condition = (rp_condition){.path = rp_word_format("%s", path),
                                .wanted = rp_word_format("%s %s", comparison, value)};
    const int32_t found = rp_names_find(comparison_names, comparison);
    if (found < 0) {
        rp_error_set(error, RP_BAD_INPUT, "'%s' is not a comparison", comparison);
        return RP_OFFER(error, comparison_names);
    }
    condition->comparison = (rp_comparison)found;
    return parse_path(runtime, path, condition, error) && parse_value(value, condition, error);
}

static bool find_bits(const rp_condition *condition, const rp_session *session, uint64_t *bits) {
    const uint8_t *at = session->state;
    if (condition->key >= 0) {
        const rp_slot *slot = &session->store.slots[condition->key];
        if (!slot->present) {
            return false;
        }
        at = slot->value;
    }
    for (uint32_t i = 0; i < condition->hop_count; i++) {
        const rp_hop *hop = &condition->hops[i];
        const size_t length = rp_field_length(hop->field, at);
        if (condition->of_length && i + 1 == condition->hop_count) {
            *bits = length;
            return true;
        }
        if (hop->index >= length || (hop->field->kind == RP_KIND_UNION &&
                                     rp_union_arm(hop->owner, hop->field, at) != hop[1].field)) {
            return false;
        }
        at += hop->field->offset + hop->index * hop->field->size;
    }
    *bits = rp_bits_load(at, last_field(condition)->size);
    return true;
}

bool rp_condition_holds(const rp_condition *condition, const rp_session *session) {
    uint64_t bits = 0;
    if (!find_bits(condition, session, &bits)) {
        return false;
    }
    const rp_kind kind = value_kind(condition);
    const size_t size = condition->of_length ? sizeof bits : last_field(condition)->size;
    int32_t order = rp_integer_compare(rp_integer_widen(bits, kind, size), condition->integer);
    if (kind == RP_KIND_FLOAT) {
        const double real = rp_float_from_bits(bits, size);
        if (isnan(real)) {
            return condition->comparison == RP_UNEQUAL;
        }
        order = (real > condition->real) - (real < condition->real);
    }
    const bool holds[] = {
        [RP_EQUAL] = order == 0,
        [RP_UNEQUAL] = order != 0,
        [RP_LESS] = order<0, [RP_AT_MOST] = order <= 0, [RP_GREATER] = order> 0,
        [RP_AT_LEAST] = order >= 0,
    };
    return holds[condition->comparison];
}

json_t *rp_condition_actual(const rp_condition *condition, const rp_session *session) {
    uint64_t bits = 0;
    if (!find_bits(condition, session, &bits)) {
        return json_null();
    }
    if (condition->of_length) {
        return json_integer((json_int_t)bits);
    }
    const rp_field *field = last_field(condition);
    return rp_print_number(rp_field_kind(field), field->size, field->names, bits);
}
