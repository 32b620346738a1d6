/* Guided search: return to a state that showed something new, and play on from there.
 *
 * Jobs are merged in their order, and each is planned from all but a fixed number of those before
 * it. So with a budget of ticks, the outcome does not depend on the workers. */
#pragma once

#include "search/archive.h"

enum { RP_MOST_FAILURES = 20 };

/* Input that ends in a failure or at the goal. */
typedef struct rp_found_input {
    rp_inputs inputs;
    rp_trial_result result;
} rp_found_input;

typedef struct rp_search rp_search;
struct rp_search {
    rp_workers workers;
    uint64_t seed;
    uint64_t most_ticks, most_seconds; /* 0 for no limit; one must have one */
    const char *until;                 /* a valid condition; optional */
    uint32_t fixed_settings;           /* one bit a setting that no input is to change */
    rp_inputs *starts; /* each with all of its saves; with no ticks, just an opening */
    size_t start_count;
    void (*progress)(const rp_search *search); /* optional */

    rp_probes *probes;
    rp_archive archive;
    uint64_t ticks;
    rp_found_input *failures; /* the shortest of each cause */
    size_t failure_count;
    rp_found_input *goal;
};

bool rp_search_run(rp_search *search, rp_error *error);

/* With its starts. */
void rp_search_free(rp_search *search);

/* Takes over the inputs, and keeps them unless a failure with that cause is known that is no
 * longer. */
void rp_search_add_failure(rp_search *search, rp_inputs *inputs, const rp_trial_result *result);

/* The known failure with that cause, or NULL. */
rp_found_input *rp_search_failure_like(const rp_search *search, const rp_trial_result *result);
