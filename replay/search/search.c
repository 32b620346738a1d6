#include "search/search.h"

#include "jobs/pool.h"
#include "search/choice.h"
#include "search/snapshot.h"

/* A job must be long enough to be worth starting, and handing all the features. */
enum { FIRST_JOB_TICKS = 500, USUAL_JOB_TICKS = 16000, FEATURES_A_TICK = 8, CRASH_TICKS = 100 };
enum { LEAST_LAG = 4, MOST_LAG = 2 * 256, JOBS_A_LAG = 64, MOST_EPISODES_SIZE = 32 << 20 };
enum { SHORT_TIMEOUT = 1, SECOND = 1000000 };

typedef struct outcome {
    uint64_t ticks;             /* that it may play */
    rp_episodes_result *result; /* only the part in use; NULL while it runs */
} outcome;

typedef struct searcher {
    rp_search *asked;
    rp_workers workers;
    rp_random dice;
    uint64_t deadline;
    uint64_t ticks_granted;
    outcome outcomes[MOST_LAG]; /* by their jobs' numbers */
    size_t merged;
    rp_error *error;
    bool broken;
} searcher;

rp_found_input *rp_search_failure_like(const rp_search *search, const rp_trial_result *result) {
    for (size_t i = 0; i < search->failure_count; i++) {
        if (rp_trial_failure(&search->failures[i].result) == rp_trial_failure(result)) {
            return &search->failures[i];
        }
    }
    return NULL;
}

void rp_search_add_failure(rp_search *search, rp_inputs *inputs, const rp_trial_result *result) {
    rp_found_input *known = rp_search_failure_like(search, result);
    if (known != NULL && inputs->ticks < known->inputs.ticks) {
        rp_inputs_free(&known->inputs);
        *known = (rp_found_input){*inputs, *result};
    } else if (known == NULL && search->failure_count < RP_MOST_FAILURES) {
        *RP_PUSH(search->failures, search->failure_count) = (rp_found_input){*inputs, *result};
    } else {
        rp_inputs_free(inputs);
    }
}

static void merge(searcher *searching, const outcome *done) {
    rp_search *search = searching->asked;
    const rp_trial_result *stop = &done->result->stop;
    const bool failed = rp_trial_failure(stop) != 0;
    rp_inputs inputs = {0};
    rp_archive_merge(&search->archive, done->result, failed || stop->reached ? &inputs : NULL);
    search->ticks += done->ticks > 0 ? done->result->ticks : 0;
    if (stop->reached) {
        search->goal = rp_allocate(1, sizeof *search->goal);
        *search->goal = (rp_found_input){inputs, *stop};
    } else if (failed) {
        rp_search_add_failure(search, &inputs, stop);
    } else if (stop->error.status != RP_OK) {
        searching->broken = true;
        *searching->error = stop->error;
        rp_error_place(searching->error, "the search cannot return to a state, so run audit");
    }
    /* A job that was cut short gives back its ticks, unless it has used up their time in a hang. */
    if (stop->end.kind == RP_WORKER_HUNG) {
        searching->workers.timeout = SHORT_TIMEOUT;
    } else if (done->ticks > done->result->ticks + CRASH_TICKS) {
        searching->ticks_granted -= done->ticks - done->result->ticks - CRASH_TICKS;
    }
}

/* Returns false if that job is still running. */
static bool merge_next(searcher *searching) {
    outcome *done = &searching->outcomes[searching->merged % MOST_LAG];
    if (done->result == NULL) {
        return false;
    }
    if (searching->asked->goal == NULL && !searching->broken) {
        merge(searching, done);
    }
    free(done->result);
    done->result = NULL;
    searching->merged++;
    return true;
}

/* How many jobs may be under way. With fewer, each builds on more of what is known. */
static size_t lag_of(const searcher *searching, size_t job) {
    const size_t lag = searching->asked->most_ticks > 0 ? LEAST_LAG + job / JOBS_A_LAG
                                                        : 2 * (size_t)searching->workers.count;
    return lag < MOST_LAG ? lag : MOST_LAG;
}

static rp_readiness readiness(void *context, size_t job) {
    searcher *searching = context;
    const rp_search *search = searching->asked;
    const bool replays = job < search->start_count;
    for (;;) {
        if (search->goal != NULL || searching->broken ||
            (searching->deadline > 0 && rp_microseconds() > searching->deadline)) {
            return RP_NEVER;
        }
        const bool has_ticks =
            search->most_ticks == 0 || searching->ticks_granted < search->most_ticks;
        if (searching->merged + lag_of(searching, job) > job &&
            (replays || (has_ticks && searching->merged >= search->start_count))) {
            return RP_NOW;
        }
        if (searching->merged == job) {
            return RP_NEVER;
        }
        if (!merge_next(searching)) {
            return RP_LATER;
        }
    }
}

static uint64_t grant_ticks(searcher *searching) {
    const rp_search *search = searching->asked;
    const uint64_t usual = USUAL_JOB_TICKS + search->archive.entry_count / FEATURES_A_TICK;
    const uint64_t early = FIRST_JOB_TICKS + searching->ticks_granted / JOBS_A_LAG;
    const uint64_t left = search->most_ticks - searching->ticks_granted;
    uint64_t ticks = early < usual ? early : usual;
    ticks = search->most_ticks > 0 && left < ticks ? left : ticks;
    searching->ticks_granted += ticks;
    return ticks;
}

/* The first jobs each replay a start, whose opening is the cell of the same number. */
static void describe(void *context, size_t job, rp_buffer *input) {
    searcher *searching = context;
    rp_search *search = searching->asked;
    rp_archive *archive = &search->archive;
    rp_episodes head = {rp_path_format("%s", search->until != NULL ? search->until : ""),
                        archive->seen.size * sizeof(uint64_t),
                        job < search->start_count ? 0 : grant_ticks(searching),
                        searching->deadline,
                        .fixed_settings = search->fixed_settings,
                        .is_full = archive->entry_count >= RP_MOST_FEATURES};
    head.dice = (uint64_t)rp_random_next(&searching->dice) << 32;
    searching->outcomes[job % MOST_LAG].ticks = head.ticks;
    rp_buffer_add(input, &head, sizeof head);
    rp_buffer_add(input, archive->seen.slots, head.seen_size);
    if (job < search->start_count) {
        rp_describe_replay(archive, (uint32_t)job, &search->starts[job], input);
    }
    for (uint64_t planned = 0;
         planned < head.ticks && input->size < head.seen_size + MOST_EPISODES_SIZE;) {
        planned += rp_choose_episode(archive, &searching->dice, input);
    }
}

static void done(void *context, size_t job, const rp_worker_exit *end, void *result) {
    searcher *searching = context;
    rp_trial_settle(&((rp_episodes_result *)result)->stop, end);
    const size_t size = rp_episodes_job.result_used(result);
    searching->outcomes[job % MOST_LAG].result = memcpy(rp_allocate(1, size), result, size);
}

static void waiting(void *context, uint64_t ticks_under_way) {
    (void)ticks_under_way;
    const rp_search *search = ((const searcher *)context)->asked;
    if (search->progress != NULL) {
        search->progress(search);
    }
}

static void add_openings(rp_search *search) {
    rp_archive *archive = &search->archive;
    rp_buffer opening = {0};
    for (rp_inputs *start = search->starts; start < search->starts + search->start_count; start++) {
        rp_start_params_for_recording(&start->params, search->workers.runtime);
        rp_opening_encode(&start->params, rp_span_of(&start->saves), &opening);
        const uint32_t cell = rp_archive_add_opening(archive, rp_span_of(&opening));
        *RP_PUSH(archive->given.items, archive->given.count) = cell;
    }
    rp_buffer_free(&opening);
}

bool rp_search_run(rp_search *search, rp_error *error) {
    const rp_runtime *runtime = search->workers.runtime;
    rp_condition goal;
    if (search->until != NULL &&
        !rp_condition_parse_option(runtime, "--until", search->until, &goal, error)) {
        return false;
    }
    search->probes = rp_probes_new(runtime, search->until != NULL ? &goal : NULL);
    search->archive = rp_archive_new(search->probes);
    add_openings(search);
    searcher searching = {
        search, search->workers, rp_random_named(search->seed, "search"),
        search->most_seconds > 0 ? rp_microseconds() + search->most_seconds * SECOND : 0,
        .error = error};
    const rp_pool pool = {
        &searching.workers, &rp_episodes_job, SIZE_MAX, &searching, describe, done, waiting,
        readiness};
    const bool ran = rp_pool_run(&pool, error);
    while (merge_next(&searching)) {
    }
    for (size_t i = 0; i < MOST_LAG; i++) {
        free(searching.outcomes[i].result);
    }
    return ran && !searching.broken;
}

void rp_search_free(rp_search *search) {
    for (size_t i = 0; i < search->start_count; i++) {
        rp_inputs_free(&search->starts[i]);
    }
    for (size_t i = 0; i < search->failure_count; i++) {
        rp_inputs_free(&search->failures[i].inputs);
    }
    if (search->goal != NULL) {
        rp_inputs_free(&search->goal->inputs);
    }
    if (search->probes != NULL) {
        rp_archive_free(&search->archive);
    }
    rp_probes_free(search->probes);
    free(search->goal);
    free(search->failures);
    free(search->starts);
}
