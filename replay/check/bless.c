#include "check/bless.h"

#include "format/layout.h"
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

static void run_job(const rp_workers *workers, rp_span input, void *error) {
    const char *draft = RP_JOB_TAKE(&input, rp_path)->text;
    const rp_run_plan plan = {.folder = draft, .trace = true};
    rp_case golden = rp_case_read(&input);
    rp_produced produced = {0};
    rp_demo *demo = golden.scripted ? NULL : rp_demo_open(workers->runtime, golden.path, error);
    if (rp_folder_make(draft, error) &&
        (golden.scripted ? record_script(workers->runtime, &golden, plan, &produced, error)
                         : demo != NULL && record_demo(demo, draft, &produced, error))) {
        *(rp_error *)error = (rp_error){RP_OK};
    }
    rp_strings_free(&produced.paths);
    rp_demo_close(demo);
    rp_case_free(&golden);
}

const rp_job_type rp_bless_job = {"bless", sizeof(rp_error), run_job};
