/* What the manifests of a corpus tell without running anything: sizes, shards and parents. */
#ifndef RP_CHECK_CENSUS_H
#define RP_CHECK_CENSUS_H

#include "demo/corpus.h"
#include "demo/manifest.h"

typedef struct rp_resident {
    const char *path;
    uint32_t ticks;
    rp_digest digest, parent; /* 0 if its manifest cannot be read */
    uint64_t before, after;   /* digests of its profiles */
    const char *broken_with;  /* a parent that is present and ends on another profile, or NULL */
} rp_resident;

/* One for each demo of each case, in order. The caller frees the array. */
rp_resident *rp_census_take(const rp_runtime *runtime, const rp_corpus *corpus);

typedef struct rp_shard {
    uint32_t number, count; /* from 1; a count of 0 is the whole corpus */
} rp_shard;

/* Sets one flag a case. Cases are dealt longest first, each to the shard with the fewest ticks.
 * A path that could not be searched is in every shard, so that none passes over it. */
void rp_census_choose(const rp_corpus *corpus, const rp_resident *residents, rp_shard shard,
                      bool *chosen);

#endif
