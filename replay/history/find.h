/* The job that finds the ticks of one demo on which a condition becomes true. */
#pragma once

#include "jobs/job.h"

typedef struct rp_find_input {
    rp_path demo;
    rp_path where; /* a valid condition */
} rp_find_input;

/* After a failure, it has what was found until then. */
typedef struct rp_find_result {
    rp_error error;
    rp_warnings warnings;
    uint32_t ticks;                        /* up to the last that was found */
    uint8_t found[RP_LIMIT_TICKS / 8 + 1]; /* a bit a tick */
} rp_find_result;

static inline bool rp_find_has(const rp_find_result *result, uint32_t tick) {
    return (result->found[tick / 8] >> (tick % 8) & 1) != 0;
}

extern const rp_job_type rp_find_job;
