/* FIELD OP VALUE, as `expect`, `until` and `shrink --until` take it. */
#pragma once

#include "sim/session.h"

typedef enum rp_comparison {
    RP_EQUAL,
    RP_UNEQUAL,
    RP_LESS,
    RP_AT_MOST,
    RP_GREATER,
    RP_AT_LEAST,
} rp_comparison;

typedef struct rp_hop {
    const rp_type *owner;
    const rp_field *field;
    uint32_t index;
} rp_hop;

typedef struct rp_condition {
    rp_word path, wanted; /* as written; `wanted` has the operator too */
    int32_t key;          /* the stored key that the path starts in, or -1 for the state */
    rp_hop hops[RP_LIMIT_SCHEMA_DEPTH];
    uint32_t hop_count;
    bool of_length; /* the path ends in a list's ".length" */
    rp_comparison comparison;
    rp_integer integer;
    double real;
} rp_condition;

/* A field that the game's tables do not have is an error here, rather than false later. */
bool rp_condition_parse(const rp_runtime *runtime, const char *path, const char *comparison,
                        const char *value, rp_condition *condition, rp_error *error);

/* A field in an unused arm, past a list's end or in an untouched key satisfies nothing. */
bool rp_condition_holds(const rp_condition *condition, const rp_session *session);

/* The field's value now, or JSON's null if it is not in use. */
json_t *rp_condition_actual(const rp_condition *condition, const rp_session *session);
