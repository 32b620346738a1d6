#include "watch/types.h"

#include "watch/spelling.h"
#include "watch/system_types.h"

enum { MOST_PARTS = 100000, MOST_NESTING = 48, MOST_DIMENSIONS = 32, MOST_ALIASES = 64 };

/* A type without its typedefs and qualifiers, and what their names said of it. */
typedef struct bare_type {
    Dwarf_Die die;
    int tag; /* 0 for void */
    bool is_defined, is_handle;
    ownership ownership;
} bare_type;

static bool is_alias(int tag) {
    return tag == DW_TAG_typedef || tag == DW_TAG_const_type || tag == DW_TAG_volatile_type ||
           tag == DW_TAG_restrict_type || tag == DW_TAG_atomic_type;
}

static bool is_record(int tag) {
    return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

static bare_type bare_type_of(const debug_info *info, Dwarf_Die typed) {
    bare_type bare = {typed};
    for (uint32_t step = 0; step == 0 || is_alias(bare.tag); step++) {
        const char *name = bare.tag == DW_TAG_typedef ? dwarf_diename(&bare.die) : NULL;
        if (name != NULL) {
            bare.is_handle = bare.is_handle || is_handle_name(name);
            bare.ownership = ownership_by_name(name);
        }
        if (step == MOST_ALIASES || !debug_reference(bare.die, DW_AT_type, &bare.die)) {
            return (bare_type){typed};
        }
        bare.tag = dwarf_tag(&bare.die);
    }
    bare.is_defined = debug_define(info, &bare.die);
    if (!is_record(bare.tag)) {
        bare.ownership = OWN_TYPE;
    } else if (bare.ownership == OWN_TYPE || dwarf_diename(&bare.die) != NULL) {
        bare.ownership = ownership_of(info, bare.die);
    }
    return bare;
}

static bool is_character(bare_type bare) {
    const char *name = bare.tag == DW_TAG_base_type ? dwarf_diename(&bare.die) : NULL;
    return name != NULL && strcmp(name, "char") == 0;
}

static bool is_word_size(uint64_t size) {
    return size == 1 || size == 2 || size == 4 || size == 8;
}

static shape holding(shape holder, shape part) {
    *RP_PUSH(holder.parts, holder.part_count) = part;
    return holder;
}

static shape array_of(type_reader *reader, shape element, uint64_t count) {
    if (element.size > 0 && count > RP_LIMIT_STATE_SIZE / element.size) {
        reader->is_too_large = true;
    }
    if (reader->is_too_large || count == 0 || element.size == 0) {
        const bool may_be_address = element.may_be_address;
        shape_free(&element);
        return (shape){FORM_LEFT_OUT, .may_be_address = may_be_address};
    }
    return holding((shape){FORM_ARRAY, .size = element.size * count, .count = count}, element);
}

static shape number_shape(type_reader *reader, Dwarf_Die type) {
    const uint64_t size = debug_number(type, DW_AT_byte_size, 0);
    const uint64_t encoding = debug_number(type, DW_AT_encoding, DW_ATE_unsigned);
    const char *name = dwarf_diename(&type);
    if (encoding == DW_ATE_float || encoding == DW_ATE_complex_float) {
        const shape real = {FORM_NUMBER, .size = encoding == DW_ATE_float ? size : size / 2,
                            .kind = RP_KIND_FLOAT};
        const bool is_long = real.size > sizeof(double) && real.size <= sizeof(long double) &&
                             name != NULL && strstr(name, "128") == NULL;
        if (real.size == sizeof(float) || real.size == sizeof(double) || is_long) {
            return encoding == DW_ATE_float ? real : array_of(reader, real, 2);
        }
    }
    if (!is_word_size(size)) {
        const uint64_t word = size % sizeof(uint64_t) == 0 ? sizeof(uint64_t) : 1;
        return array_of(reader, (shape){FORM_NUMBER, .size = word, .kind = RP_KIND_UNSIGNED},
                        size / word);
    }
    const bool is_signed = encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
    return (shape){FORM_NUMBER, .size = size,
                   .kind = encoding == DW_ATE_boolean ? RP_KIND_BOOL
                           : is_signed                ? RP_KIND_SIGNED
                                                      : RP_KIND_UNSIGNED};
}

/* Keeps them in order, and those of one value as they were declared. */
static void add_enumerator(shape *made, const char *name, uint64_t bits) {
    const uint64_t sign = made->kind == RP_KIND_SIGNED ? UINT64_C(1) << (made->size * 8 - 1) : 0;
    RP_PUSH(made->enumerators, made->enumerator_count);
    enumerator *at = &made->enumerators[made->enumerator_count - 1];
    for (; at > made->enumerators && (at[-1].bits ^ sign) > (bits ^ sign); at--) {
        at[0] = at[-1];
    }
    *at = (enumerator){rp_duplicate(name), bits, at > made->enumerators && at[-1].bits == bits};
}

static shape enum_shape(type_reader *reader, Dwarf_Die type) {
    const bare_type integer = bare_type_of(reader->info, type);
    shape made = number_shape(reader, integer.tag == DW_TAG_base_type ? integer.die : type);
    if (made.form != FORM_NUMBER || made.kind == RP_KIND_FLOAT) {
        return made;
    }
    made.kind = made.kind == RP_KIND_BOOL ? RP_KIND_UNSIGNED : made.kind;
    Dwarf_Die child;
    /* Any past the limit are told as numbers. */
    for (int ended = dwarf_child(&type, &child);
         ended == 0 && made.enumerator_count < MOST_MEMBERS - 1;
         ended = dwarf_siblingof(&child, &child)) {
        const char *name = dwarf_diename(&child);
        if (dwarf_tag(&child) == DW_TAG_enumerator && name != NULL && rp_text_is_utf8(name)) {
            const uint64_t value = debug_number(child, DW_AT_const_value, 0);
            add_enumerator(&made, name, value & (UINT64_MAX >> (64 - made.size * 8)));
            made.form = FORM_ENUM;
        }
    }
    reader->parts_made += made.enumerator_count;
    return made;
}

static uint64_t address_size(Dwarf_Die die) {
    Dwarf_Die unit;
    uint8_t size = 0;
    dwarf_diecu(&die, &unit, &size, NULL);
    return size == sizeof(uint32_t) ? sizeof(uint32_t) : sizeof(uint64_t);
}

static shape pointer_shape(type_reader *reader, Dwarf_Die type, uint32_t hops) {
    shape made = {FORM_POINTER, .size = address_size(type)};
    if (hops == 0) {
        return made;
    }
    const bare_type target = bare_type_of(reader->info, type);
    if (target.ownership == SYSTEM_DATA || target.ownership == SYSTEM_SECRET) {
        return made;
    }
    shape pointee = type_shape(reader, type, hops - 1);
    if (!shape_shows(&pointee)) {
        shape_free(&pointee);
        return made;
    }
    made.is_text = is_character(target);
    return holding(made, pointee);
}

/* 0 for an array of no stated length. */
static uint64_t dimension(Dwarf_Die range) {
    return debug_number(range, DW_AT_count, debug_number(range, DW_AT_upper_bound, UINT64_MAX) + 1);
}

static shape array_shape(type_reader *reader, Dwarf_Die type, uint32_t hops) {
    uint64_t counts[MOST_DIMENSIONS];
    size_t dimensions = 0;
    Dwarf_Die range;
    for (int ended = dwarf_child(&type, &range); ended == 0;
         ended = dwarf_siblingof(&range, &range)) {
        if (dimensions == MOST_DIMENSIONS) {
            reader->is_too_large = true;
        } else if (dwarf_tag(&range) == DW_TAG_subrange_type) {
            counts[dimensions++] = dimension(range);
        }
    }
    if (dimensions == 0) {
        return (shape){FORM_LEFT_OUT};
    }
    shape made = array_of(reader, type_shape(reader, type, hops), counts[--dimensions]);
    made.is_text = is_character(bare_type_of(reader->info, type));
    while (dimensions > 0) {
        made = array_of(reader, made, counts[--dimensions]);
    }
    return made;
}

static shape unwrapped(shape wrapper) {
    if (wrapper.part_count != 1 || wrapper.parts->size != wrapper.size) {
        return wrapper;
    }
    shape inner = wrapper.parts[0];
    free(inner.name);
    inner.name = NULL;
    wrapper.part_count = 0;
    shape_free(&wrapper);
    return inner;
}

static shape bare_shape(type_reader *reader, bare_type bare, uint32_t hops) {
    const uint64_t size = debug_number(bare.die, DW_AT_byte_size, 0);
    if (!bare.is_defined || bare.ownership == SYSTEM_SECRET) {
        return (shape){FORM_LEFT_OUT, .size = size, .may_be_address = true};
    }
    if (is_record(bare.tag)) {
        const shape made = record_shape(reader, bare.die, bare.ownership == SYSTEM_DATA ? 0 : hops);
        return bare.ownership == SYSTEM_WRAPPER ? unwrapped(made) : made;
    }
    switch (bare.tag) {
    case DW_TAG_base_type:
        return bare.is_handle && is_word_size(size) ? (shape){FORM_POINTER, .size = size}
                                                    : number_shape(reader, bare.die);
    case DW_TAG_enumeration_type:
        return enum_shape(reader, bare.die);
    case DW_TAG_pointer_type:
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        return pointer_shape(reader, bare.die, hops);
    case DW_TAG_array_type:
        return array_shape(reader, bare.die, hops);
    default:
        return (shape){FORM_LEFT_OUT, .may_be_address = true};
    }
}

/* What a char array holds cannot tell text from a grid with empty cells, so its name must. */
static void settle_text(shape *made, const char *name) {
    bool has_rows = false;
    for (; made->form == FORM_ARRAY && made->parts->form == FORM_ARRAY; made = made->parts) {
        has_rows = true;
    }
    if (made->form == FORM_ARRAY) {
        made->is_text = made->is_text && name != NULL && is_named_as_text(name, has_rows);
    }
}

shape type_shape(type_reader *reader, Dwarf_Die typed, uint32_t hops) {
    if (reader->is_too_large || reader->nesting == MOST_NESTING ||
        ++reader->parts_made > MOST_PARTS) {
        reader->is_too_large = true;
        return (shape){FORM_LEFT_OUT};
    }
    reader->nesting++;
    shape made = bare_shape(reader, bare_type_of(reader->info, typed), hops);
    reader->nesting--;
    if (dwarf_tag(&typed) != DW_TAG_array_type) {
        settle_text(&made, dwarf_diename(&typed));
    }
    if (made.size > RP_LIMIT_STATE_SIZE) {
        reader->is_too_large = true;
    }
    return made;
}
