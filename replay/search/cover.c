#include "search/cover.h"

#include "format/hashes.h"

enum { MOST_SIZE = 4400000, FILES_SIZE = 36 << 10, EVENT_LINE_SIZE = 18 };

/* All the minor features of a field are worth as much as a few major ones. A union's arm, such as
 * a scene, stands for much that the tables do not show. */
enum {
    MAJOR_WORTH = 1 << 16,
    FIELD_WORTH = 4 * MAJOR_WORTH,
    ARM_WORTH = 64 * MAJOR_WORTH,
    FEW_FEATURES = 32,
    LEAST_WORTH = MAJOR_WORTH / 2
};

/* What the demo that ends on a cell would add to those chosen so far. */
typedef struct estimate {
    uint64_t worth, size;
    size_t keyframe_size;
    uint32_t lengthens; /* the chosen cell on its way, whose demo it would replace, or 0 */
} estimate;

static bool chooses_an_arm(const rp_probes *probes, uint32_t group) {
    const rp_probe *probe = group < probes->count ? &probes->items[group] : NULL;
    for (size_t i = 0; probe != NULL && !probe->in_array && i < probe->owner->field_count; i++) {
        const char *tag = probe->owner->fields[i].tag;
        if (tag != NULL && strcmp(tag, probe->field->name) == 0) {
            return true;
        }
    }
    return false;
}

static uint64_t worth_of(const rp_archive *archive, const rp_entry *entry) {
    if (!entry->is_major) {
        return FIELD_WORTH / (archive->groups[entry->group].count + FEW_FEATURES);
    }
    return chooses_an_arm(archive->probes, entry->group) ? ARM_WORTH : MAJOR_WORTH;
}

static const uint32_t *credits_of(const rp_cell *cell, size_t *count) {
    *count = cell->credits.size / sizeof(uint32_t);
    return (const uint32_t *)(const void *)cell->credits.bytes;
}

static estimate extend(const rp_archive *archive, const rp_cell *cell, estimate parent,
                       const bool *is_covered) {
    if (cell->ticks == 0) {
        return (estimate){.size = FILES_SIZE + cell->snapshot.size};
    }
    const uint64_t keyframe_gap =
        (uint64_t)RP_KEYFRAME_SECONDS * archive->probes->runtime->game.tick_rate;
    const uint64_t ticks = cell->ticks - archive->cells[cell->parent].ticks;
    estimate whole = parent;
    if (cell->snapshot.size > parent.keyframe_size) {
        whole.size += 3 * (cell->snapshot.size - parent.keyframe_size); /* first, last and ending */
        whole.keyframe_size = cell->snapshot.size;
    }
    whole.size += ticks * RP_HASH_ENTRY_SIZE + ticks * whole.keyframe_size / keyframe_gap +
                  cell->events.size / sizeof(rp_tick_event) * EVENT_LINE_SIZE;
    size_t count = 0;
    const uint32_t *credits = credits_of(cell, &count);
    for (size_t i = 0; i < count; i++) {
        whole.worth +=
            is_covered[credits[i]] ? 0 : worth_of(archive, &archive->entries[credits[i]]);
    }
    return whole;
}

/* The cell whose demo adds the most for its size, or 0. The first demo has all the room, and is
 * kept for any news at all. A parent comes before its children. */
static uint32_t find_best(const rp_archive *archive, const bool *is_covered, const bool *is_chosen,
                          uint64_t room, estimate *estimates) {
    uint32_t best = 0;
    for (uint32_t i = 0; i < archive->cell_count; i++) {
        const rp_cell *cell = &archive->cells[i];
        const estimate own = extend(archive, cell, estimates[cell->parent], is_covered);
        estimates[i] = is_chosen[i] ? (estimate){0, 0, own.keyframe_size, i} : own;
        if (own.worth >= (room == UINT64_MAX ? 1 : LEAST_WORTH) && own.size <= room &&
            own.worth * estimates[best].size > estimates[best].worth * own.size) {
            best = i;
        }
    }
    return best;
}

static void note_covered(const rp_archive *archive, uint32_t cell, bool *is_covered) {
    for (const rp_cell *at = &archive->cells[cell]; at->ticks > 0;
         at = &archive->cells[at->parent]) {
        size_t count = 0;
        const uint32_t *credits = credits_of(at, &count);
        for (size_t i = 0; i < count; i++) {
            is_covered[credits[i]] = true;
        }
    }
}

rp_indices rp_choose_cover(const rp_archive *archive) {
    bool *is_covered = rp_allocate(archive->entry_count + 1, sizeof *is_covered);
    bool *is_chosen = rp_allocate(archive->cell_count, sizeof *is_chosen);
    estimate *estimates = rp_allocate(archive->cell_count, sizeof *estimates);
    for (uint32_t i = 0; i < archive->entry_count; i++) {
        is_covered[i] = archive->entries[i].was_given;
    }
    for (uint64_t size = 0; size < MOST_SIZE;) {
        const uint32_t best = find_best(archive, is_covered, is_chosen,
                                        size > 0 ? MOST_SIZE - size : UINT64_MAX, estimates);
        if (best == 0) {
            break;
        }
        is_chosen[estimates[best].lengthens] = false;
        is_chosen[best] = true;
        size += estimates[best].size;
        note_covered(archive, best, is_covered);
    }
    rp_indices chosen = {0};
    for (uint32_t i = 0; i < archive->cell_count; i++) {
        if (is_chosen[i]) {
            *RP_PUSH(chosen.items, chosen.count) = i;
        }
    }
    free(estimates);
    free(is_chosen);
    free(is_covered);
    return chosen;
}
