#include "schema/decode.h"

#include "schema/value.h"

/* Throughout, a NULL destination skips the bytes. */
typedef struct decoder {
    rp_span in;
    rp_unknown unknown;
    rp_error *error;
} decoder;

static bool read_field(decoder *from, const rp_node *node, uint8_t *owner);

static bool may_drop(const decoder *from, const rp_node *node, const char *name) {
    if (from->unknown == RP_UNKNOWN_DROP || rp_names_find(node->owner->retired, name) >= 0) {
        return true;
    }
    return RP_FAIL(from->error, RP_BAD_INPUT,
                   "a newer build wrote it: this one has no place for '%s' in %s", name,
                   node->owner->name);
}

static bool impossible(const decoder *from, const rp_node *node) {
    return RP_FAIL(from->error, RP_BAD_INPUT, "its '%s' holds a value that does not fit",
                   node->name);
}

static bool read_number(decoder *from, const rp_node *node, uint8_t *at) {
    const uint64_t bits = rp_span_take_number(&from->in, node->size);
    if (at == NULL) {
        return true;
    }
    rp_integer value = rp_integer_widen(bits, node->kind, node->size);
    if (node->kind == RP_KIND_ENUM) {
        if (bits >= node->name_count) {
            return impossible(from, node);
        }
        if (node->live_values[bits] < 0) {
            rp_bits_store(at, node->field->size, (uint64_t)node->field->initial);
            return may_drop(from, node, node->names[bits]);
        }
        value = rp_integer_of(node->live_values[bits]);
    }
    /* A migration runs before the ranges are checked, and must not meet a bool that is neither. */
    if (!rp_integer_fits(value, node->field->kind, node->field->size) ||
        (node->kind == RP_KIND_BOOL && bits > 1)) {
        return impossible(from, node);
    }
    rp_bits_store(at, node->field->size, value.bits);
    return true;
}

static bool read_struct(decoder *from, const rp_node *node, uint8_t *at) {
    const rp_type *type = at != NULL ? node->field->type : NULL;
    if (type != NULL && node->revision > type->revision) {
        return RP_FAIL(from->error, RP_BAD_INPUT,
                       "a newer build wrote it: its %s is at revision %u, and this one knows %u",
                       type->name, node->revision, type->revision);
    }
    if (type != NULL) {
        rp_value_reset(type, at);
    }
    for (uint32_t i = 0; i < node->child_count; i++) {
        if (!read_field(from, &node->children[i], at)) {
            return false;
        }
    }
    for (uint32_t step = node->revision; type != NULL && step < type->revision; step++) {
        type->migrate(at, step);
    }
    return true;
}

static bool read_union(decoder *from, const rp_node *node, uint8_t *owner) {
    const uint64_t place = rp_span_take_number(&from->in, RP_ARM_SIZE);
    if (place > node->child_count) {
        return impossible(from, node);
    }
    /* The tag is loaded by now. Its arm starts from defaults, in case the bytes have none. */
    const rp_field *live = owner != NULL ? rp_union_arm(node->owner, node->field, owner) : NULL;
    uint8_t *at = owner != NULL ? owner + node->field->offset : NULL;
    if (at != NULL) {
        memset(at, 0, node->field->size);
    }
    if (live != NULL) {
        rp_field_reset(live, at);
    }
    if (place == 0) {
        return true;
    }
    const rp_node *arm = &node->children[place - 1];
    if (at != NULL && arm->field == NULL) {
        /* A removed arm is retired beside its tag, in the struct that holds the union. */
        return may_drop(from, node, arm->name) && read_field(from, arm, NULL);
    }
    return at != NULL && arm->field != live ? impossible(from, node) : read_field(from, arm, at);
}

static bool read_field(decoder *from, const rp_node *node, uint8_t *owner) {
    const rp_field *field = owner != NULL ? node->field : NULL;
    if (owner != NULL && field == NULL && !may_drop(from, node, node->name)) {
        return false;
    }
    if (node->kind == RP_KIND_UNION) {
        return read_union(from, node, field != NULL ? owner : NULL);
    }
    uint64_t length = node->count > 0 ? node->count : 1;
    if (node->is_list) {
        length = rp_span_take_number(&from->in, RP_LENGTH_SIZE);
        if (length > node->count || (field != NULL && length > field->count)) {
            return impossible(from, node);
        }
        if (field != NULL) {
            rp_bits_store(owner + field->length_offset, field->length_size, length);
        }
    }
    const size_t room = field != NULL ? rp_field_length(field, owner) : 0;
    if (field != NULL && length > room && !may_drop(from, node, node->name)) {
        return false;
    }
    for (size_t i = 0; i < length && !from->in.overrun; i++) {
        uint8_t *at = i < room ? owner + field->offset + i * field->size : NULL;
        if (node->kind == RP_KIND_STRUCT ? !read_struct(from, node, at)
                                         : !read_number(from, node, at)) {
            return false;
        }
    }
    return true;
}

static bool read_value(decoder *from, const rp_schema *schema, uint8_t *value) {
    if (!read_struct(from, &schema->root, value)) {
        return false;
    }
    if (!rp_span_spent(&from->in)) {
        return RP_FAIL(from->error, RP_BAD_INPUT, "its data is not the size that its schema gives");
    }
    rp_flaw flaw;
    return rp_value_check(schema->root_field.type, value, &flaw) ||
           rp_flaw_report(&flaw, RP_BAD_INPUT, from->error);
}

bool rp_decode(const rp_schema *schema, rp_span encoded, rp_unknown unknown, void *value,
               rp_error *error) {
    const rp_type *type = schema->root_field.type;
    uint8_t *scratch = rp_allocate(1, type->size);
    const bool loaded = read_value(&(decoder){encoded, unknown, error}, schema, scratch);
    if (loaded) {
        memcpy(value, scratch, type->size);
    }
    free(scratch);
    return loaded;
}
