#include "check/reference.h"
#include "cli/console.h"
#include "report/output.h"
#include "report/reports.h"

static void say_finding(void *cli, const rp_finding *finding) {
    const rp_verdict *verdict = &finding->verdict;
    rp_say_result(cli, rp_result_names[verdict->result], rp_result_status(verdict->result), "%s%s",
                  finding->path,
                  verdict->ticks > 0 ? rp_word_format(" (%u ticks)", verdict->ticks).text : "");
    if (verdict->result == RP_RESULT_DAMAGED && ((rp_cli *)cli)->results != stderr) {
        rp_error error = {RP_BAD_INPUT};
        memcpy(error.message, verdict->message, sizeof error.message);
        rp_say_error(cli, &error);
    } else {
        rp_say_verdict(cli, verdict);
    }
    const rp_path unchecked = rp_tell_unchecked(verdict);
    if (unchecked.text[0] != '\0') {
        rp_say(cli, "    %s", unchecked.text);
    }
    rp_say_warnings(cli, finding->path, &verdict->warnings);
}

/* Once for each kind of failure. A path that is no demo at all has had its own error. */
static void say_advice(const rp_cli *cli, const rp_batch *batch) {
    static const struct {
        rp_result result;
        const char *text;
    } advice[] = {
        {RP_RESULT_CRASHED, "'watch DEMO' plays up to the crash, and 'shrink DEMO -o DIR' finds "
                            "the least input that causes it"},
        {RP_RESULT_DIVERGED, "'--report DIR' shows the pictures. If the change is meant, run "
                             "'bless PATH'; if nothing was changed, run 'audit PATH'"},
        {RP_RESULT_DAMAGED, "get a damaged demo again from where it came, or make a golden anew "
                            "with 'bless PATH'"},
        {RP_RESULT_INCOMPARABLE, "give what was renamed its .alias; if it is gone for good, "
                                 "run 'bless PATH'"},
    };
    for (size_t kind = 0; kind < sizeof advice / sizeof advice[0]; kind++) {
        for (size_t i = 0; i < batch->count; i++) {
            const rp_finding *finding = &batch->findings[i];
            if (finding->verdict.result == advice[kind].result && finding->owner->fault == NULL) {
                rp_say_advice(cli, advice[kind].text);
                break;
            }
        }
    }
}

static void say_progress(void *cli, uint64_t done, uint64_t ticks) {
    (void)cli;
    rp_say_progress("verifying: %u%% of %llu ticks",
                    (uint32_t)(done * 100 / (ticks > 0 ? ticks : 1)), (unsigned long long)ticks);
}

static rp_status write_reports(const rp_cli *cli, const rp_batch *batch) {
    static const struct {
        rp_option option;
        bool (*write)(const rp_batch *, const char *, rp_error *);
    } reports[] = {{RP_OPTION_JSON, rp_write_json},
                   {RP_OPTION_JUNIT, rp_write_junit},
                   {RP_OPTION_REPORT, rp_write_report}};
    rp_status status = RP_OK;
    for (size_t i = 0; i < sizeof reports / sizeof reports[0]; i++) {
        const char *path = cli->request.text[reports[i].option];
        rp_error error;
        if (path != NULL && !reports[i].write(batch, path, &error)) {
            rp_say_error(cli, &error);
            status = RP_ENVIRONMENT;
        }
    }
    return status;
}

static bool takes_stdout(const rp_request *request, rp_option option) {
    return rp_given(request, option) && strcmp(request->text[option], "-") == 0;
}

static bool is_one_file(const char *path, const char *other) {
    return path != NULL && other != NULL &&
           rp_entry_kind_of(path, RP_LINKS_FOLLOWED) != RP_ENTRY_OTHER &&
           strcmp(rp_path_absolute(path).text, rp_path_absolute(other).text) == 0;
}

static bool check_outputs(const rp_cli *cli, rp_error *error) {
    const char *json = cli->request.text[RP_OPTION_JSON];
    const char *junit = cli->request.text[RP_OPTION_JUNIT];
    const char *report = cli->request.text[RP_OPTION_REPORT];
    const rp_path page = report != NULL ? rp_report_page(report) : rp_path_of("");
    if (is_one_file(json, junit)) {
        return RP_FAIL(error, RP_USAGE, "--json and --junit cannot both go to %s",
                       strcmp(json, "-") == 0 ? "standard output" : json);
    }
    if (report != NULL && (is_one_file(json, page.text) || is_one_file(junit, page.text))) {
        return RP_FAIL(error, RP_USAGE, "%s is where --report writes", page.text);
    }
    return rp_output_check(&cli->request.operands, json, RP_OUTPUT_JSON, error) &&
           rp_output_check(&cli->request.operands, junit, RP_OUTPUT_JUNIT, error) &&
           (report == NULL || rp_report_check_folder(&cli->request.operands, report, error));
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const rp_request *request = &cli->request;
    if (!check_outputs(cli, error)) {
        return error->status;
    }
    const bool taken =
        takes_stdout(request, RP_OPTION_JSON) || takes_stdout(request, RP_OPTION_JUNIT);
    cli->results = taken ? stderr : stdout;
    const char *reference = request->text[RP_OPTION_REFERENCE];
    rp_batch batch = {
        .workers = cli->workers,
        .corpus = &cli->corpus,
        .options = {.state_only = rp_given(request, RP_OPTION_STATE_ONLY),
                    .reference = rp_path_of(reference != NULL ? reference : "")},
        .shard = request->shard,
        .breakdown = cli->breakdown,
        .found = say_finding,
        .progress = say_progress,
        .context = cli,
    };
    if (reference != NULL && !rp_reference_check(reference, cli->runtime, error)) {
        return error->status;
    }
    rp_cli_gather(cli);
    rp_status status = RP_ENVIRONMENT;
    if (rp_batch_run(&batch, error)) {
        rp_say(cli, "%s", rp_batch_tally(&batch).text);
        say_advice(cli, &batch);
        status = write_reports(cli, &batch);
    }
    for (size_t i = 0; i < batch.count; i++) {
        status = rp_status_worse(status, rp_finding_status(&batch.findings[i]));
    }
    free(batch.findings);
    return status;
}

const rp_command rp_verify_command = {
    .name = "verify",
    .usage = "PATH...",
    .operands = RP_OPERANDS,
    .options = RP_WITH(JSON) | RP_WITH(JUNIT) | RP_WITH(REPORT) | RP_WITH(JOBS) | RP_WITH(SHARD) |
               RP_WITH(STATE_ONLY) | RP_WITH(REFERENCE),
    .summary = "Re-simulate demos, and compare the state, frame and sound of every tick",
    .details = "In a golden case it also runs script.txt, and compares its input and captures.",
    .example = "goldens --report report",
    .tells_breakdown = true,
    .run = run,
};
