/* Packing a value as a schema describes it. This runs on every tick, so the schema is compiled once
 * into a flat plan of copies. */
#ifndef RP_CORE_PACK_H
#define RP_CORE_PACK_H

#include "core/bytes.h"
#include "core/schema.h"

typedef struct rp_plan rp_plan;

/* The schema must have lost no field, and must outlive the plan. */
rp_plan *rp_plan_new(const rp_schema *schema);
void rp_plan_free(rp_plan *plan);

/* Adds the packed value to `out`. Returns false if some part of it has no expression in the schema
 * (a wider number, a newer enum name, a longer list): the bytes then only approximate it. */
bool rp_pack(const rp_plan *plan, const void *value, rp_buffer *out);

#endif
