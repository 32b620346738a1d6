#include "search/archive.h"

#include "search/snapshot.h"

/* Past this, a new cell is reached by playing on from an older snapshot. */
enum { MOST_SNAPSHOTS_SIZE = 256 << 20 };

static void push(rp_indices *indices, uint32_t index) {
    *RP_PUSH(indices->items, indices->count) = index;
}

rp_archive rp_archive_new(const rp_probes *probes) {
    return (rp_archive){probes, .seen = rp_seen_new(),
                        .groups = rp_allocate(rp_feature_group_count(probes), sizeof(rp_indices))};
}

void rp_archive_free(rp_archive *archive) {
    for (uint32_t i = 0; i < archive->cell_count; i++) {
        rp_buffer_free(&archive->cells[i].events);
        rp_buffer_free(&archive->cells[i].snapshot);
        rp_buffer_free(&archive->cells[i].credits);
    }
    for (uint32_t group = 0; group < rp_feature_group_count(archive->probes); group++) {
        free(archive->groups[group].items);
    }
    free(archive->groups);
    free(archive->in_use.items);
    free(archive->goals.items);
    free(archive->places.items);
    free(archive->moments.items);
    free(archive->given.items);
    free(archive->entries);
    free(archive->cells);
    rp_seen_free(&archive->seen);
}

/* With no room to spare, as there are many. */
static rp_buffer copy_of(rp_span bytes) {
    return bytes.size > 0 ? (rp_buffer){memcpy(rp_allocate(bytes.size, 1), bytes.bytes, bytes.size),
                                        bytes.size, bytes.size}
                          : (rp_buffer){0};
}

uint32_t rp_archive_add_opening(rp_archive *archive, rp_span opening) {
    const uint32_t index = archive->cell_count;
    *RP_PUSH(archive->cells, archive->cell_count) =
        (rp_cell){index, index, .seed = rp_opening_seed(opening), .snapshot = copy_of(opening)};
    return index;
}

static void add_entry(rp_archive *archive, rp_feature feature) {
    const rp_probes *probes = archive->probes;
    if (archive->groups[feature.group].count == 0) {
        push(&archive->in_use, feature.group);
        if (feature.group >= probes->count) {
            push(&archive->moments, feature.group);
        } else if (probes->items[feature.group].hint == RP_HINT_GOAL) {
            push(&archive->goals, feature.group);
        } else if (probes->items[feature.group].is_x && !probes->items[feature.group].in_array) {
            push(&archive->places, feature.group);
        }
    }
    push(&archive->groups[feature.group], archive->entry_count);
    *RP_PUSH(archive->entries, archive->entry_count) =
        (rp_entry){.group = feature.group, .is_major = feature.is_major};
}

/* Makes the cell that is about to be added the way to each feature that it shows soonest. */
static rp_buffer credit(rp_archive *archive, const rp_discovery *found, rp_span features) {
    rp_buffer credits = {0};
    while (features.size > 0) {
        rp_feature feature;
        RP_TAKE_INTO(&features, feature);
        uint32_t *entry = NULL;
        const rp_news news = rp_seen_add(&archive->seen, feature.key, found->ticks, &entry);
        if (news == RP_NEW) {
            *entry = archive->entry_count;
            add_entry(archive, feature);
        }
        archive->entries[*entry].was_given |= found->is_kept;
        if (news != RP_KNOWN) {
            archive->entries[*entry].cell = archive->cell_count;
            archive->entries[*entry].uses =
                0; /* what lies beyond it may now be reached sooner too */
            rp_buffer_add(&credits, entry, sizeof *entry);
        }
    }
    return credits;
}

/* The last cell on an episode's way, and the events since. Another job may have made its later
 * discoveries first. */
typedef struct trail {
    uint32_t cell;
    rp_buffer events;
} trail;

static void follow(trail *way, const rp_discovery *found, rp_span events) {
    if (!found->follows) {
        way->cell = found->parent;
        way->events.size = 0;
    }
    rp_buffer_add(&way->events, events.bytes, events.size);
}

static void take_discovery(rp_archive *archive, rp_span *discoveries, trail *way) {
    rp_discovery found;
    RP_TAKE_INTO(discoveries, found);
    follow(way, &found, rp_span_take_piece(discoveries));
    const rp_buffer credits = credit(archive, &found, rp_span_take_piece(discoveries));
    rp_span snapshot = rp_span_take_piece(discoveries);
    const rp_span next = rp_span_take_piece(discoveries);
    snapshot.size = archive->snapshots_size < MOST_SNAPSHOTS_SIZE ? snapshot.size : 0;
    if (credits.size == 0 && snapshot.size == 0 && !found.is_kept) {
        return;
    }
    const uint32_t index = archive->cell_count;
    const rp_cell cell = {way->cell,
                          archive->cells[way->cell].opening,
                          next.size > 0 ? index + 1 : 0,
                          found.ticks,
                          found.seed,
                          copy_of(rp_span_of(&way->events)),
                          copy_of(snapshot),
                          credits};
    *RP_PUSH(archive->cells, archive->cell_count) = cell;
    archive->snapshots_size += snapshot.size;
    way->cell = index;
    way->events.size = 0;
    if (found.is_kept) {
        push(&archive->given, index);
    }
    if (next.size > 0) {
        rp_archive_add_opening(archive, next);
    }
}

static rp_inputs inputs_of(const rp_archive *archive, uint32_t cell, uint64_t seed,
                           uint32_t ticks) {
    rp_span saves;
    const rp_span opening = rp_span_of(&archive->cells[archive->cells[cell].opening].snapshot);
    rp_inputs inputs = {rp_opening_decode(opening, seed, &saves), .ticks = ticks};
    inputs.saves = copy_of(saves);
    rp_archive_events(archive, cell, 0, &inputs.events);
    return inputs;
}

rp_inputs rp_archive_inputs(const rp_archive *archive, uint32_t cell) {
    return inputs_of(archive, cell, archive->cells[cell].seed, archive->cells[cell].ticks);
}

void rp_archive_merge(rp_archive *archive, const rp_episodes_result *result, rp_inputs *stopped) {
    trail way = {0};
    for (rp_span left = {result->bytes, result->discoveries_size}; left.size > 0;) {
        take_discovery(archive, &left, &way);
    }
    for (rp_span left = {result->bytes + result->discoveries_size, result->showings_size};
         left.size > 0;) {
        rp_showing showing;
        RP_TAKE_INTO(&left, showing);
        const uint32_t *entry = rp_seen_note(&archive->seen, showing.key);
        if (entry != NULL && archive->entries[*entry].uses < INT32_MAX) {
            archive->entries[*entry].uses += showing.episodes;
        }
    }
    if (stopped != NULL) {
        const rp_discovery *last = &result->pending;
        follow(&way, last,
               (rp_span){(const uint8_t *)result->events,
                         result->event_count * sizeof(rp_tick_event)});
        *stopped = inputs_of(archive, way.cell, last->seed, last->ticks > 0 ? last->ticks : 1);
        rp_buffer_add(&stopped->events, way.events.bytes, way.events.size);
    }
    rp_buffer_free(&way.events);
}

void rp_archive_events(const rp_archive *archive, uint32_t cell, uint32_t ticks,
                       rp_buffer *events) {
    const rp_cell *cells = archive->cells;
    size_t size = 0;
    for (const rp_cell *at = &cells[cell]; at->ticks > ticks; at = &cells[at->parent]) {
        size += at->events.size;
    }
    uint8_t *bytes = rp_buffer_extend(events, size);
    for (const rp_cell *at = &cells[cell]; size > 0; at = &cells[at->parent]) {
        size -= at->events.size;
        if (at->events.size > 0) {
            memcpy(bytes + size, at->events.bytes, at->events.size);
        }
    }
}
