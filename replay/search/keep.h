/* Recording what a search found, as folder/0001 and on. */
#pragma once

#include "check/shrink.h"
#include "search/search.h"

typedef enum rp_kept_kind {
    RP_KEPT_NEWS,
    RP_KEPT_GOAL,
    RP_KEPT_FAILURE,
    RP_KEPT_UNREPEATED, /* a goal or a failure that its input, played from the start, does not give
                         */
} rp_kept_kind;

typedef struct rp_kept {
    rp_kept_kind kind;
    const char *path;
    const rp_trial_result *result;
    const rp_shrink *shrunk; /* NULL if it was not */
} rp_kept;

typedef struct rp_keeping {
    rp_search *search;
    const char *folder;
    void (*progress)(size_t events_left, uint32_t trials); /* of shrinking; optional */
    void (*kept)(void *context, const rp_kept *demo);
    void *context;
    uint32_t demos;
} rp_keeping;

/* First comes the goal, or else those that show something new, and last the failures. Each demo is
 * played whole and drawn, which may add a failure to the search's. */
bool rp_keep_finds(rp_keeping *keeping, rp_error *error);
