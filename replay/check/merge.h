/* A case that two branches both blessed, as git has it on each side of an unfinished merge. */
#pragma once

#include "format/corpus.h"

typedef struct rp_merge_parent {
    const char *name; /* as git calls it: HEAD, MERGE_HEAD */
    rp_path folder;   /* its copy of the case */
} rp_merge_parent;

typedef struct rp_merge {
    rp_merge_parent parents[2];
} rp_merge;

/* Copies both sides into the new folder `aside`. NULL if the case has no conflict markers, or git
 * cannot give them. The caller frees the result. */
rp_merge *rp_merge_fetch(const rp_case *golden, const char *aside);

/* A plain demo is made anew from either side, so they must have been played alike. */
bool rp_merge_has_one_input(const rp_runtime *runtime, const rp_merge *merge, rp_error *error);

/* Adds lines that say how a bless's draft differs from one parent. */
void rp_merge_tell(const rp_runtime *runtime, const rp_merge_parent *parent, const char *draft,
                   rp_strings *lines);
