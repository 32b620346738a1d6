/* JSON to and from bytes. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

#include <jansson.h>

/* Takes an object or array, with or without a byte-order mark. */
json_t *rp_json_parse(rp_span text, rp_error *error);

/* The same, for a schema: refuses one past the schema size limit. */
json_t *rp_json_parse_schema(rp_span text, rp_error *error);

/* Adds the one spelling of a value that digests cover: sorted keys and no spaces. */
void rp_json_add_canonical(rp_buffer *out, const json_t *value);

/* Adds the value indented, with a final newline. */
void rp_json_add_readable(rp_buffer *out, const json_t *value);

/* A string from any bytes, such as a file name. What is not UTF-8 becomes U+FFFD. */
json_t *rp_json_text(const char *text);

/* An array of a list that ends in NULL. */
json_t *rp_json_names(const char *const *names);
