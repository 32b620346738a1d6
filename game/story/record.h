/* A playthrough in figures. */
#pragma once

#include "scene/stage.h"

enum { STORY_LIBRARIES = 3 };

/* Counts stop at their largest value, and sums at MOST_MONEY. */
typedef struct story_record {
    uint32_t ticks;
    uint32_t rounds, wins; /* for money */
    int64_t won, lost;     /* above and below their stakes */
    int64_t best_win, worst_loss;
    uint32_t heists, clean_heists, deaths;
    int64_t takings, wages, spent,
        collected;                      /* from books and contracts; on wares; by the Stranger */
    uint32_t quickest[STORY_LIBRARIES]; /* ticks to a wanted book and out, or 0 */
} story_record;

extern const rp_type record_type;

static inline void record_count(uint32_t *count) {
    *count += *count < UINT32_MAX;
}

static inline void record_add(int64_t *sum, int64_t amount) {
    *sum = amount < MOST_MONEY - *sum ? *sum + amount : MOST_MONEY;
}

static inline bool record_is_a_gamblers(const story_record *figures) {
    return figures->won > figures->takings;
}

void record_match(story_record *figures, const match *ended);
