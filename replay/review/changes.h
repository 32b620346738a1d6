/* The distinct changes behind the divergences of a whole corpus. */
#pragma once

#include "check/batch.h"
#include "review/groups.h"

/* One demo's part in a change. */
typedef struct rp_sighting {
    const rp_finding *finding;
    rp_group group;
} rp_sighting;

typedef struct rp_review_change {
    rp_word id;
    const rp_sighting **sightings; /* in the corpus's order; a demo may have several */
    size_t sighting_count, demos;
    uint64_t ticks;
    const rp_sighting *example; /* the one with the most pixels */
    bool accepted;
} rp_review_change;

typedef struct rp_review {
    const rp_batch *batch;
    rp_sighting *sightings;
    size_t sighting_count;
    rp_review_change *changes; /* rarest first */
    size_t count;
} rp_review;

/* Replays each demo that diverged, in workers. Every such demo is in at least one change. */
bool rp_review_make(const rp_batch *batch, rp_review *review, rp_error *error);
void rp_review_free(rp_review *review);

/* Whether the sighting is the first that the change has of its demo. */
static inline bool rp_change_meets_demo(const rp_review_change *change, size_t sighting) {
    return sighting == 0 ||
           change->sightings[sighting]->finding != change->sightings[sighting - 1]->finding;
}

/* "1,239 pixels within 40x52 at 301,180" */
rp_path rp_change_tell(const rp_review_change *change);

/* `ids` is as --only takes it: ID[,ID]... */
bool rp_change_ids_check(const char *ids, rp_error *error);

/* Marks the changes that they name, and adds those that name none to `unknown`. */
void rp_review_accept(rp_review *review, const char *ids, rp_strings *unknown);

/* Fails if the case of that finding has a change that was not accepted, or fails in another way. */
bool rp_review_allows(const rp_review *review, const rp_finding *worst, rp_error *error);
