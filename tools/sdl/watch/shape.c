#include "watch/shape.h"

#include "watch/table.h"

static void free_parts(shape *freed) {
    for (size_t i = 0; i < freed->part_count; i++) {
        shape_free(&freed->parts[i]);
    }
    free(freed->parts);
    freed->parts = NULL;
    freed->part_count = 0;
}

void shape_free(shape *freed) {
    free_parts(freed);
    for (size_t i = 0; i < freed->enumerator_count; i++) {
        free(freed->enumerators[i].name);
    }
    free(freed->enumerators);
    free(freed->name);
    table_free(freed->table);
    *freed = (shape){FORM_LEFT_OUT};
}

bool shape_shows(const shape *looked_at) {
    if (looked_at->form != FORM_ARRAY && looked_at->form != FORM_STRUCT) {
        return looked_at->form != FORM_LEFT_OUT;
    }
    for (size_t i = 0; i < looked_at->part_count; i++) {
        if (shape_shows(&looked_at->parts[i])) {
            return true;
        }
    }
    return false;
}

static int64_t extent(const shape *part) {
    return (int64_t)(part->bit_count > 0 ? (part->first_bit + part->bit_count + 7) / 8
                                         : part->size);
}

bool shape_has_within(const shape *looked_at, bool (*counts)(const shape *leaf), int64_t from,
                      int64_t to) {
    from -= (int64_t)looked_at->offset;
    to -= (int64_t)looked_at->offset;
    if (to <= 0 || from >= extent(looked_at) || from >= to) {
        return false;
    }
    if (looked_at->form == FORM_ARRAY) {
        /* Of the elements that it touches, the second is whole or else the last. */
        const int64_t stride = (int64_t)looked_at->parts->size;
        const int64_t first = from > 0 ? from / stride * stride : 0;
        const int64_t second = first + stride;
        return shape_has_within(looked_at->parts, counts, from - first, to - first) ||
               (second < extent(looked_at) &&
                shape_has_within(looked_at->parts, counts, from - second, to - second));
    }
    if (looked_at->form != FORM_STRUCT) {
        return counts(looked_at);
    }
    for (size_t i = 0; i < looked_at->part_count; i++) {
        if (shape_has_within(&looked_at->parts[i], counts, from, to)) {
            return true;
        }
    }
    return false;
}

static bool is_address(const shape *leaf) {
    return leaf->form == FORM_POINTER || leaf->may_be_address;
}

static void hide_under(shape *part, int64_t holder, const shape *other) {
    const int64_t from = holder + (int64_t)part->offset;
    if (part->form == FORM_STRUCT) {
        for (size_t i = 0; i < part->part_count; i++) {
            hide_under(&part->parts[i], from, other);
        }
    } else if (part->form != FORM_POINTER &&
               shape_has_within(other, is_address, from, from + extent(part))) {
        part->may_be_address = shape_has_within(part, is_address, 0, INT64_MAX);
        part->form = FORM_LEFT_OUT;
        free_parts(part);
    }
}

void shape_hide_shared_addresses(shape *members, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t other = 0; other < count; other++) {
            if (other != i) {
                hide_under(&members[i], 0, &members[other]);
            }
        }
    }
}

uint64_t shape_most_reads(const shape *looked_at) {
    uint64_t reads = looked_at->form == FORM_POINTER && looked_at->part_count > 0;
    for (size_t i = 0; i < looked_at->part_count; i++) {
        reads += shape_most_reads(&looked_at->parts[i]);
    }
    return looked_at->form == FORM_ARRAY ? reads * looked_at->count : reads;
}
