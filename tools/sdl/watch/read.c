#include "watch/read.h"

#include "schema/value.h"
#include "watch/table.h"

#include <math.h>

enum { SMALLEST_PAGE = 4096 };

static void convert(const shape *part, const watch_memory *memory, const uint8_t *from,
                    uint8_t *to);

/* As wide as its type. */
static uint64_t load_integer(const shape *part, const uint8_t *from) {
    if (part->bit_count == 0) {
        return rp_bits_load(from, (size_t)part->size);
    }
    uint64_t bits = 0;
    for (uint32_t i = 0; i < part->size * 8; i++) {
        if (i < part->bit_count || part->kind == RP_KIND_SIGNED) {
            const uint32_t at = part->first_bit + (i < part->bit_count ? i : part->bit_count - 1);
            bits |= (uint64_t)(from[at / 8] >> (at % 8) & 1) << i;
        }
    }
    return bits;
}

/* The sign and payload of a NaN depend on whether the compiler or the processor made it. */
static void convert_real(const shape *part, const uint8_t *from, uint8_t *to) {
    if (part->size == sizeof(float)) {
        float real = 0;
        memcpy(&real, from, sizeof real);
        memcpy(to, &(float){isnan(real) ? NAN : real}, sizeof real);
        return;
    }
    double real = 0;
    if (part->size == sizeof real) {
        memcpy(&real, from, sizeof real);
    } else {
        long double wide = 0;
        memcpy(&wide, from, (size_t)part->size);
        real = (double)wide;
    }
    memcpy(to, &(double){isnan(real) ? (double)NAN : real}, sizeof real);
}

static void convert_number(const shape *part, const uint8_t *from, uint8_t *to) {
    if (part->kind == RP_KIND_FLOAT) {
        convert_real(part, from, to);
        return;
    }
    const uint64_t bits = load_integer(part, from);
    rp_bits_store(to, part->field.size, part->kind == RP_KIND_BOOL ? bits != 0 : bits);
}

static void convert_enum(const shape *part, const uint8_t *from, uint8_t *to) {
    const uint64_t bits = load_integer(part, from);
    const enumerator *end = part->enumerators + part->enumerator_count;
    const enumerator *found = part->enumerators;
    if (bits < part->enumerator_count && found[bits].bits == bits) {
        found += bits;
    }
    while (found < end && found->bits != bits) {
        found++;
    }
    wrapper_head head = {found < end ? found->tag : (uint16_t)(end[-1].tag + 1), found == end};
    memcpy(to, &head, sizeof head);
    if (found == end) {
        rp_bits_store(to + table_list_offset(part), (size_t)part->size, bits);
    }
}

/* Text may end just before memory that cannot be read, so it is read a page at a time. */
static wrapper_head read_text(const watch_memory *memory, uint64_t address, uint8_t *to) {
    char text[MOST_TEXT + 1] = "";
    const size_t in_page = SMALLEST_PAGE - (size_t)(address % SMALLEST_PAGE);
    const size_t first = in_page < MOST_TEXT ? in_page : MOST_TEXT;
    if (!memory->read(memory->context, address, text, first)) {
        return (wrapper_head){POINTER_UNREADABLE};
    }
    if (strlen(text) == in_page && first < MOST_TEXT &&
        !memory->read(memory->context, address + first, text + first, MOST_TEXT - first)) {
        text[first] = '\0';
    }
    const size_t length = strnlen(text, MOST_TEXT);
    memcpy(to, text, length);
    return (wrapper_head){POINTER_SET, (uint16_t)length};
}

static wrapper_head read_pointee(const shape *pointee, const watch_memory *memory, uint64_t address,
                                 uint8_t *to) {
    uint8_t *bytes = rp_allocate((size_t)pointee->size, 1);
    const bool got = memory->read(memory->context, address, bytes, (size_t)pointee->size);
    if (got) {
        convert(pointee, memory, bytes, to);
    }
    free(bytes);
    return (wrapper_head){got ? POINTER_SET : POINTER_UNREADABLE, got};
}

static void convert_pointer(const shape *part, const watch_memory *memory, const uint8_t *from,
                            uint8_t *to) {
    const uint64_t address = load_integer(part, from);
    if (part->part_count == 0) {
        *to = address != 0;
    } else if (address != 0) {
        uint8_t *list = to + table_list_offset(part);
        const wrapper_head head = part->is_text ? read_text(memory, address, list)
                                                : read_pointee(part->parts, memory, address, list);
        memcpy(to, &head, sizeof head);
    }
}

/* All of it, unless what comes before its NUL could be printed. */
static size_t text_length(const uint8_t *bytes, size_t size) {
    const uint8_t *end = memchr(bytes, '\0', size);
    for (const uint8_t *at = bytes; end != NULL && at < end; at++) {
        if (*at < ' ' && *at != '\n' && *at != '\t') {
            return size;
        }
    }
    return end != NULL ? (size_t)(end - bytes) : size;
}

static void convert_array(const shape *part, const watch_memory *memory, const uint8_t *from,
                          uint8_t *to) {
    const shape *element = part->parts;
    if (element->form == FORM_NUMBER &&
        (element->kind == RP_KIND_SIGNED || element->kind == RP_KIND_UNSIGNED)) {
        const size_t size = (size_t)part->size;
        memcpy(to, from, part->is_text ? text_length(from, size) : size);
        return;
    }
    for (size_t i = 0; i < part->count; i++) {
        convert(element, memory, from + i * element->size, to + i * part->field.size);
    }
}

static void convert(const shape *part, const watch_memory *memory, const uint8_t *from,
                    uint8_t *to) {
    switch (part->form) {
    case FORM_NUMBER:
        convert_number(part, from, to);
        break;
    case FORM_ENUM:
        convert_enum(part, from, to);
        break;
    case FORM_POINTER:
        convert_pointer(part, memory, from, to);
        break;
    case FORM_ARRAY:
        convert_array(part, memory, from, to);
        break;
    case FORM_STRUCT:
        for (const shape *member = part->parts; member < part->parts + part->part_count; member++) {
            if (member->field.size > 0) {
                convert(member, memory, from + member->offset, to + member->field.offset);
            }
        }
        break;
    case FORM_LEFT_OUT:
        break;
    }
}

static bool read_piece(const piece *part, const watch_memory *memory, uint8_t *bytes) {
    const uint64_t address = part->address + memory->bias;
    if (!part->is_flag) {
        return memory->read(memory->context, address, bytes + part->offset, (size_t)part->size);
    }
    uint8_t flag = 0;
    const bool got = memory->read(memory->context, address, &flag, sizeof flag);
    rp_put_number(bytes + part->offset, part->base + part->step * flag, (size_t)part->size);
    return got;
}

void read_variable(const shape *variable, const location *place, const watch_memory *memory,
                   uint8_t *to) {
    uint8_t *bytes = rp_allocate((size_t)variable->size, 1);
    bool got = true;
    for (size_t i = 0; got && i < place->count; i++) {
        got = read_piece(&place->pieces[i], memory, bytes);
    }
    if (got) {
        convert(variable, memory, bytes, to);
    }
    free(bytes);
}
