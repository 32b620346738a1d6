/* The shapes of structs, classes and unions. */
#include "watch/types.h"

#include "watch/spelling.h"

/* Fails for a virtual base, whose place only the running program knows. */
static bool find_offset(Dwarf_Die member, uint64_t *offset) {
    Dwarf_Attribute attribute;
    Dwarf_Op *ops = NULL;
    size_t count = 0;
    *offset = 0;
    if (dwarf_attr(&member, DW_AT_data_member_location, &attribute) == NULL) {
        return true;
    }
    /* libdw gives a plain number in this form too. */
    if (dwarf_getlocation(&attribute, &ops, &count) != 0 || count != 1 ||
        ops->atom != DW_OP_plus_uconst) {
        return dwarf_formudata(&attribute, offset) == 0;
    }
    *offset = ops->number;
    return true;
}

static bool place_bits(Dwarf_Die member, shape *part) {
    const uint64_t count = debug_number(member, DW_AT_bit_size, 0);
    if (count == 0) {
        return true;
    }
    uint64_t first = part->offset * 8 + debug_number(member, DW_AT_data_bit_offset, 0);
    if (dwarf_hasattr(&member, DW_AT_bit_offset)) { /* which counts from the most significant */
        first += debug_number(member, DW_AT_byte_size, part->size) * 8 -
                 debug_number(member, DW_AT_bit_offset, 0) - count;
    }
    part->offset = first / 8;
    part->first_bit = (uint32_t)(first % 8);
    part->bit_count = (uint32_t)count;
    return part->part_count == 0 && count <= part->size * 8;
}

static bool lies_within(const shape *part, uint64_t size) {
    const uint64_t bits = part->bit_count > 0 ? part->first_bit + part->bit_count : part->size * 8;
    return part->offset <= size && bits <= (size - part->offset) * 8;
}

static shape member_shape(type_reader *reader, Dwarf_Die member, uint64_t room, uint32_t hops) {
    const char *name = dwarf_diename(&member);
    uint64_t offset = 0;
    if (!find_offset(member, &offset)) {
        return (shape){FORM_LEFT_OUT, .size = room, .may_be_address = true};
    }
    /* The table of a class's virtual functions is the compiler's own. */
    const bool is_hidden = name != NULL && rp_text_starts(name, "_vptr");
    shape part = type_shape(reader, member, is_hidden ? 0 : hops);
    part.offset = offset;
    if (is_hidden || !place_bits(member, &part) || !lies_within(&part, room) ||
        (part.size == 0 && part.may_be_address)) {
        const uint64_t rest = offset < room ? room - offset : 0;
        const uint64_t size = is_hidden ? part.size : rest;
        shape_free(&part);
        return (shape){FORM_LEFT_OUT, rest > 0 ? offset : 0, size, .may_be_address = true};
    }
    Dwarf_Die base;
    if (dwarf_tag(&member) == DW_TAG_inheritance && debug_reference(member, DW_AT_type, &base) &&
        dwarf_peel_type(&base, &base) == 0 && debug_define(reader->info, &base)) {
        part.base = dwarf_diename(&base);
    }
    if (name != NULL) {
        part.name = rp_duplicate(field_name_of(name).text);
    } else if (part.form != FORM_STRUCT && part.base != NULL) {
        part.name = rp_duplicate("value"); /* as in a class that is derived from std::array */
    }
    return part;
}

/* The members of a base class or of a member with no name are its holder's own. */
static void add_member(shape *holder, shape *member) {
    if (member->name != NULL || member->form == FORM_LEFT_OUT) {
        *RP_PUSH(holder->parts, holder->part_count) = *member;
        return;
    }
    for (size_t i = 0; member->form == FORM_STRUCT && i < member->part_count; i++) {
        shape *moved = RP_PUSH(holder->parts, holder->part_count);
        *moved = member->parts[i];
        moved->offset += member->offset;
        moved->base = member->base;
        member->parts[i] = (shape){FORM_LEFT_OUT};
    }
    shape_free(member);
}

/* A member of its own keeps its name before one that it inherits. */
static bool is_taken(const shape *holder, const shape *member) {
    for (const shape *other = holder->parts; other < holder->parts + holder->part_count; other++) {
        const bool has_right =
            (other->base == NULL) == (member->base == NULL) ? other < member : other->base == NULL;
        if (has_right && other->name != NULL && strcmp(other->name, member->name) == 0) {
            return true;
        }
    }
    return false;
}

static void make_name_unique(const shape *holder, shape *member) {
    const char *base = member->base != NULL ? member->base : "";
    /* Compilers spell a template's arguments differently. */
    const rp_word stem =
        field_name_of(rp_path_format("%.*s:%s", (int)strcspn(base, "<"), base, member->name).text);
    for (uint32_t number = 1; is_taken(holder, member); number++) {
        free(member->name);
        member->name =
            rp_duplicate(number == 1 ? stem.text : rp_word_format("%s-%u", stem.text, number).text);
    }
}

shape record_shape(type_reader *reader, Dwarf_Die record, uint32_t hops) {
    const bool is_union = dwarf_tag(&record) == DW_TAG_union_type;
    shape made = {FORM_STRUCT, .size = debug_number(record, DW_AT_byte_size, 0)};
    shape *members = NULL;
    size_t count = 0;
    Dwarf_Die child;
    for (int ended = dwarf_child(&record, &child); ended == 0 && !reader->is_too_large;
         ended = dwarf_siblingof(&child, &child)) {
        const int tag = dwarf_tag(&child);
        if (tag == DW_TAG_inheritance ||
            (tag == DW_TAG_member && !dwarf_hasattr(&child, DW_AT_declaration))) {
            /* Nothing says which member of a union is in use, so its pointers may be none. */
            const shape member = member_shape(reader, child, made.size, is_union ? 0 : hops);
            *RP_PUSH(members, count) = member;
        }
    }
    if (is_union && !reader->is_too_large) {
        shape_hide_shared_addresses(members, count);
    }
    for (size_t i = 0; i < count; i++) {
        add_member(&made, &members[i]);
    }
    free(members);
    reader->is_too_large = reader->is_too_large || made.part_count > MOST_MEMBERS;
    for (size_t i = 0; !reader->is_too_large && i < made.part_count; i++) {
        if (made.parts[i].name != NULL) {
            make_name_unique(&made, &made.parts[i]);
        }
    }
    return made;
}
