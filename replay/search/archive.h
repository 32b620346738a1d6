/* The states that showed something new. Each is a cell, reached by some input from an earlier one,
 * so together they make a tree for each opening. */
#pragma once

#include "search/episode.h"
#include "search/seen.h"

typedef struct rp_cell {
    uint32_t parent; /* an opening is its own */
    uint32_t opening;
    uint32_t next; /* the opening that follows, if the demo ends here; otherwise 0 */
    uint32_t ticks;
    uint64_t seed;
    rp_buffer events;   /* since its parent */
    rp_buffer snapshot; /* which it may lack; or else the opening itself */
    rp_buffer credits; /* of uint32_t: the entries that it was the best way to, when it was found */
} rp_cell;

/* A feature, with the cell that shows it soonest. */
typedef struct rp_entry {
    uint32_t cell, group;
    uint32_t uses; /* episodes that showed it or were chosen for it */
    bool is_major;
    bool was_given; /* a demo that the search started from shows it */
} rp_entry;

typedef struct rp_indices {
    uint32_t *items;
    uint32_t count;
} rp_indices;

typedef struct rp_archive {
    const rp_probes *probes;
    rp_cell *cells;
    rp_entry *entries;
    uint32_t cell_count, entry_count;
    rp_seen seen;                              /* its notes are entries */
    rp_indices *groups;                        /* the entries of each */
    rp_indices in_use, goals, places, moments; /* groups that have entries */
    rp_indices given;                          /* the cells that the search started from */
    size_t snapshots_size;
} rp_archive;

rp_archive rp_archive_new(const rp_probes *probes);
void rp_archive_free(rp_archive *archive);

/* Gives the new cell. */
uint32_t rp_archive_add_opening(rp_archive *archive, rp_span opening);

/* Takes in what is still new of a job's discoveries. If `stopped` is not NULL, it gets the input up
 * to where the job stood, for the caller to free. */
void rp_archive_merge(rp_archive *archive, const rp_episodes_result *result, rp_inputs *stopped);

/* Adds the events on the way to a cell, from those of its ancestor after `ticks` on. */
void rp_archive_events(const rp_archive *archive, uint32_t cell, uint32_t ticks, rp_buffer *events);

/* The whole input that leads to a cell. The caller frees it. */
rp_inputs rp_archive_inputs(const rp_archive *archive, uint32_t cell);
