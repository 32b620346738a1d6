#include "search/keep.h"

#include "jobs/pool.h"
#include "record/run.h"
#include "search/cover.h"

enum { MOST_SHRINKING_WORK = 1500000 };

/* Each demo is made in a folder of its own within `drafts`, as it may turn out not to be wanted. */
typedef struct keeper {
    rp_keeping *asked;
    rp_path drafts;
    uint32_t draft_count;
    rp_indices cover;
    rp_trial_result *results; /* of those */
} keeper;

static rp_path draft_of(const keeper *keeping, size_t number) {
    return rp_path_join(keeping->drafts.text, rp_word_format("%zu", number).text);
}

static bool publish(keeper *keeping, const char *draft, rp_kept kept, rp_error *error) {
    rp_keeping *asked = keeping->asked;
    const rp_path path = rp_run_demo_path(asked->folder, asked->demos + 1);
    if (!rp_file_rename(rp_run_demo_path(draft, 1).text, path.text, error)) {
        return false;
    }
    asked->demos++;
    kept.path = path.text;
    asked->kept(asked->context, &kept);
    return true;
}

static bool was_written(const rp_trial_result *result, rp_error *error) {
    const rp_error *cause =
        result->end.kind == RP_WORKER_NOT_STARTED ? &result->end.error : &result->error;
    if (cause->status == RP_ENVIRONMENT) {
        *error = *cause;
    }
    return cause->status != RP_ENVIRONMENT;
}

static void describe(void *context, size_t job, rp_buffer *input) {
    const keeper *keeping = context;
    rp_inputs inputs =
        rp_archive_inputs(&keeping->asked->search->archive, keeping->cover.items[job]);
    rp_trial_describe(&(rp_trial){&inputs, .folder = draft_of(keeping, job).text, .drawn = true},
                      input);
    rp_inputs_free(&inputs);
}

static void done(void *context, size_t job, const rp_worker_exit *end, void *result) {
    rp_trial_settle(result, end);
    ((keeper *)context)->results[job] = *(const rp_trial_result *)result;
}

static bool keep_news(keeper *keeping, rp_error *error) {
    rp_search *search = keeping->asked->search;
    keeping->cover = rp_choose_cover(&search->archive);
    keeping->draft_count = keeping->cover.count;
    keeping->results = rp_allocate(keeping->cover.count + 1, sizeof *keeping->results);
    bool going = rp_pool_run(
        &(rp_pool){&search->workers, &rp_trial_job, keeping->cover.count, keeping, describe, done},
        error);
    for (uint32_t i = 0; going && i < keeping->cover.count; i++) {
        const rp_trial_result *result = &keeping->results[i];
        going = was_written(result, error);
        if (going && rp_trial_failure(result) != 0) {
            rp_inputs inputs = rp_archive_inputs(&search->archive, keeping->cover.items[i]);
            rp_search_add_failure(search, &inputs, result);
        } else if (going) {
            going = publish(keeping, draft_of(keeping, i).text,
                            (rp_kept){RP_KEPT_NEWS, .result = result}, error);
        }
    }
    return going;
}

static bool keep_shrunk(keeper *keeping, rp_found_input *found, const char *until,
                        rp_error *error) {
    const rp_workers *workers = &keeping->asked->search->workers;
    const rp_path draft = draft_of(keeping, keeping->draft_count++);
    rp_shrink shrink = {*workers,
                        &found->inputs,
                        until,
                        draft.text,
                        MOST_SHRINKING_WORK,
                        keeping->asked->progress,
                        .failure = until == NULL ? rp_trial_failure(&found->result) : 0};
    if (rp_shrink_run(&shrink, error)) {
        const rp_kept kept = {until != NULL ? RP_KEPT_GOAL : RP_KEPT_FAILURE, NULL, &shrink.result,
                              &shrink};
        return publish(keeping, draft.text, kept, error);
    }
    if (error->status == RP_ENVIRONMENT) {
        return false;
    }
    rp_remove(draft.text);
    const rp_trial_result again =
        rp_trial_run(workers, &(rp_trial){&found->inputs, .folder = draft.text, .drawn = true});
    const rp_found_input *known = rp_search_failure_like(keeping->asked->search, &again);
    if (known != NULL && known != found) {
        return true; /* once drawn, it ends in a failure that has its own demo */
    }
    const bool failed = rp_trial_failure(&again) != 0;
    const rp_kept kept = {failed ? RP_KEPT_FAILURE : RP_KEPT_UNREPEATED, NULL,
                          failed ? &again : &found->result};
    return was_written(&again, error) && publish(keeping, draft.text, kept, error);
}

bool rp_keep_finds(rp_keeping *keeping, rp_error *error) {
    rp_search *search = keeping->search;
    keeper working = {keeping, rp_file_draft_name(rp_run_demo_path(keeping->folder, 1).text)};
    bool going = search->goal != NULL ? keep_shrunk(&working, search->goal, search->until, error)
                                      : keep_news(&working, error);
    for (size_t i = 0; going && i < search->failure_count; i++) {
        going = keep_shrunk(&working, &search->failures[i], NULL, error);
    }
    rp_remove(working.drafts.text);
    free(working.results);
    free(working.cover.items);
    return going;
}
