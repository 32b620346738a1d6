/* A type as it lies in the program's memory, and where each part of it goes in the value. */
#pragma once

#include "base/base.h"
#include <reprise/fields.h>

typedef enum form {
    FORM_LEFT_OUT,
    FORM_NUMBER,
    FORM_ENUM,
    FORM_POINTER,
    FORM_ARRAY,
    FORM_STRUCT,
} form;

typedef struct enumerator {
    char *name;
    uint64_t bits;   /* as many as the enum has */
    bool is_synonym; /* of the one before it */
    uint16_t tag;
} enumerator;

typedef struct shape {
    form form;
    uint64_t offset, size;         /* in the program, within the struct that holds it */
    uint32_t first_bit, bit_count; /* of a bit-field, from `offset` */
    rp_kind kind;                  /* of a number, or of an enum's integer */
    bool may_be_address;           /* of what is left out */
    bool is_text;                  /* an array or a pointer whose characters end at a NUL */
    uint64_t count;                /* of an array */
    char *name;                    /* of a member */
    const char *base;              /* while it is built: the class that a member comes from */

    /* A struct's members, an array's element, or what a pointer leads to if it is followed. */
    struct shape *parts;
    size_t part_count;
    enumerator *enumerators; /* in the order of their values */
    size_t enumerator_count;

    /* Set by table_lay_out. What is not shown has a field of no size. */
    rp_field field;
    struct shape_table *table;
} shape;

/* Also frees its table. */
void shape_free(shape *freed);

/* Whether anything in it is part of the value. */
bool shape_shows(const shape *looked_at);

/* Whether some part that `counts` lies within bytes `from` up to `to` of its holder. */
bool shape_has_within(const shape *looked_at, bool (*counts)(const shape *leaf), int64_t from,
                      int64_t to);

/* Leaves out each part of a union's member that shares its bytes with an address in another. */
void shape_hide_shared_addresses(shape *members, size_t count);

/* The most pointers that one reading of it follows. */
uint64_t shape_most_reads(const shape *looked_at);
