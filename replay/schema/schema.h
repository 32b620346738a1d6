/* A schema says what encoded bytes mean. It may come from another build, so it is read as untrusted
 * and then matched, name by name, with the tables that this build has. */
#pragma once

#include <reprise/fields.h>

#include <jansson.h>

#include "base/base.h"

/* Packed bytes: a list starts with its length, and a union with 1 + its arm's place, or 0. */
enum { RP_LENGTH_SIZE = 4, RP_ARM_SIZE = 2 };

typedef struct rp_node {
    const char *name;
    rp_kind kind;
    uint32_t size;  /* of a encoded number */
    uint32_t count; /* of an array, or the most in a list; 0 for a single value */
    bool is_list;
    uint32_t revision;
    const char **names; /* of an enum, ending in NULL */
    uint32_t name_count;
    struct rp_node *children;
    uint32_t child_count;

    const rp_field *field; /* this build's counterpart, or NULL */
    const rp_type *owner;  /* the type that has, or had, the field */
    int32_t *live_values;  /* this build's value for each of `names`, or -1 */
} rp_node;

typedef struct rp_schema {
    json_t *source;
    rp_node root;
    rp_field root_field;
    size_t most_bytes; /* that a value can pack into */
    rp_word lost;      /* the first field that this build cannot supply; empty if there is none */
} rp_schema;

/* Keeps a reference to `source`. `type` may be NULL, for a schema that is only printed through. */
rp_schema *rp_schema_new(json_t *source, const rp_type *type, rp_error *error);
void rp_schema_free(rp_schema *schema);

typedef void rp_path_visitor(void *context, const char *path);

/* Visits each field of this build's table that the schema lacks, with its path below `root`. */
void rp_schema_visit_newer(const rp_schema *schema, const char *root, rp_path_visitor *visitor,
                           void *context);
