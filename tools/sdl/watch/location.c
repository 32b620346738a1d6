#include "watch/location.h"

typedef struct expression {
    const debug_info *info;
    Dwarf_Attribute attribute;
    Dwarf_Op *next, *end;
} expression;

static const Dwarf_Op *take(expression *in, uint8_t atom) {
    return in->next < in->end && in->next->atom == atom ? in->next++ : NULL;
}

static bool take_constant(expression *in, uint64_t *value) {
    const uint8_t atom = in->next < in->end ? in->next->atom : 0;
    if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31) {
        *value = (uint64_t)(atom - DW_OP_lit0);
    } else if (atom == DW_OP_constu || atom == DW_OP_consts) {
        *value = in->next->number;
    } else {
        return false;
    }
    in->next++;
    *value = take(in, DW_OP_not) != NULL ? ~*value : *value;
    return true;
}

static bool take_address(expression *in, uint64_t *address) {
    const Dwarf_Op *op = take(in, DW_OP_addr);
    if (op != NULL) {
        *address = op->number;
        return true;
    }
    op = take(in, DW_OP_addrx);
    op = op != NULL ? op : take(in, DW_OP_GNU_addr_index);
    Dwarf_Attribute indexed;
    return op != NULL && dwarf_getlocation_attr(&in->attribute, op, &indexed) == 0 &&
           dwarf_formaddr(&indexed, address) == 0;
}

static bool take_flag(expression *in, piece *part) {
    const Dwarf_Op *load = take(in, DW_OP_deref_size);
    if (load == NULL) {
        return true;
    }
    part->is_flag = true;
    part->step = 1;
    if (load->number != 1 || (take_constant(in, &part->step) && take(in, DW_OP_mul) == NULL)) {
        return false;
    }
    const Dwarf_Op *added = take(in, DW_OP_plus_uconst);
    part->base = added != NULL ? added->number : 0;
    if (added == NULL && take_constant(in, &part->base) && take(in, DW_OP_plus) == NULL) {
        return false;
    }
    return take(in, DW_OP_stack_value) != NULL;
}

/* A linker leaves 0 or -1 as the address of what it dropped. */
static bool is_in_program(const debug_info *info, uint64_t address) {
    Dwarf_Addr end = 0;
    dwfl_module_info(info->module, NULL, NULL, &end, NULL, NULL, NULL, NULL);
    return address > 1 && address + info->bias < end;
}

static storage take_pieces(expression *in, location *found) {
    for (uint64_t offset = 0; in->next < in->end;) {
        piece part = {offset};
        const bool is_there = take_address(in, &part.address);
        const bool is_kept = is_there && is_in_program(in->info, part.address);
        const Dwarf_Op *added = take(in, DW_OP_plus_uconst);
        part.address += in->info->bias + (added != NULL ? added->number : 0);
        if (is_there && !take_flag(in, &part)) {
            return STORAGE_OTHER;
        }
        const Dwarf_Op *cut = take(in, DW_OP_piece);
        if (cut == NULL ? in->next < in->end || offset > 0 || !is_there : cut->number == 0) {
            return STORAGE_OTHER;
        }
        part.size = cut != NULL ? cut->number : 0;
        offset += part.size;
        if (is_kept) {
            *RP_PUSH(found->pieces, found->count) = part;
        }
    }
    return found->count > 0 ? STORAGE_STATIC : STORAGE_NONE;
}

location location_of(const debug_info *info, Dwarf_Die variable) {
    expression in = {info};
    size_t length = 0;
    if (dwarf_attr(&variable, DW_AT_location, &in.attribute) == NULL) {
        const bool is_constant = dwarf_hasattr_integrate(&variable, DW_AT_const_value);
        return (location){is_constant ? STORAGE_CONSTANT : STORAGE_NONE};
    }
    if (dwarf_getlocation(&in.attribute, &in.next, &length) != 0) {
        return (location){STORAGE_OTHER};
    }
    if (length == 0) {
        return (location){STORAGE_NONE};
    }
    in.end = in.next + length;
    for (const Dwarf_Op *op = in.next; op < in.end; op++) {
        if (op->atom == DW_OP_form_tls_address || op->atom == DW_OP_GNU_push_tls_address) {
            return (location){STORAGE_THREAD};
        }
    }
    location found = {STORAGE_NONE};
    found.storage = take_pieces(&in, &found);
    return found;
}

bool piece_has_room(const debug_info *info, const piece *part, uint64_t size) {
    GElf_Off within = 0;
    GElf_Sym symbol;
    const char *name =
        dwfl_module_addrinfo(info->module, part->address, &within, &symbol, NULL, NULL, NULL);
    return name == NULL || within >= symbol.st_size ||
           symbol.st_size - within >= (part->is_flag ? 1 : size);
}
