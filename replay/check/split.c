#include "check/split.h"

#include "core/memory.h"

#include <stdlib.h>

enum { LEAST_SECONDS_A_WORKER = 3 * RP_KEYFRAME_SECONDS };

typedef struct splitter {
    const rp_split *split;
    const char *path;
    uint32_t ticks, hands;
    uint32_t matching;
    rp_verdict verdict; /* of the first worker that matched */
} splitter;

static void work(void *context, size_t job, void *verdict) {
    const splitter *splitting = context;
    rp_verify_options options = *splitting->split->options;
    options.hand = (uint32_t)job;
    options.hands = splitting->hands;
    options.reference = NULL;
    rp_verify_demo(splitting->split->runtime, splitting->path, &options, verdict);
}

static void done(void *context, size_t job, const rp_fate *fate, void *result) {
    (void)job;
    splitter *splitting = context;
    const rp_verdict *verdict = result;
    if (fate->kind != RP_FATE_DONE ||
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
        split->progress(split->context, ticks / splitting->hands);
    }
}

/* A demo within a worker's fair share of the ticks would keep no other worker waiting. */
static uint32_t count_hands(const rp_split *split, uint32_t ticks) {
    const uint32_t room = ticks / (LEAST_SECONDS_A_WORKER * split->runtime->game.tick_rate);
    if (!split->runtime->game.no_globals || split->options->state_only ||
        (uint64_t)ticks * split->workers <= split->all_ticks) {
        return 1;
    }
    return room < split->workers ? room : split->workers;
}

bool rp_split_verify(const rp_split *split, const char *path, uint32_t ticks, rp_verdict *verdict) {
    const uint32_t hands = count_hands(split, ticks);
    if (hands < 2) {
        return false;
    }
    splitter *splitting = rp_allocate(1, sizeof *splitting);
    *splitting = (splitter){split, path, ticks, hands};
    const rp_pool pool = {.job_count = hands,
                          .workers = hands,
                          .patience = split->patience,
                          .context = splitting,
                          .runtime = split->runtime,
                          .work = work,
                          .result_size = sizeof(rp_verdict),
                          .done = done,
                          .waiting = waiting};
    rp_error ignored; /* a single worker will meet it again */
    const bool matches = rp_pool_run(&pool, &ignored) && splitting->matching == hands;
    if (matches) {
        *verdict = splitting->verdict;
    }
    free(splitting);
    return matches;
}
