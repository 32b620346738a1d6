/* Loading encoded bytes into this build's structs. */
#pragma once

#include "schema/schema.h"

/* What to do with data that this build has no place for, and has not retired. */
typedef enum rp_unknown { RP_UNKNOWN_DROP, RP_UNKNOWN_REFUSE } rp_unknown;

/* Decodes into scratch, migrates, checks ranges and invariants, and only then sets `value`. */
bool rp_decode(const rp_schema *schema, rp_span encoded, rp_unknown unknown, void *value,
               rp_error *error);
