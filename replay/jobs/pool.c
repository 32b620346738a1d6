#include "jobs/pool.h"

typedef struct slot {
    rp_job *job; /* NULL while idle */
    size_t number;
} slot;

static slot start(const rp_pool *pool, size_t number) {
    rp_buffer input = {0};
    pool->describe(pool->context, number, &input);
    rp_job *job = rp_job_start(pool->workers, pool->type, rp_span_of(&input));
    rp_buffer_free(&input);
    return (slot){job, number};
}

static bool collect(const rp_pool *pool, slot *ended, rp_error *error) {
    void *result = rp_allocate(1, pool->type->result_size);
    const rp_worker_exit end = rp_job_finish(ended->job, result);
    ended->job = NULL;
    if (end.kind == RP_WORKER_NOT_STARTED) {
        *error = end.error;
    } else {
        pool->done(pool->context, ended->number, &end, result);
    }
    free(result);
    return end.kind != RP_WORKER_NOT_STARTED;
}

bool rp_pool_run(const rp_pool *pool, rp_error *error) {
    const uint32_t count = pool->workers->count;
    slot *slots = rp_allocate(count, sizeof *slots);
    rp_process **processes = rp_allocate(count, sizeof(rp_process *));
    uint64_t last_told = rp_microseconds();
    bool ok = true;
    size_t end = pool->job_count;
    for (size_t next = 0, collected = 0; collected < (ok ? end : next);) {
        const size_t collected_before = collected;
        uint64_t ticks = 0;
        for (uint32_t i = 0; i < count; i++) {
            const rp_readiness ready = slots[i].job != NULL || !ok || next == end ? RP_LATER
                                       : pool->readiness != NULL
                                           ? pool->readiness(pool->context, next)
                                           : RP_NOW;
            end = ready == RP_NEVER ? next : end;
            if (ready == RP_NOW) {
                slots[i] = start(pool, next++);
            }
            if (slots[i].job != NULL && rp_job_has_ended(slots[i].job)) {
                ok = collect(pool, &slots[i], error) && ok;
                collected++;
            }
            processes[i] = slots[i].job != NULL ? slots[i].job->process : NULL;
            ticks += slots[i].job != NULL ? rp_job_tick(slots[i].job) : 0;
        }
        if (pool->waiting != NULL && rp_microseconds() - last_told >= RP_WATCHDOG_PERIOD) {
            last_told = rp_microseconds();
            pool->waiting(pool->context, ticks);
        }
        rp_process_wait(processes, count,
                        collected == collected_before && collected < next ? RP_WATCHDOG_PERIOD : 0);
    }
    free(processes);
    free(slots);
    return ok;
}
