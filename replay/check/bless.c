#include "check/bless.h"

#include "check/reseed.h"
#include "check/summary.h"
#include "format/layout.h"
#include "format/start.h"
#include "record/produce.h"

/* A plain demo is replaced as a whole, so its draft lies beside it. */
rp_path rp_bless_draft_name(const rp_case *golden) {
    return rp_file_draft_name(golden->scripted ? rp_path_join(golden->path, RP_SCRIPT_FILE).text
                                               : rp_path_absolute(golden->path).text);
}

static bool record_opened(const rp_script *opened, rp_run_plan plan, rp_error *error) {
    rp_script script = *opened;
    rp_produced produced = {0};
    const bool recorded = rp_produce_from_script(&script, plan, &produced, error);
    rp_strings_free(&produced.paths);
    return recorded;
}

static bool record_reseeded(const rp_script *script, rp_run_plan plan, rp_bless_result *result) {
    const rp_path path = rp_path_join(plan.folder, RP_SCRIPT_FILE);
    rp_error *error = &result->error;
    result->old_seed = script->params.seed;
    rp_buffer text = {0};
    rp_file *file = NULL;
    rp_script fresh;
    result->reseeded = rp_reseed_search(script, plan.saves, &result->new_seed, error) &&
                       rp_reseed_text(script, result->new_seed, &text, error) &&
                       rp_remove_or_fail(plan.folder, error) &&
                       rp_folder_make(plan.folder, error) &&
                       rp_file_store(path.text, rp_span_of(&text), error) &&
                       (file = rp_file_open(path.text, RP_LINKS_REFUSED, error)) != NULL &&
                       rp_script_open(&fresh, script->runtime, file, RP_SCRIPT, error) &&
                       record_opened(&fresh, plan, error);
    rp_file_close(file);
    rp_buffer_free(&text);
    return result->reseeded;
}

static bool record_or_reseed(const rp_script *script, const rp_bless_input *job,
                             const rp_saves *start, rp_bless_result *result) {
    const rp_run_plan plan = {.saves = start, .folder = job->draft.text, .trace = true};
    if (record_opened(script, plan, &result->error)) {
        return rp_file_copy(rp_file_path(script->lines.file),
                            rp_path_join(plan.folder, RP_SCRIPT_FILE).text, &result->error);
    }
    return job->may_reseed && result->error.status == RP_DIVERGED &&
           record_reseeded(script, plan, result);
}

static bool record_script(const rp_runtime *runtime, const char *golden, const rp_bless_input *job,
                          rp_bless_result *result) {
    rp_error *error = &result->error;
    rp_file *file =
        rp_file_open(rp_path_join(golden, RP_SCRIPT_FILE).text, RP_LINKS_REFUSED, error);
    rp_script script;
    rp_saves start = {0};
    const bool recorded =
        file != NULL && rp_script_open(&script, runtime, file, RP_SCRIPT, error) &&
        rp_script_check_to_record(script, error) && rp_start_load(runtime, golden, &start, error) &&
        record_or_reseed(&script, job, &start, result) &&
        rp_start_write(runtime, job->draft.text, &start, error);
    rp_saves_free(&start);
    rp_file_close(file);
    return recorded;
}

static bool record_demo(const rp_demo *demo, const char *draft, rp_produced *produced,
                        rp_error *error) {
    if (!rp_demo_input_fits(demo, error)) {
        RP_APPEND(error->message, ", so blessing would change what was played; 'record DEMO -o "
                                  "DIR' makes a new demo of the rest");
        return RP_FAIL_AT(error, "%s", demo->path.text);
    }
    rp_run_plan plan = rp_plan_from_demo(demo);
    plan.folder = draft;
    plan.trace = true;
    if (!rp_produce_from_demo(demo, demo->ticks, plan, produced, error)) {
        return false;
    }
    if (produced->demos != 1 || produced->ticks < demo->hashed) {
        return RP_FAIL(error, RP_DIVERGED,
                       "%s: the game now ends this demo early, so input would be lost; "
                       "'record DEMO -o DIR' keeps it all",
                       demo->path.text);
    }
    return true;
}

static bool record_plain(const rp_runtime *runtime, const char *path, const char *draft,
                         rp_error *error) {
    rp_produced produced = {0};
    rp_demo *demo = rp_demo_open(runtime, path, error);
    const bool recorded = demo != NULL && record_demo(demo, draft, &produced, error);
    rp_strings_free(&produced.paths);
    rp_demo_close(demo);
    return recorded;
}

static bool summarise(const rp_runtime *runtime, const char *draft, bool scripted,
                      rp_error *error) {
    rp_case made = {0};
    for (uint32_t number = 1; rp_exists(rp_run_demo_path(draft, number).text); number++) {
        rp_strings_add(&made.demos, rp_run_demo_path(draft, number).text);
    }
    made.path = rp_duplicate(scripted ? draft : rp_run_demo_path(draft, 1).text);
    const bool written = rp_summary_write(runtime, &made, error);
    rp_case_free(&made);
    return written;
}

static void run_job(const rp_workers *workers, rp_span input, void *outcome) {
    const rp_bless_input *job = RP_JOB_TAKE(&input, rp_bless_input);
    const rp_runtime *runtime = workers->runtime;
    rp_bless_result *result = outcome;
    rp_error *error = &result->error;
    rp_case golden = rp_case_read(&input);
    if (rp_folder_make(job->draft.text, error) &&
        (golden.scripted ? record_script(runtime, golden.path, job, result)
                         : record_plain(runtime, golden.path, job->draft.text, error)) &&
        summarise(runtime, job->draft.text, golden.scripted, error)) {
        *error = (rp_error){RP_OK};
    }
    rp_case_free(&golden);
}

const rp_job_type rp_bless_job = {"bless", sizeof(rp_bless_result), run_job};
