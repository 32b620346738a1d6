#include "schema/table.h"

#include "schema/value.h"

const char *const rp_kind_names[] = {"struct", "union", "bool", "unsigned",
                                     "signed", "float", "enum", NULL};

static bool check_type(const rp_type *type, bool is_union, uint32_t depth, rp_error *error);

static const char *union_mistake(const rp_type *owner, const rp_field *field) {
    const rp_field *tag = rp_type_field(owner, field->tag);
    if (tag == NULL || tag > field || tag->names == NULL || tag->count > 0) {
        return "its tag must be an enum field that comes earlier in the table";
    }
    for (size_t i = 0; i < field->type->field_count; i++) {
        const rp_field *arm = &field->type->fields[i];
        if (rp_names_find(tag->names, arm->name) < 0) {
            return "each arm must be named like a value of its tag";
        }
        if (arm->kind == RP_KIND_UNION || arm->length_size > 0) {
            return "an arm cannot itself be a union or a list; wrap it in a struct";
        }
        if (arm->type != NULL && arm->offset + arm->type->size > field->size) {
            return "an arm is larger than the union";
        }
    }
    return NULL;
}

static const char *enum_mistake(const rp_field *field) {
    for (int32_t i = 0; field->names[i] != NULL; i++) {
        if (!rp_text_is_utf8(field->names[i]) ||
            rp_names_find(field->names, field->names[i]) != i) {
            return "each of its .names must be UTF-8, and listed once";
        }
    }
    return NULL;
}

static const char *field_mistake(const rp_type *owner, const rp_field *field, bool is_arm) {
    const bool nested = field->kind == RP_KIND_STRUCT || field->kind == RP_KIND_UNION;
    if (!rp_text_is_name(field->name) || rp_type_field(owner, field->name) != field) {
        return "its name must be a plain identifier, listed once";
    }
    if (nested != (field->type != NULL)) {
        return "structs and unions need a .type, and only they; pointers cannot be state";
    }
    /* An arm may lie in storage that is larger than it. */
    if (field->kind == RP_KIND_STRUCT && field->type->size != field->size && !is_arm) {
        return "its .type describes a struct of another size";
    }
    if (field->min > field->max) {
        return "its .min is above its .max";
    }
    if (field->names != NULL && field->kind != RP_KIND_UNSIGNED && field->kind != RP_KIND_SIGNED) {
        return "only an integer can have .names";
    }
    if (field->names != NULL) {
        return enum_mistake(field);
    }
    return field->kind == RP_KIND_UNION ? union_mistake(owner, field) : NULL;
}

/* The next described member at or after `from`: its start, its end and the most it aligns to. */
typedef struct member {
    size_t start, end, alignment;
    const char *name;
} member;

static member next_member(const rp_type *type, size_t from) {
    member next = {type->size, type->size, type->alignment};
    for (size_t i = 0; i < type->field_count; i++) {
        const rp_field *field = &type->fields[i];
        if (field->offset >= from && field->offset < next.start) {
            const size_t count = field->count > 0 ? field->count : 1;
            next =
                (member){field->offset, field->offset + count * field->size,
                         field->type != NULL ? field->type->alignment : field->size, field->name};
        }
        const size_t length_at = field->length_offset;
        if (field->length_size > 0 && length_at >= from && length_at < next.start) {
            next = (member){length_at, length_at + field->length_size, field->length_size,
                            field->name};
        }
    }
    return next;
}

/* A gap that padding cannot explain is a member without an entry. */
static bool check_complete(const rp_type *type, rp_error *error) {
    rp_word place = {"at its start"};
    for (size_t at = 0; at < type->size;) {
        const member next = next_member(type, at);
        if (next.start - at >= next.alignment) {
            return RP_FAIL(error, RP_BAD_INPUT,
                           "the table of %s leaves out a member %s; give it an RP_FIELD",
                           type->name, place.text);
        }
        place = rp_word_format("after '%s'", next.name != NULL ? next.name : "");
        at = next.end;
    }
    return true;
}

static bool check_type(const rp_type *type, bool is_union, uint32_t depth, rp_error *error) {
    if (depth >= RP_LIMIT_SCHEMA_DEPTH) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s is nested past the schema depth limit of %d",
                       type->name, RP_LIMIT_SCHEMA_DEPTH);
    }
    for (size_t i = 0; i < type->field_count; i++) {
        if (type->fields[i].name == NULL) {
            return RP_FAIL(error, RP_BAD_INPUT, "entry %zu of the table of %s is empty", i,
                           type->name);
        }
    }
    if (type->revision > 0 && type->migrate == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s has a .revision and no .migrate", type->name);
    }
    for (size_t i = 0; i < type->field_count; i++) {
        const rp_field *field = &type->fields[i];
        const char *mistake = field_mistake(type, field, is_union);
        if (mistake != NULL) {
            return RP_FAIL(error, RP_BAD_INPUT, "%s.%s: %s", type->name, field->name, mistake);
        }
        if (field->type != NULL &&
            !check_type(field->type, field->kind == RP_KIND_UNION, depth + 1, error)) {
            return false;
        }
    }
    return is_union || check_complete(type, error);
}

bool rp_table_check(const rp_type *type, rp_error *error) {
    return check_type(type, false, 0, error);
}

static json_t *field_schema(const rp_field *field) {
    json_t *schema = json_pack("{ss}", "kind", rp_kind_names[rp_field_kind(field)]);
    if (field->name != NULL) {
        json_object_set_new(schema, "name", json_string(field->name));
    }
    if (field->count > 0) {
        json_object_set_new(schema, field->length_size > 0 ? "list" : "array",
                            json_integer((json_int_t)field->count));
    }
    if (field->type == NULL) {
        json_object_set_new(schema, "size", json_integer((json_int_t)field->size));
    } else {
        json_t *fields = json_array();
        for (size_t i = 0; i < field->type->field_count; i++) {
            json_array_append_new(fields, field_schema(&field->type->fields[i]));
        }
        json_object_set_new(schema, "fields", fields);
        if (field->type->revision > 0) {
            json_object_set_new(schema, "revision", json_integer(field->type->revision));
        }
    }
    if (field->names != NULL) {
        json_t *names = json_array();
        for (const char *const *name = field->names; *name != NULL; name++) {
            json_array_append_new(names, json_string(*name));
        }
        json_object_set_new(schema, "names", names);
    }
    return schema;
}

json_t *rp_table_schema(const rp_type *type) {
    return field_schema(&(rp_field){.kind = RP_KIND_STRUCT, .type = type});
}
