/* The features that have been seen, each with the fewest ticks that it is known to take. It is one
 * flat array, so a job can be handed it as it is. */
#pragma once

#include "base/base.h"

typedef struct rp_seen {
    uint64_t *slots; /* a key's upper bits, and then its ticks; 0 if free */
    uint32_t *notes; /* a number a slot, for the owner */
    size_t size;     /* a power of two */
    size_t count;
} rp_seen;

rp_seen rp_seen_new(void);
void rp_seen_free(rp_seen *seen);

/* Of one that is only to be asked. It borrows the slots, which must be aligned. */
rp_seen rp_seen_of_slots(rp_span slots);

typedef enum rp_news { RP_KNOWN, RP_SOONER /* by enough to matter */, RP_NEW } rp_news;

rp_news rp_seen_judge(const rp_seen *seen, uint64_t key, uint32_t ticks);

/* The same, and it remembers the news. `note` is good until the next call. */
rp_news rp_seen_add(rp_seen *seen, uint64_t key, uint32_t ticks, uint32_t **note);

/* NULL for a key that has not been seen. */
const uint32_t *rp_seen_note(const rp_seen *seen, uint64_t key);
