/* The fields in which two encoded values differ, however large they are. */
#pragma once

#include "schema/print.h"

/* Adds what rp_changes_find would in the two once printed, where no bytes stand for no value.
 * `live` is as for rp_print_live, and of `actual`. Unless both suit the schema, it adds nothing and
 * returns false. */
bool rp_changes_between(rp_changes *changes, const char *root, const rp_schema *schema,
                        rp_span expected, rp_span actual, const void *live);
