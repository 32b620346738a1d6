/* Values in memory, reached through their field tables. */
#pragma once

#include <reprise/fields.h>

#include "base/base.h"

/* Any integer of up to 64 bits. A negative one is held in two's complement. */
typedef struct rp_integer {
    uint64_t bits;
    bool negative;
} rp_integer;

rp_integer rp_integer_of(int64_t value);
rp_integer rp_integer_widen(uint64_t bits, rp_kind kind, size_t size);
bool rp_integer_fits(rp_integer value, rp_kind kind, size_t size);
int32_t rp_integer_compare(rp_integer a, rp_integer b);
rp_word rp_integer_word(rp_integer value);
double rp_float_from_bits(uint64_t bits, size_t size);

/* 1, 2, 4 or 8 bytes in the host's order. */
uint64_t rp_bits_load(const void *at, size_t size);
void rp_bits_store(void *at, size_t size, uint64_t bits);

/* The field's kind, with enums told apart from other integers. */
static inline rp_kind rp_field_kind(const rp_field *field) {
    return field->names != NULL ? RP_KIND_ENUM : field->kind;
}

/* How many elements of the field are in use within `owner`; never more than it has room for. */
size_t rp_field_length(const rp_field *field, const void *owner);

const rp_field *rp_type_field(const rp_type *type, const char *name);

/* The same, or else the field that has this alias. */
const rp_field *rp_type_field_once_named(const rp_type *type, const char *name);

/* A wrapper is a struct that stands for its last field, an array or list of this name. A list
 * follows an enum, and has elements only while that is at its last value. Neither name is written:
 * so `board[2][3]` is an array of arrays, and `player.lives` goes through a pointer. */
#define RP_WRAPPED "-"
#define RP_WRAPPER_TAG "-tag"

/* The field that a wrapper stands for, or NULL for any other struct. */
const rp_field *rp_type_wrapped(const rp_type *type);

/* A field's name as paths have it, which is empty within a wrapper. */
const char *rp_written_name(const char *name);

/* The path of a field of the struct at `parent`, which may be empty. */
rp_word rp_member_path(const char *parent, const char *name);

/* The arm in use of the union `field` within `owner`, or NULL. */
const rp_field *rp_union_arm(const rp_type *owner_type, const rp_field *field, const void *owner);

/* Gives a struct, or one field of `owner` (which must be zeroed), its defaults. */
void rp_value_reset(const rp_type *type, void *value);
void rp_field_reset(const rp_field *field, void *owner);

/* What makes a value impossible. */
typedef struct rp_flaw {
    rp_word path;
    rp_word rule;   /* "0 to 36", or the invariant's phrase */
    rp_word actual; /* empty for an invariant */
} rp_flaw;

/* Checks every range, and then every invariant. */
bool rp_value_check(const rp_type *type, const void *value, rp_flaw *flaw);

/* Puts a flaw into words. Returns false. */
bool rp_flaw_report(const rp_flaw *flaw, rp_status status, rp_error *error);

/* Sets each byte that is not part of the value: padding, list tails and unused arms. */
void rp_value_fill_slack(const rp_type *type, void *value, uint8_t fill);

/* A value at its defaults, for `free` to release. NULL for no type. */
void *rp_value_new(const rp_type *type);

/* Visits each number, bool and enum in use that lies in no array or list and is not noise. Its path
 * is `parent`, and then the field's written name. */
typedef void rp_single_visitor(void *context, const char *parent, const rp_field *field,
                               const void *value);
void rp_value_visit_singles(const rp_type *type, const void *value, const char *root,
                            rp_single_visitor *visit, void *context);
