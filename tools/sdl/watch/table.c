#include "watch/table.h"

#include "schema/value.h"

#define OTHER_VALUE "(other)"

/* What a shape's field points to. */
typedef struct shape_table {
    rp_type type;
    rp_field *fields;
    rp_type row; /* makes an array fit to be an element */
    rp_field row_field;
    const char **names, **synonyms;
    rp_strings numbers;
} shape_table;

void table_free(shape_table *table) {
    if (table != NULL) {
        free(table->fields);
        free((void *)table->names);
        free((void *)table->synonyms);
        rp_strings_free(&table->numbers);
        free(table);
    }
}

static size_t alignment_of(const rp_field *field) {
    return field->type != NULL ? field->type->alignment : field->size;
}

static uint64_t bytes_of(const rp_field *field) {
    return (uint64_t)field->size * (field->count > 0 ? field->count : 1);
}

static size_t aligned(size_t offset, size_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

static rp_field field_for(const rp_type *type) {
    return (rp_field){.kind = RP_KIND_STRUCT, .size = type->size, .type = type};
}

static shape_table *new_table(shape *laid, size_t most_fields) {
    shape_table *table = laid->table = rp_allocate(1, sizeof *table);
    table->fields = rp_allocate(most_fields, sizeof *table->fields);
    table->type = (rp_type){"watched", .alignment = 1, .fields = table->fields};
    return table;
}

/* Returns its offset. */
static size_t add_field(shape_table *table, const char *name, rp_field field) {
    rp_type *type = &table->type;
    field.name = name;
    field.offset = aligned(type->size, alignment_of(&field));
    table->fields[type->field_count++] = field;
    type->size = field.offset + (size_t)bytes_of(&field);
    type->alignment =
        alignment_of(&field) > type->alignment ? alignment_of(&field) : type->alignment;
    return field.offset;
}

static void close_table(shape *laid) {
    rp_type *type = &laid->table->type;
    type->size = aligned(type->size, type->alignment);
    laid->field = field_for(type);
}

static rp_field many_of(shape_table *table, rp_field element, size_t count) {
    if (element.count > 0) {
        table->row_field = element;
        table->row_field.name = RP_WRAPPED;
        table->row = (rp_type){"watched", (size_t)bytes_of(&element), alignment_of(&element),
                               &table->row_field, 1};
        element = field_for(&table->row);
    }
    element.count = count;
    return element;
}

static void lay_out_wrapper(shape *laid, rp_field tag, rp_field element, size_t count) {
    shape_table *table = laid->table;
    tag.kind = RP_KIND_UNSIGNED;
    tag.size = sizeof(uint16_t);
    add_field(table, RP_WRAPPER_TAG, tag);
    table->type.size = sizeof(wrapper_head);
    rp_field list = many_of(table, element, count);
    list.length_offset = offsetof(wrapper_head, length);
    list.length_size = sizeof(uint16_t);
    add_field(table, RP_WRAPPED, list);
    close_table(laid);
}

static rp_field number_field(const shape *laid) {
    const uint64_t size = laid->size < sizeof(double) ? laid->size : sizeof(double);
    return (rp_field){.kind = laid->kind, .size = laid->kind == RP_KIND_BOOL ? 1 : (size_t)size};
}

/* A condition may give a value by its first name, any later one, or its number. */
static void lay_out_enum(shape *laid) {
    shape_table *table = new_table(laid, 2);
    table->names = rp_allocate(laid->enumerator_count + 2, sizeof *table->names);
    table->synonyms = rp_allocate(2 * laid->enumerator_count + 1, sizeof *table->synonyms);
    uint16_t count = 0;
    for (size_t i = 0; i < laid->enumerator_count; i++) {
        enumerator *one = &laid->enumerators[i];
        if (!one->is_synonym) {
            const rp_integer value = rp_integer_widen(one->bits, laid->kind, (size_t)laid->size);
            rp_strings_add(&table->numbers, rp_integer_word(value).text);
            table->names[count++] = one->name;
        }
        one->tag = (uint16_t)(count - 1);
        table->synonyms[2 * i] = one->is_synonym ? one->name : table->numbers.items[one->tag];
        table->synonyms[2 * i + 1] = table->names[one->tag];
    }
    table->names[count] = OTHER_VALUE;
    lay_out_wrapper(laid, (rp_field){.names = table->names, .synonyms = table->synonyms},
                    number_field(laid), 1);
}

static void lay_out_pointer(shape *laid) {
    static const char *const plain[] = {"null", "set", NULL};
    static const char *const followed[] = {"null", "unreadable", "set", NULL};
    static const char *const synonyms[] = {"0", "null", "nullptr", "null", NULL};
    if (laid->part_count == 0) {
        laid->field =
            (rp_field){.kind = RP_KIND_UNSIGNED, .size = 1, .names = plain, .synonyms = synonyms};
        return;
    }
    new_table(laid, 2);
    lay_out_wrapper(laid, (rp_field){.names = followed, .synonyms = synonyms}, laid->parts->field,
                    laid->is_text ? MOST_TEXT : 1);
}

bool table_lay_out_struct(shape *laid) {
    shape_table *table = new_table(laid, laid->part_count);
    for (shape *part = laid->parts; part != NULL && part < laid->parts + laid->part_count; part++) {
        if (part->field.size > 0) {
            part->field.offset = add_field(table, part->name, part->field);
        }
        if (table->type.size > RP_LIMIT_STATE_SIZE) {
            return false;
        }
    }
    close_table(laid);
    return true;
}

bool table_lay_out(shape *laid) {
    if (!shape_shows(laid)) {
        return true;
    }
    for (size_t i = 0; i < laid->part_count; i++) {
        if (!table_lay_out(&laid->parts[i])) {
            return false;
        }
    }
    switch (laid->form) {
    case FORM_STRUCT:
        return table_lay_out_struct(laid);
    case FORM_ARRAY:
        laid->field = many_of(new_table(laid, 0), laid->parts->field, (size_t)laid->count);
        break;
    case FORM_ENUM:
        lay_out_enum(laid);
        break;
    case FORM_POINTER:
        lay_out_pointer(laid);
        break;
    case FORM_NUMBER:
    case FORM_LEFT_OUT:
        laid->field = number_field(laid);
        break;
    }
    return bytes_of(&laid->field) <= RP_LIMIT_STATE_SIZE;
}
