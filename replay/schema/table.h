/* A game's field tables: checking them, and writing them down as a schema. */
#pragma once

#include <reprise/fields.h>

#include <jansson.h>

#include "base/base.h"

/* Finds mistakes in a table and those it refers to, such as a member that was left out. */
bool rp_table_check(const rp_type *type, rp_error *error);

/* The schema of a checked table: what its encoded bytes mean, and nothing about memory. */
json_t *rp_table_schema(const rp_type *type);

/* Schema names of the kinds, in rp_kind's order, ending in NULL. */
extern const char *const rp_kind_names[];
