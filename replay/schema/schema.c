#include "schema/schema.h"

#include "schema/table.h"
#include "schema/value.h"

enum { MOST_MEMBERS = 4096 }; /* fields of a struct, or names of an enum */

static bool malformed(rp_error *error, const char *what) {
    return RP_FAIL(error, RP_BAD_INPUT, "its schema is malformed: %s", what);
}

static bool read_names(rp_node *node, const json_t *names, rp_error *error) {
    if (json_array_size(names) == 0 || json_array_size(names) > MOST_MEMBERS) {
        return malformed(error, "an enum has no names, or too many");
    }
    node->name_count = (uint32_t)json_array_size(names);
    node->names = rp_allocate(node->name_count + 1U, sizeof *node->names);
    for (uint32_t i = 0; i < node->name_count; i++) {
        node->names[i] = json_string_value(json_array_get(names, i));
        if (node->names[i] == NULL) {
            return malformed(error, "an enum's name is not text");
        }
    }
    return true;
}

static bool read_node(rp_node *node, json_t *source, uint32_t depth, uint64_t *weight,
                      rp_error *error);

static bool read_children(rp_node *node, const json_t *fields, uint32_t depth, uint64_t *weight,
                          rp_error *error) {
    if (depth >= RP_LIMIT_SCHEMA_DEPTH) {
        return RP_FAIL(error, RP_BAD_INPUT, "its schema is past the schema depth limit of %d",
                       RP_LIMIT_SCHEMA_DEPTH);
    }
    if (json_array_size(fields) == 0 || json_array_size(fields) > MOST_MEMBERS) {
        return malformed(error, "a struct has no fields, or too many");
    }
    node->child_count = (uint32_t)json_array_size(fields);
    node->children = rp_allocate(node->child_count, sizeof *node->children);
    *weight = 0;
    for (uint32_t i = 0; i < node->child_count; i++) {
        uint64_t child = 0;
        if (!read_node(&node->children[i], json_array_get(fields, i), depth + 1, &child, error)) {
            return false;
        }
        if (node->kind == RP_KIND_STRUCT) {
            *weight += child;
        } else if (child + RP_ARM_SIZE > *weight) {
            *weight = child + RP_ARM_SIZE;
        }
    }
    return true;
}

static bool size_suits(rp_kind kind, json_int_t size) {
    if (kind == RP_KIND_BOOL) {
        return size == 1;
    }
    return size == 4 || size == 8 || (kind != RP_KIND_FLOAT && (size == 1 || size == 2));
}

/* Every start reads thousands of these, for which json_unpack is too slow. */
static bool read_optional(const json_t *source, const char *key, json_int_t *number) {
    const json_t *value = json_object_get(source, key);
    *number = json_integer_value(value);
    return value == NULL || json_is_integer(value);
}

/* `weight` is the most bytes that the node packs into. */
static bool read_node(rp_node *node, json_t *source, uint32_t depth, uint64_t *weight,
                      rp_error *error) {
    const char *kind_name = json_string_value(json_object_get(source, "kind"));
    const json_t *name = json_object_get(source, "name");
    json_int_t size = 0;
    json_int_t array = 0;
    json_int_t list = 0;
    json_int_t revision = 0;
    node->name = json_is_string(name) ? json_string_value(name) : "";
    if (kind_name == NULL || (name != NULL && !json_is_string(name)) ||
        !read_optional(source, "size", &size) || !read_optional(source, "array", &array) ||
        !read_optional(source, "list", &list) || !read_optional(source, "revision", &revision)) {
        return malformed(error, "a field is not described");
    }
    const int32_t kind = rp_names_find(rp_kind_names, kind_name);
    const json_int_t count = list != 0 ? list : array;
    if (kind < 0 || count < 0 || count > UINT32_MAX || revision < 0 || revision > UINT32_MAX ||
        (depth > 0 && !rp_text_is_name(node->name))) {
        return malformed(error, "a field has an impossible name, kind or count");
    }
    node->kind = (rp_kind)kind;
    node->count = (uint32_t)count;
    node->is_list = list != 0;
    node->revision = (uint32_t)revision;
    if (node->kind == RP_KIND_STRUCT || node->kind == RP_KIND_UNION) {
        if (!read_children(node, json_object_get(source, "fields"), depth, weight, error)) {
            return false;
        }
    } else if (size_suits(node->kind, size)) {
        *weight = node->size = (uint32_t)size;
    } else {
        return malformed(error, "a number has an impossible size");
    }
    if (node->kind == RP_KIND_ENUM && !read_names(node, json_object_get(source, "names"), error)) {
        return false;
    }
    if (*weight <= RP_LIMIT_STATE_SIZE) {
        *weight = *weight * (count > 0 ? node->count : 1) + (node->is_list ? RP_LENGTH_SIZE : 0);
    }
    if (*weight > RP_LIMIT_STATE_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "its schema is past the snapshot size limit of %d bytes",
                       RP_LIMIT_STATE_SIZE);
    }
    return true;
}

static bool is_integer(rp_kind kind) {
    return kind == RP_KIND_SIGNED || kind == RP_KIND_UNSIGNED;
}

/* Integers may change width and sign, and arrays their length. All else is another field. */
static bool can_stand_for(const rp_field *field, const rp_node *node) {
    const rp_kind kind = rp_field_kind(field);
    if ((node->count > 0) != (field->count > 0) || node->is_list != (field->length_size > 0)) {
        return false;
    }
    if (kind == RP_KIND_FLOAT && node->size != field->size) {
        return false;
    }
    return kind == node->kind || (is_integer(kind) && is_integer(node->kind));
}

/* Renaming an arm renames the tag's value too, so the arm's alias serves for both. */
static int32_t live_value(const rp_node *node, const char *name) {
    int32_t value = rp_names_find(node->field->names, name);
    for (size_t i = 0; value < 0 && i < node->owner->field_count; i++) {
        const rp_field *sibling = &node->owner->fields[i];
        if (sibling->tag != NULL && strcmp(sibling->tag, node->field->name) == 0) {
            const rp_field *arm = rp_type_field_once_named(sibling->type, name);
            value = arm != NULL ? rp_names_find(node->field->names, arm->name) : -1;
        }
    }
    return value;
}

static void lose(rp_schema *schema, const char *path) {
    if (schema->lost.text[0] == '\0') {
        schema->lost = rp_word_format("%s", path);
    }
}

static void match_node(rp_schema *schema, rp_node *node, const rp_field *field, const char *path) {
    if (field == NULL || !can_stand_for(field, node)) {
        lose(schema, path);
        return;
    }
    node->field = field;
    if (!node->is_list && node->count > field->count) {
        lose(schema, rp_word_format("%s[%zu]", path, field->count).text);
    }
    if (node->kind == RP_KIND_ENUM) {
        node->live_values = rp_allocate(node->name_count, sizeof *node->live_values);
        for (uint32_t i = 0; i < node->name_count; i++) {
            node->live_values[i] = live_value(node, node->names[i]);
        }
    }
    if (field->type != NULL && field->type->revision != node->revision) {
        lose(schema, rp_word_format("%s at revision %u", path[0] != '\0' ? path : field->type->name,
                                    node->revision)
                         .text);
    }
    for (uint32_t i = 0; field->type != NULL && i < node->child_count; i++) {
        rp_node *child = &node->children[i];
        child->owner = field->type;
        match_node(schema, child, rp_type_field_once_named(field->type, child->name),
                   rp_member_path(path, child->name).text);
    }
}

rp_schema *rp_schema_new(json_t *source, const rp_type *type, rp_error *error) {
    rp_schema *schema = rp_allocate(1, sizeof *schema);
    schema->source = json_incref(source);
    uint64_t weight = 0;
    if (!read_node(&schema->root, source, 0, &weight, error) ||
        ((schema->root.kind != RP_KIND_STRUCT || schema->root.count > 0) &&
         !malformed(error, "it does not describe one struct"))) {
        rp_schema_free(schema);
        return NULL;
    }
    schema->most_bytes = (size_t)weight;
    if (type != NULL) {
        schema->root_field =
            (rp_field){.name = "", .kind = RP_KIND_STRUCT, .size = type->size, .type = type};
        match_node(schema, &schema->root, &schema->root_field, "");
    }
    return schema;
}

static const rp_node *child_for(const rp_node *node, const rp_field *field) {
    for (uint32_t i = 0; i < node->child_count; i++) {
        if (node->children[i].field == field) {
            return &node->children[i];
        }
    }
    return NULL;
}

static void visit_newer(const rp_node *node, const char *root, rp_path_visitor *visitor,
                        void *context) {
    const rp_type *type = node->field->type;
    for (size_t i = 0; type != NULL && i < type->field_count; i++) {
        const rp_field *field = &type->fields[i];
        const rp_node *child = child_for(node, field);
        const rp_word path = rp_member_path(root, field->name);
        if (child == NULL) {
            visitor(context, path.text);
            continue;
        }
        /* A list that outgrows its old room diverges, so only an array has unseen elements. */
        if (!child->is_list && child->count < field->count) {
            visitor(context,
                    rp_word_format("%s[%u..%zu]", path.text, child->count, field->count - 1).text);
        }
        visit_newer(child, rp_word_format("%s%s", path.text, field->count > 0 ? "[*]" : "").text,
                    visitor, context);
    }
}

void rp_schema_visit_newer(const rp_schema *schema, const char *root, rp_path_visitor *visitor,
                           void *context) {
    visit_newer(&schema->root, root, visitor, context);
}

static void free_node(rp_node *node) {
    for (uint32_t i = 0; i < node->child_count; i++) {
        free_node(&node->children[i]);
    }
    free(node->children);
    free((void *)node->names);
    free(node->live_values);
}

void rp_schema_free(rp_schema *schema) {
    if (schema != NULL) {
        free_node(&schema->root);
        json_decref(schema->source);
        free(schema);
    }
}
