/* Many jobs of one type, as many at a time as there are workers. */
#pragma once

#include "jobs/job.h"

typedef enum rp_readiness { RP_NOW, RP_LATER, RP_NEVER /* nor any later job */ } rp_readiness;

typedef struct rp_pool {
    const rp_workers *workers;
    const rp_job_type *type;
    size_t job_count;

    /* These run in the caller's process. Jobs end in any order. */
    void *context;
    void (*describe)(void *context, size_t job, rp_buffer *input);
    void (*done)(void *context, size_t job, const rp_worker_exit *end, void *result);
    void (*waiting)(void *context, uint64_t ticks_under_way); /* optional; ten times a second */
    /* Optional, for jobs that depend on earlier ones. RP_LATER needs a job to be under way. */
    rp_readiness (*readiness)(void *context, size_t job);
} rp_pool;

/* Fails only if a worker cannot start. */
bool rp_pool_run(const rp_pool *pool, rp_error *error);
