#include "search/features.h"

#include "capture/hash.h"

enum { MOST_LEVELS = 16 };

void rp_features_add(rp_features *features, rp_feature feature) {
    if (features->count == features->room) {
        features->room = 2 * features->room + MOST_LEVELS;
        features->items = rp_resize(features->items, features->room * sizeof feature);
    }
    features->items[features->count++] = feature;
}

static uint32_t levels_of(const rp_field *field) {
    const uint64_t span = (uint64_t)field->max - (uint64_t)field->min;
    if (field->names != NULL || field->kind == RP_KIND_BOOL) {
        return field->names != NULL ? rp_names_count(field->names) : 2;
    }
    return field->kind != RP_KIND_FLOAT && span > 0 && span < MOST_LEVELS ? (uint32_t)span + 1 : 0;
}

static bool is_coordinate(const rp_field *field) {
    return field->type == NULL && field->count == 0 && levels_of(field) == 0;
}

/* Neighbours whose names differ in one letter, such as x and y, or pos_x and pos_z. */
static bool are_coordinates(const rp_field *x, const rp_field *y) {
    if (!is_coordinate(x) || !is_coordinate(y) || strlen(x->name) != strlen(y->name)) {
        return false;
    }
    size_t differing = 0;
    for (size_t i = 0; x->name[i] != '\0'; i++) {
        differing += x->name[i] != y->name[i];
    }
    return differing == 1;
}

static void add_children(rp_probes *probes, uint32_t parent) {
    const rp_probe above = probes->items[parent];
    const rp_type *type = above.field->type;
    probes->items[parent].first_child = probes->count;
    bool has_place = above.field->kind == RP_KIND_UNION; /* a second pair would be a speed */
    for (size_t i = 0; type != NULL && i < type->field_count; i++) {
        const rp_field *field = &type->fields[i];
        const bool is_x =
            !has_place && i + 1 < type->field_count && are_coordinates(field, field + 1);
        has_place = has_place || is_x;
        *RP_PUSH(probes->items, probes->count) = (rp_probe){
            type,
            field,
            parent,
            .levels = levels_of(field),
            .hint = field->hint != RP_HINT_NONE && above.hint != RP_HINT_NOISE ? field->hint
                                                                               : above.hint,
            .in_array = above.in_array || field->count > 0,
            .is_x = is_x};
    }
}

static void make_goal(rp_probes *probes, const rp_field_path *path) {
    uint32_t at = 0;
    for (const rp_hop *hop = path->hops; hop < path->hops + path->hop_count; hop++) {
        at = probes->items[at].first_child + (uint32_t)(hop->field - hop->owner->fields);
        probes->items[at].hint = RP_HINT_GOAL;
    }
}

rp_probes *rp_probes_new(const rp_runtime *runtime, const rp_condition *goal) {
    rp_probes *probes = rp_allocate(1, sizeof *probes);
    const rp_type *state = runtime->game.state;
    *probes =
        (rp_probes){runtime, .root = {"", RP_KIND_STRUCT, .size = state->size, .type = state}};
    *RP_PUSH(probes->items, probes->count) = (rp_probe){.field = &probes->root};
    for (uint32_t i = 0; i < probes->count; i++) {
        add_children(probes, i);
    }
    probes->items[0].hint = goal != NULL ? RP_HINT_GOAL : RP_HINT_NONE;
    for (uint32_t i = 0; goal != NULL && i < goal->count; i++) {
        if (goal->clauses[i].moment < 0 && goal->clauses[i].path.key < 0) {
            make_goal(probes, &goal->clauses[i].path);
        }
    }
    return probes;
}

void rp_probes_free(rp_probes *probes) {
    if (probes != NULL) {
        free(probes->items);
        free(probes);
    }
}

uint64_t rp_major_key(uint32_t group, uint64_t value) {
    return rp_hash_pair(rp_hash_pair(0, group), value);
}

rp_path rp_probe_path(const rp_probes *probes, uint32_t index) {
    rp_path path = {""};
    for (uint32_t at = index; at > 0; at = probes->items[at].parent) {
        const rp_field *field = probes->items[at].field;
        const bool needs_dot = path.text[0] != '\0' && path.text[0] != '[';
        path = rp_path_format("%s%s%s%s", rp_written_name(field->name),
                              field->count > 0 ? "[*]" : "", needs_dot ? "." : "", path.text);
    }
    return path;
}

bool rp_feature_is_event(const rp_probes *probes, rp_feature feature) {
    const rp_probe *probe = feature.group < probes->count ? &probes->items[feature.group] : NULL;
    return feature.is_major && (probe == NULL || (!probe->in_array && probe->levels > 2));
}
