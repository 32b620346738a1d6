#include "search/seen.h"

enum { FIRST_SIZE = 1024, TICK_BITS = 16, TICK_MASK = (1 << TICK_BITS) - 1, TICKS_A_UNIT = 8 };
enum { SOONER_BY_PARTS = 8, SOONER_BY_UNITS = 4 };

static rp_seen of_size(size_t size) {
    return (rp_seen){rp_allocate(size, sizeof(uint64_t)), rp_allocate(size, sizeof(uint32_t)),
                     size};
}

rp_seen rp_seen_new(void) {
    return of_size(FIRST_SIZE);
}

void rp_seen_free(rp_seen *seen) {
    free(seen->slots);
    free(seen->notes);
}

rp_seen rp_seen_of_slots(rp_span slots) {
    return (rp_seen){(uint64_t *)(void *)slots.bytes, .size = slots.size / sizeof(uint64_t)};
}

/* Where the key is, or would go. */
static size_t slot_of(const rp_seen *seen, uint64_t key) {
    size_t at = (size_t)(key >> TICK_BITS) & (seen->size - 1);
    while (seen->slots[at] != 0 && seen->slots[at] >> TICK_BITS != key >> TICK_BITS) {
        at = (at + 1) & (seen->size - 1);
    }
    return at;
}

static uint64_t units_of(uint32_t ticks) {
    return ticks / TICKS_A_UNIT < TICK_MASK ? ticks / TICKS_A_UNIT + 1 : TICK_MASK;
}

static rp_news judge(uint64_t slot, uint32_t ticks) {
    const uint64_t best = slot & TICK_MASK;
    return slot == 0                                                           ? RP_NEW
           : units_of(ticks) + best / SOONER_BY_PARTS + SOONER_BY_UNITS < best ? RP_SOONER
                                                                               : RP_KNOWN;
}

rp_news rp_seen_judge(const rp_seen *seen, uint64_t key, uint32_t ticks) {
    return judge(seen->slots[slot_of(seen, key)], ticks);
}

static void grow(rp_seen *seen) {
    rp_seen larger = of_size(2 * seen->size);
    for (size_t i = 0; i < seen->size; i++) {
        if (seen->slots[i] != 0) {
            const size_t at = slot_of(&larger, seen->slots[i]);
            larger.slots[at] = seen->slots[i];
            larger.notes[at] = seen->notes[i];
        }
    }
    larger.count = seen->count;
    rp_seen_free(seen);
    *seen = larger;
}

rp_news rp_seen_add(rp_seen *seen, uint64_t key, uint32_t ticks, uint32_t **note) {
    if (4 * seen->count > 3 * seen->size) {
        grow(seen);
    }
    const size_t at = slot_of(seen, key);
    const rp_news news = judge(seen->slots[at], ticks);
    if (news != RP_KNOWN) {
        seen->slots[at] = key >> TICK_BITS << TICK_BITS | units_of(ticks);
    }
    seen->count += news == RP_NEW;
    *note = &seen->notes[at];
    return news;
}

const uint32_t *rp_seen_note(const rp_seen *seen, uint64_t key) {
    const size_t at = slot_of(seen, key);
    return seen->slots[at] != 0 ? &seen->notes[at] : NULL;
}
