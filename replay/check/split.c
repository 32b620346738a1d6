#include "check/split.h"

enum { LEAST_SECONDS_A_WORKER = 3 * RP_KEYFRAME_SECONDS };

typedef struct splitter {
    const rp_split *split;
    const char *path;
    uint32_t ticks, shards;
    uint32_t matching;
    rp_verdict verdict; /* of the first worker that matched */
} splitter;

static void describe(void *context, size_t job, rp_buffer *input) {
    const splitter *splitting = context;
    rp_verify_input head = {*splitting->split->options, rp_path_of(splitting->path)};
    head.options.shard = (uint32_t)job;
    head.options.shards = splitting->shards;
    head.options.reference.text[0] = '\0';
    rp_buffer_add(input, &head, sizeof head);
}

static void done(void *context, size_t job, const rp_worker_exit *end, void *result) {
    (void)job;
    splitter *splitting = context;
    const rp_verdict *verdict = &((const rp_verify_result *)result)->verdict;
    if (end->kind != RP_WORKER_DONE ||
        (verdict->result != RP_RESULT_OK && verdict->result != RP_RESULT_UNFINISHED)) {
        return;
    }
    if (splitting->matching == 0) {
        splitting->verdict = *verdict;
    }
    /* A demo that is still being recorded may have grown between two workers' looks at it. */
    splitting->matching +=
        verdict->result == splitting->verdict.result && verdict->ticks == splitting->verdict.ticks;
}

static void waiting(void *context, uint64_t ticks_under_way) {
    const splitter *splitting = context;
    const rp_split *split = splitting->split;
    const uint64_t ticks = ticks_under_way + (uint64_t)splitting->matching * splitting->ticks;
    if (split->progress != NULL) {
        split->progress(split->context, ticks / splitting->shards);
    }
}

/* A demo within a worker's fair share of the ticks would keep no other worker waiting. */
static uint32_t count_shards(const rp_split *split, uint32_t ticks) {
    const uint32_t room =
        ticks / (LEAST_SECONDS_A_WORKER * split->workers->runtime->game.tick_rate);
    if (!split->workers->runtime->game.no_globals || split->options->state_only ||
        (uint64_t)ticks * split->workers->count <= split->all_ticks) {
        return 1;
    }
    return room < split->workers->count ? room : split->workers->count;
}

bool rp_split_verify(const rp_split *split, const char *path, uint32_t ticks, rp_verdict *verdict) {
    const uint32_t shards = count_shards(split, ticks);
    if (shards < 2) {
        return false;
    }
    splitter *splitting = rp_allocate(1, sizeof *splitting);
    *splitting = (splitter){split, path, ticks, shards};
    const rp_pool pool = {split->workers, &rp_verify_job, shards, splitting,
                          describe,       done,           waiting};
    const bool matches = rp_pool_run(&pool, RP_UNTOLD) && splitting->matching == shards;
    if (matches) {
        *verdict = splitting->verdict;
    }
    free(splitting);
    return matches;
}
