#include "sdl/checkpoints.h"

#include <unistd.h>

static checkpoint *find(checkpoints *kept, uint64_t digest) {
    kept->count = kept->owner == getpid() ? kept->count : 0;
    kept->owner = getpid();
    for (size_t i = 0; i < kept->count; i++) {
        if (kept->items[i].digest == digest) {
            kept->items[i].last_use = ++kept->uses;
            return &kept->items[i];
        }
    }
    return NULL;
}

/* The ticks that it saves: those since the one before it. */
static uint32_t worth_of(const checkpoints *kept, const checkpoint *judged) {
    uint32_t before = 0;
    for (const checkpoint *other = kept->items; other < kept->items + kept->count; other++) {
        const uint32_t ticks = other->copy->ticks;
        before = other != judged && ticks <= judged->copy->ticks && ticks > before ? ticks : before;
    }
    return judged->copy->ticks - before;
}

/* The newest is near where the viewer is, so it stays. */
static void drop_one(checkpoints *kept) {
    checkpoint *least = kept->items;
    for (checkpoint *other = kept->items + 1; other < kept->items + kept->count - 1; other++) {
        const int64_t more = (int64_t)worth_of(kept, other) - worth_of(kept, least);
        least = more < 0 || (more == 0 && other->last_use < least->last_use) ? other : least;
    }
    process_free(least->copy);
    *least = kept->items[--kept->count];
}

void checkpoints_add(checkpoints *kept, process *game, uint64_t digest) {
    process *copy = find(kept, digest) == NULL ? process_copy(game) : NULL;
    if (copy != NULL) {
        kept->items[kept->count++] = (checkpoint){copy, digest, ++kept->uses};
    }
    if (kept->count > MOST_CHECKPOINTS) {
        drop_one(kept);
    }
}

process *checkpoints_resume(checkpoints *kept, uint64_t digest) {
    const checkpoint *found = find(kept, digest);
    return found != NULL ? process_copy(found->copy) : NULL;
}

void checkpoints_free(checkpoints *kept) {
    while (kept->owner == getpid() && kept->count > 0) {
        process_free(kept->items[--kept->count].copy);
    }
}
