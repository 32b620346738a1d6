#include "search/watcher.h"

#include "capture/hash.h"
#include <limits.h>

/* How many leading bits tell two numbers apart. One that changes on every tick, as a clock does,
 * says the least. */
enum { MOVING_BITS = 1, PAIRED_BITS = 3, UNBOUNDED_GRID_BITS = 5, STEADY_BITS = 6 };
enum {
    GRID = 64,
    PAIRED_SQUARES = 4,
    FLOAT_STEPS = 16,
    MOST_PAIRED_LEVELS = 16,
    MOST_INDEXED = 4,
    MOST_CONTEXT = 48
};
enum { CHUNK = 64 };

/* Kinds of feature that one field has beside its values. */
typedef enum aspect {
    ELEMENT = 1,
    LENGTH,
    HOW_MANY,
    MOVING,
    STEADY,
    PLACE,
    REGION,
    CLAUSES
} aspect;

struct rp_watcher {
    const rp_probes *probes;
    const rp_condition *goal;
    uint32_t clauses_met; /* a bit each */
    const uint8_t *now;
    uint8_t *before;
    uint16_t *changed; /* the tick on which the value at each offset last did */
    uint16_t tick;
    bool knows_state, just_begun;
    rp_features found, to_pair, context;
};

/* One value, or one element of an array. */
typedef struct spot {
    size_t offset;
    uint64_t indices; /* of the short arrays around it */
    bool is_new;      /* it was not in use before */
} spot;

rp_watcher *rp_watcher_new(const rp_probes *probes, const rp_condition *goal) {
    rp_watcher *watcher = rp_allocate(1, sizeof *watcher);
    watcher->probes = probes;
    watcher->goal = goal;
    watcher->before = rp_allocate(probes->root.size, 1);
    watcher->changed = rp_allocate(probes->root.size, sizeof *watcher->changed);
    return watcher;
}

void rp_watcher_free(rp_watcher *watcher) {
    free(watcher->found.items);
    free(watcher->to_pair.items);
    free(watcher->context.items);
    free(watcher->changed);
    free(watcher->before);
    free(watcher);
}

void rp_watcher_begin(rp_watcher *watcher, const rp_session *session) {
    watcher->knows_state = session != NULL;
    watcher->just_begun = true;
    watcher->clauses_met = 0;
    if (session != NULL) {
        memcpy(watcher->before, session->state, watcher->probes->root.size);
    }
}

static int64_t number_at(const rp_field *field, const uint8_t *at) {
    const uint64_t bits = rp_bits_load(at, field->size);
    if (field->kind != RP_KIND_FLOAT) {
        return (int64_t)rp_integer_widen(bits, field->kind, field->size).bits;
    }
    const double steps = rp_float_from_bits(bits, field->size) * FLOAT_STEPS;
    return steps > INT32_MIN && steps < INT32_MAX ? (int64_t)steps : INT32_MAX;
}

static uint64_t rounded(int64_t value, uint32_t bits) {
    const uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    uint32_t dropped = 0;
    while (size >> dropped >> bits != 0) {
        dropped++;
    }
    return (size >> dropped << dropped) ^ (value < 0 ? UINT64_MAX : 0);
}

static uint64_t grid_line(const rp_field *field, const uint8_t *owner) {
    const int64_t value = number_at(field, owner + field->offset);
    const uint64_t scale = field->kind == RP_KIND_FLOAT ? FLOAT_STEPS : 1;
    const uint64_t span = ((uint64_t)field->max - (uint64_t)field->min) * scale;
    return span == 0 ? rounded(value, UNBOUNDED_GRID_BITS)
                     : ((uint64_t)value - (uint64_t)field->min * scale) / (span / GRID + 1);
}

static rp_feature minor(uint32_t group, aspect which, uint64_t value) {
    return (rp_feature){rp_hash_pair(rp_major_key(group, 0 - (uint64_t)which), value), group};
}

static void add_to_pair(rp_watcher *watcher, rp_feature feature) {
    rp_features_add(&watcher->found, feature);
    rp_features_add(&watcher->to_pair, feature);
}

static void note_value(rp_watcher *watcher, uint32_t group, spot at) {
    const rp_probe *probe = &watcher->probes->items[group];
    const rp_field *field = probe->field;
    const int64_t value = number_at(field, watcher->now + at.offset);
    const bool is_moving = probe->hint != RP_HINT_GOAL &&
                           (watcher->just_begun || at.is_new ||
                            (uint16_t)(watcher->changed[at.offset] + 1) == watcher->tick);
    watcher->changed[at.offset] = watcher->tick;
    if (probe->levels == 0) {
        const bool may_be_a_code = field->size == 1 && !probe->in_array;
        const uint32_t bits = is_moving ? MOVING_BITS : may_be_a_code ? CHAR_BIT : STEADY_BITS;
        const rp_feature range = minor(group, is_moving ? MOVING : STEADY, rounded(value, bits));
        /* In a plain array of numbers, such as an opaque game's bytes, each is a field of its own.
         */
        rp_features_add(
            &watcher->found,
            (rp_feature){rp_hash_pair(range.key, field->count > 0 ? at.offset : 0), group});
        if (!is_moving && !probe->in_array) {
            rp_features_add(&watcher->to_pair, minor(group, STEADY, rounded(value, PAIRED_BITS)));
        }
        return;
    }
    const rp_feature feature = {rp_major_key(group, (uint64_t)value), group,
                                field->names != NULL || field->kind == RP_KIND_BOOL};
    rp_features_add(&watcher->found, feature);
    if (probe->in_array && probe->levels > MOST_PAIRED_LEVELS) {
        return;
    }
    if (at.indices != 0) {
        rp_features_add(&watcher->found,
                        minor(group, ELEMENT, rp_hash_pair(at.indices, (uint64_t)value)));
    }
    if (feature.is_major ? !(at.is_new && probe->in_array) : !is_moving) {
        rp_features_add(&watcher->to_pair, feature);
    }
}

static void note_place(rp_watcher *watcher, uint32_t group, spot owner) {
    const rp_field *x = watcher->probes->items[group].field;
    const uint8_t *now = watcher->now + owner.offset;
    const uint8_t *before = watcher->before + owner.offset;
    const uint64_t column = grid_line(x, now);
    const uint64_t row = grid_line(x + 1, now);
    if (owner.is_new || column != grid_line(x, before) || row != grid_line(x + 1, before)) {
        rp_features_add(&watcher->found, minor(group, PLACE, rp_hash_pair(column, row)));
        rp_features_add(
            &watcher->to_pair,
            minor(group, REGION, rp_hash_pair(column / PAIRED_SQUARES, row / PAIRED_SQUARES)));
    }
}

/* Such as the bricks that are broken. */
static void note_how_many(rp_watcher *watcher, uint32_t group, size_t first, size_t length) {
    uint64_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += watcher->now[first + i] != 0;
    }
    rp_features_add(&watcher->found, minor(group, HOW_MANY, rounded((int64_t)count, STEADY_BITS)));
}

static void walk(rp_watcher *watcher, uint32_t group, spot owner);

static void walk_value(rp_watcher *watcher, uint32_t group, spot at) {
    const rp_probe *probe = &watcher->probes->items[group];
    const rp_field *field = probe->field;
    if (!at.is_new &&
        memcmp(watcher->now + at.offset, watcher->before + at.offset, field->size) == 0) {
        return;
    }
    if (field->type == NULL) {
        note_value(watcher, group, at);
        return;
    }
    for (uint32_t i = 0; i < field->type->field_count; i++) {
        walk(watcher, probe->first_child + i, at);
    }
}

static void walk_array(rp_watcher *watcher, uint32_t group, spot owner) {
    const rp_field *field = watcher->probes->items[group].field;
    const size_t first = owner.offset + field->offset;
    const size_t length = rp_field_length(field, watcher->now + owner.offset);
    const size_t known = owner.is_new ? 0 : rp_field_length(field, watcher->before + owner.offset);
    if (length == known &&
        memcmp(watcher->now + first, watcher->before + first, length * field->size) == 0) {
        return;
    }
    if (length != known && field->length_size > 0) {
        add_to_pair(watcher, minor(group, LENGTH, rounded((int64_t)length, PAIRED_BITS)));
    }
    if (field->kind == RP_KIND_BOOL) {
        note_how_many(watcher, group, first, length);
    }
    const size_t run = field->type != NULL ? 1 : CHUNK;
    for (size_t i = 0; i < length; i++) {
        const size_t offset = first + i * field->size;
        if (i % run == 0 && i + run <= known && i + run <= length &&
            memcmp(watcher->now + offset, watcher->before + offset, run * field->size) == 0) {
            i += run - 1;
            continue;
        }
        const uint64_t indices =
            field->count <= MOST_INDEXED ? rp_hash_pair(owner.indices, i) : owner.indices;
        walk_value(watcher, group, (spot){offset, indices, i >= known});
    }
}

/* The probe of the union's arm in use, or 0. */
static uint32_t arm_of(const rp_probe *probe, const uint8_t *owner) {
    const rp_field *arm = rp_union_arm(probe->owner, probe->field, owner);
    return arm != NULL ? probe->first_child + (uint32_t)(arm - probe->field->type->fields) : 0;
}

static void walk(rp_watcher *watcher, uint32_t group, spot owner) {
    const rp_probe *probe = &watcher->probes->items[group];
    const rp_field *field = probe->field;
    spot at = {owner.offset + field->offset, owner.indices, owner.is_new};
    if (probe->hint == RP_HINT_NOISE) {
        return;
    }
    if (probe->is_x && !probe->in_array) {
        note_place(watcher, group, owner);
    }
    if (field->kind == RP_KIND_UNION) {
        const uint32_t arm = arm_of(probe, watcher->now + owner.offset);
        at.is_new = at.is_new || arm != arm_of(probe, watcher->before + owner.offset);
        if (arm != 0) {
            walk(watcher, arm, at);
        }
    } else if (field->count > 0) {
        walk_array(watcher, group, owner);
    } else {
        walk_value(watcher, group, at);
    }
}

/* What a change is paired with: each value of few levels that lies in no array. */
static void gather_context(rp_watcher *watcher, uint32_t group, size_t owner) {
    const rp_probe *probe = &watcher->probes->items[group];
    const rp_field *field = probe->field;
    const size_t offset = owner + field->offset;
    if (probe->hint == RP_HINT_NOISE || probe->in_array || watcher->context.count == MOST_CONTEXT) {
        return;
    }
    const uint32_t arm = field->kind == RP_KIND_UNION ? arm_of(probe, watcher->now + owner) : 0;
    if (arm != 0) {
        gather_context(watcher, arm, offset);
    }
    for (uint32_t i = 0; field->kind == RP_KIND_STRUCT && i < field->type->field_count; i++) {
        gather_context(watcher, probe->first_child + i, offset);
    }
    if (probe->levels > 0) {
        const int64_t value = number_at(field, watcher->now + offset);
        rp_features_add(&watcher->context, (rp_feature){rp_major_key(group, (uint64_t)value)});
    }
}

static void add_pairs(rp_watcher *watcher) {
    watcher->context.count = 0;
    gather_context(watcher, 0, 0);
    for (size_t i = 0; i < watcher->to_pair.count; i++) {
        const rp_feature changed = watcher->to_pair.items[i];
        for (size_t other = 0; other < watcher->context.count; other++) {
            /* A sum is the same whichever of the two changed. */
            const uint64_t key = rp_hash_pair(changed.key + watcher->context.items[other].key, 0);
            rp_features_add(&watcher->found, (rp_feature){key, changed.group, .is_pair = true});
        }
    }
}

/* Each set of the goal's clauses that hold together is a feature of the whole state. */
static void note_clauses(rp_watcher *watcher, const rp_session *session) {
    uint32_t met = 0;
    for (uint32_t i = 0; watcher->goal != NULL && i < watcher->goal->count; i++) {
        met |= (uint32_t)rp_clause_holds(&watcher->goal->clauses[i], session) << i;
    }
    if (met != 0 && met != watcher->clauses_met) {
        add_to_pair(watcher, minor(0, CLAUSES, met));
    }
    watcher->clauses_met = met;
}

/* Leaves out what the largest union does not use, which in a game of scenes is most of the state.
 */
static void remember(rp_watcher *watcher) {
    const rp_type *state = watcher->probes->root.type;
    size_t gap = 0;
    size_t gap_end = 0;
    for (const rp_field *field = state->fields; field < state->fields + state->field_count;
         field++) {
        const rp_field *arm =
            field->kind == RP_KIND_UNION ? rp_union_arm(state, field, watcher->now) : NULL;
        const size_t used =
            arm != NULL ? arm->offset + arm->size * (arm->count > 0 ? arm->count : 1) : field->size;
        if (field->size - used > gap_end - gap) {
            gap = field->offset + used;
            gap_end = field->offset + field->size;
        }
    }
    memcpy(watcher->before, watcher->now, gap);
    memcpy(watcher->before + gap_end, watcher->now + gap_end, state->size - gap_end);
}

const rp_features *rp_watcher_look(rp_watcher *watcher, const rp_session *session) {
    watcher->now = session->state;
    watcher->found.count = watcher->to_pair.count = 0;
    watcher->tick++;
    walk_value(watcher, 0, (spot){.is_new = !watcher->knows_state});
    for (size_t i = 0; i < session->store.moments.count; i++) {
        const rp_raised *moment = &session->store.moments.items[i];
        const uint32_t group = rp_moment_group(watcher->probes, moment->kind);
        add_to_pair(watcher, (rp_feature){rp_major_key(group, 0), group, true});
        rp_features_add(&watcher->found,
                        minor(group, STEADY, rounded(moment->amount, PAIRED_BITS)));
    }
    note_clauses(watcher, session);
    if (watcher->to_pair.count > 0) {
        add_pairs(watcher);
    }
    remember(watcher);
    watcher->knows_state = true;
    watcher->just_begun = false;
    return &watcher->found;
}
