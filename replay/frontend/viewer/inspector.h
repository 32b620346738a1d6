/* The state on show as rows of text, with what its tick changed. */
#pragma once

#include "viewer/timeline.h"

typedef struct rp_row {
    uint32_t depth;
    rp_word name;
    rp_word value; /* empty for a heading */
    rp_word was;   /* the value a tick ago, if it was another */
    bool changed;  /* of a heading: something under it has */
} rp_row;

typedef struct rp_rows {
    rp_row *items;
    size_t count;
} rp_rows;

/* The whole tree, with several numbers of an array to a row; or only the changed values, each under
 * its whole path. The caller frees `items`. */
rp_rows rp_inspect_timeline(const rp_timeline *timeline, bool changes_only);
