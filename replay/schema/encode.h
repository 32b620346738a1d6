/* Encoding a value as a schema describes it. This runs on every tick, so the schema is compiled
 * once into a flat plan of copies. */
#pragma once

#include "schema/schema.h"

typedef struct rp_encoder rp_encoder;

/* The schema must have lost no field, and must outlive the plan. */
rp_encoder *rp_encoder_new(const rp_schema *schema);
void rp_encoder_free(rp_encoder *plan);

/* Adds the encoded value to `out`. Returns false if some part of it has no expression in the schema
 * (a wider number, a newer enum name, a longer list): the bytes then only approximate it. */
bool rp_encode(const rp_encoder *plan, const void *value, rp_buffer *out);
