/* A field as people write it, such as table.hands[0].bet, and its value in a running game. */
#pragma once

#include "sim/session.h"

enum { RP_ANY_ELEMENT = INT32_MAX }; /* the index of [*] */

typedef struct rp_hop {
    const rp_type *owner;
    const rp_field *field;
    uint32_t index;
} rp_hop;

typedef struct rp_field_path {
    int32_t key; /* the stored key that it starts in, or -1 for the state */
    rp_hop hops[RP_LIMIT_SCHEMA_DEPTH];
    uint32_t hop_count;
    bool of_length; /* it ends in a list's ".length" */
} rp_field_path;

/* A field that the game's tables do not have is an error here, rather than missing later. */
bool rp_field_path_parse(const rp_runtime *runtime, const char *text, rp_field_path *path,
                         rp_error *error);

/* What its values are. */
const rp_field *rp_field_path_leaf(const rp_field_path *path);

/* Offers each value that it has now to `accepts`, and returns whether that took one. There is none
 * in an unused arm, past a list's end or in an untouched key, and with [*] there may be many. */
bool rp_field_path_visit(const rp_field_path *path, const rp_session *session,
                         bool (*accepts)(void *context, uint64_t bits), void *context);
