#include "check/bless.h"

#include "format/names.h"
#include "record/produce.h"

/* A plain demo is replaced as a whole, so its draft lies beside it. */
rp_path rp_bless_draft_name(const rp_case *golden) {
    return rp_file_draft_name(golden->scripted ? rp_path_join(golden->path, RP_SCRIPT_FILE).text
                                               : rp_path_absolute(golden->path).text);
}

static bool record_script(const rp_runtime *runtime, const rp_case *golden, rp_run_plan plan,
                          rp_produced *produced, rp_error *error) {
    const rp_path path = rp_path_join(golden->path, RP_SCRIPT_FILE);
    rp_file *file = rp_file_open(path.text, RP_LINKS_REFUSED, error);
    rp_script script;
    const bool recorded =
        file != NULL && rp_script_open(&script, runtime, file, RP_SCRIPT, error) &&
        rp_script_check_to_record(script, error) &&
        rp_produce_from_script(&script, plan, produced, error) &&
        rp_file_copy(path.text, rp_path_join(plan.folder, RP_SCRIPT_FILE).text, error);
    rp_file_close(file);
    return recorded;
}

static bool record_demo(const rp_runtime *runtime, const rp_case *golden, const char *draft,
                        rp_produced *produced, rp_error *error) {
    rp_demo *demo = rp_demo_open(runtime, golden->path, error);
    if (demo == NULL) {
        return false;
    }
    if (!rp_demo_input_fits(demo, error)) {
        rp_error_place(error, "%s", golden->path);
        rp_text_append(error->message, sizeof error->message,
                       ", so blessing would change what was played; 'record DEMO -o DIR' makes "
                       "a new demo of the rest");
        rp_demo_close(demo);
        return false;
    }
    rp_run_plan plan = rp_plan_from_demo(demo);
    plan.folder = draft;
    plan.trace = true;
    const bool recorded = rp_produce_from_demo(demo, demo->ticks, plan, produced, error) &&
                          ((produced->demos == 1 && produced->ticks >= demo->hashed) ||
                           RP_FAIL(error, RP_DIVERGED,
                                   "%s: the game now ends this demo early, so input would be lost; "
                                   "'record DEMO -o DIR' keeps it all",
                                   golden->path));
    rp_demo_close(demo);
    return recorded;
}

static void run_job(const rp_workers *workers, rp_span input, void *error) {
    const char *draft = RP_JOB_TAKE(&input, rp_path)->text;
    const rp_run_plan plan = {.folder = draft, .trace = true};
    rp_case golden = rp_case_read(&input);
    rp_produced produced = {0};
    if (rp_folder_make(draft, error) &&
        (golden.scripted ? record_script(workers->runtime, &golden, plan, &produced, error)
                         : record_demo(workers->runtime, &golden, draft, &produced, error))) {
        *(rp_error *)error = (rp_error){RP_OK};
    }
    rp_strings_free(&produced.paths);
    rp_case_free(&golden);
}

const rp_job_type rp_bless_job = {"bless", sizeof(rp_error), run_job};
