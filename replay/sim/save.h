/* A save: the value of one key with its schema, or the statement that the key has none. */
#pragma once

#include "schema/decode.h"

enum { RP_SAVE_MAX_SIZE = RP_LIMIT_STATE_SIZE + RP_LIMIT_SCHEMA_SIZE + 256 };

typedef struct rp_save {
    bool present;
    rp_buffer schema; /* JSON */
    rp_buffer encoded;
} rp_save;

/* Each replaces the contents of `file`. */
void rp_save_encode(const rp_type *type, const void *value, rp_buffer *file);
void rp_save_encode_absent(rp_buffer *file);

/* Checks a file and takes it apart. The caller frees `save` in either case. */
bool rp_save_parse(rp_span file, rp_save *save, rp_error *error);
void rp_save_free(rp_save *save);

/* Loads a file into `value`, which gets its defaults if the save is an absent one. */
bool rp_save_load(rp_span file, const rp_type *type, rp_unknown unknown, void *value, bool *present,
                  rp_error *error);

/* Whether a file would load as `type`, or with a NULL type, whether it is whole. */
bool rp_save_check(rp_span file, const rp_type *type, rp_unknown unknown, rp_error *error);

/* Whether two files load as the same value. An absent one has the defaults. */
bool rp_saves_alike(rp_span a, rp_span b, const rp_type *type);

/* Whether it is a whole file, and not an absent key's. */
bool rp_save_has_value(rp_span file);
