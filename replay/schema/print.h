/* Packed values as JSON, and the fields in which two such values differ. */
#pragma once

#include "schema/schema.h"

/* NULL if the bytes do not suit the schema. Unsigned 64-bit numbers become strings. */
json_t *rp_print(const rp_schema *schema, rp_span encoded);

/* The same, for what was encoded from `live` through another build's schema. An integer that was
 * cut to fit that is told whole. `live` may be NULL. */
json_t *rp_print_live(const rp_schema *schema, rp_span encoded, const void *live);

json_t *rp_print_number(rp_kind kind, size_t size, const char *const *names, uint64_t bits);

enum { RP_MAX_CHANGES = 20 };

/* A value as JSON text. "null" stands for a field that one side lacks. */
typedef struct rp_literal {
    char text[64];
} rp_literal;

typedef struct rp_change {
    rp_word path;
    rp_literal expected, actual;
} rp_change;

typedef struct rp_changes {
    rp_change items[RP_MAX_CHANGES];
    uint32_t count;
    uint32_t total; /* with those that did not fit */
} rp_changes;

rp_literal rp_literal_of(const json_t *value);

/* Takes over the references to `expected` and `actual`. */
void rp_changes_add(rp_changes *changes, const char *path, json_t *expected, json_t *actual);

/* Adds every difference, naming paths below `root`, which may be empty. */
void rp_changes_find(rp_changes *changes, const char *root, json_t *expected, json_t *actual);

/* ---- For changes.c ---- */

typedef struct rp_printer {
    rp_span in;
    size_t elements_left; /* of arrays and lists; any more are read and left out */
} rp_printer;

json_t *rp_print_element(rp_printer *from, const rp_node *node, const uint8_t *live);

/* Of an array or a list. One that is too long sets `overrun`. */
uint64_t rp_take_length(const rp_node *node, rp_span *in);

/* Where the node's field has that element within `owner`; NULL if `owner` is. */
const uint8_t *rp_live_element(const rp_node *node, const uint8_t *owner, uint64_t index);

bool rp_is_wrapper(const rp_node *node);

/* Whether the list that a wrapper has after its tag is printed as its only element. */
bool rp_stands_for_one_struct(const rp_node *wrapped);
