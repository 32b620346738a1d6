/* A heist's time, and the ghost of the best one.
 *
 * The clock starts when the thief first passes the bell, and his time is when he last passed it.
 * The door and the tunnel both lie behind it, so neither is the quicker. */
#pragma once

#include "library/visit.h"

enum { PORCH_COLUMNS = 10, PORCH_ROWS = 6, MOST_PRINTS = 512, PRINT_TICKS = 8 };

/* A run, as a footprint every few ticks. When there are too many, every other one is dropped. */
typedef struct ghost {
    uint16_t ticks; /* 0 if there is no such run */
    uint8_t halvings;
    uint16_t print_count;
    uint32_t prints[MOST_PRINTS];
} ghost;

/* A library's best runs, by book. */
typedef struct ghosts {
    ghost of[LOOT_COUNT];
} ghosts;

extern const rp_key *const ghost_keys[LIBRARY_COUNT];

typedef struct race {
    uint16_t clock;
    uint16_t best; /* the time to beat, or 0 */
    bool is_record;
    uint8_t rival_place; /* PLACE_HOME while the ghost is not running */
    body rival;
    ghost run;
} race;

extern const rp_type race_type;

void race_tick(race *timed, const visit *here);

/* Leaves a footprint if one is due, and moves the ghost of the best run for that book. */
void race_follow(race *timed, const visit *here, int32_t book, rp_store *store);

/* Keeps the run if it is the best for that book. */
void race_finish(race *timed, place where, int32_t book, stage *on);
