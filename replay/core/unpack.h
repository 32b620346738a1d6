/* Loading packed bytes into this build's structs. */
#ifndef RP_CORE_UNPACK_H
#define RP_CORE_UNPACK_H

#include "core/bytes.h"
#include "core/schema.h"

/* What to do with data that this build has no place for, and has not retired. */
typedef enum rp_unknown { RP_UNKNOWN_DROP, RP_UNKNOWN_REFUSE } rp_unknown;

/* Decodes into scratch, migrates, checks ranges and invariants, and only then sets `value`. */
bool rp_unpack(const rp_schema *schema, rp_span packed, rp_unknown unknown, void *value,
               rp_error *error);

#endif
