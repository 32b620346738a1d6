/* One field's value in a running game, and the bytes that hold it. */
#pragma once

#include "sim/field_path.h"

/* Bytes of the state, or of a stored key. With no size, it is whether that key is there at all. */
typedef struct rp_spot {
    int32_t key; /* or -1 for the state */
    size_t offset, size;
} rp_spot;

rp_span rp_spot_bytes(rp_spot spot, const rp_session *session);

typedef struct rp_reading {
    bool is_there; /* it is not in an unused arm, past a list's end or in an untouched key */
    uint64_t bits; /* what its bytes hold, even if it is not there */
    rp_spot spot;
    rp_spot gate; /* if it is not there, the tag or the length that says so */
} rp_reading;

/* A path with no [*]. Anything else is wrong usage. */
bool rp_reading_parse(const rp_runtime *runtime, const char *text, rp_field_path *path,
                      rp_error *error);
rp_reading rp_reading_take(const rp_field_path *path, const rp_session *session);

static inline bool rp_readings_differ(const rp_reading *a, const rp_reading *b) {
    return a->is_there != b->is_there || (a->is_there && a->bits != b->bits);
}

/* As a condition has it, or empty if it is not there. */
rp_word rp_reading_tell(const rp_field_path *path, const rp_reading *reading);
