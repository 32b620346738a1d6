/* What a state shows that may be new, read from its field tables. A feature is an enum's value, a
 * range of a number, a place on a grid, a moment, or a pair of these that hold together. */
#pragma once

#include "sim/condition.h"

typedef struct rp_feature {
    uint64_t key;
    uint32_t group; /* the field that changed, or the kind of moment */
    bool is_major;  /* a value of an enum or a bool, or a moment */
    bool is_pair;
} rp_feature;

typedef struct rp_features {
    rp_feature *items;
    size_t count, room;
} rp_features;

void rp_features_add(rp_features *features, rp_feature feature);

/* A field of the state, with all the elements of an array as one. Its group is its place. */
typedef struct rp_probe {
    const rp_type *owner;
    const rp_field *field;
    uint32_t parent, first_child;
    uint32_t levels; /* how many values an enum, a bool or a narrow range has; otherwise 0 */
    rp_field_hint hint;
    bool in_array;
    bool is_x; /* the next field is its y */
} rp_probe;

typedef struct rp_probes {
    const rp_runtime *runtime;
    rp_probe *items; /* the first is the whole state */
    uint32_t count;
    rp_field root;
} rp_probes;

/* The fields that `goal` names, if it is not NULL, are goals too. */
rp_probes *rp_probes_new(const rp_runtime *runtime, const rp_condition *goal);
void rp_probes_free(rp_probes *probes);

static inline uint32_t rp_moment_group(const rp_probes *probes, uint32_t kind) {
    return probes->count + kind;
}
static inline uint32_t rp_feature_group_count(const rp_probes *probes) {
    return rp_moment_group(probes, probes->runtime->moment_count);
}

/* The key of an enum's value, or with a value of 0, of a moment. */
uint64_t rp_major_key(uint32_t group, uint64_t value);

/* As a condition names it: "hands[*].bet". */
rp_path rp_probe_path(const rp_probes *probes, uint32_t index);

/* Whether it is a moment, or a value of an enum that may be the game's phase. */
bool rp_feature_is_event(const rp_probes *probes, rp_feature feature);
