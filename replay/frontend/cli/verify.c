#include "check/reference.h"
#include "cli/console.h"
#include "history/reading.h"
#include "report/markup.h"
#include "report/output.h"
#include "report/plain.h"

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

/* Gives the command that names the line behind the first field that differs, if there is one. */
static bool advise_blame(const rp_cli *cli, const rp_finding *finding) {
    const rp_verdict *verdict = &finding->verdict;
    const bool may_blame = verdict->state_differs && !rp_runtime_is_process(cli->runtime);
    for (uint32_t i = 0; may_blame && i < verdict->fields.count; i++) {
        const char *field = verdict->fields.items[i].path.text;
        rp_field_path path;
        if (rp_reading_parse(cli->runtime, field, &path, RP_UNTOLD)) {
            rp_path command = rp_quoted(cli->invoked);
            RP_APPEND(command.text, " blame %s",
                      rp_quoted(rp_corpus_shown(&cli->corpus, finding->path).text).text);
            RP_APPEND(command.text, " %s --tick %u", rp_quoted(field).text, verdict->fields_tick);
            rp_say_advice(cli, command.text);
            return true;
        }
    }
    return false;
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
    for (size_t i = 0; i < batch->count && !advise_blame(cli, &batch->findings[i]);) {
        i++;
    }
    for (size_t kind = 0; kind < sizeof advice / sizeof advice[0]; kind++) {
        for (size_t i = 0; i < batch->count; i++) {
            const rp_finding *finding = &batch->findings[i];
            if (finding->verdict.result == advice[kind].result && finding->owner->fault == NULL) {
                const bool lacks_watch = advice[kind].result == RP_RESULT_INCOMPARABLE &&
                                         rp_runtime_is_process(cli->runtime);
                rp_say_advice(cli, lacks_watch ? "give each --watch that it was recorded with; if "
                                                 "the variable is gone for good, run 'bless PATH'"
                                               : advice[kind].text);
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

static const struct {
    rp_option option;
    const char *flag;
    rp_output_kind kind;
    bool (*write)(const rp_report *, const char *, rp_error *);
} outputs[] = {
    {RP_OPTION_JSON, "--json", RP_OUTPUT_JSON, rp_write_json},
    {RP_OPTION_JUNIT, "--junit", RP_OUTPUT_JUNIT, rp_write_junit},
    {RP_OPTION_MARKDOWN, "--markdown", RP_OUTPUT_MARKDOWN, rp_write_markdown},
    {RP_OPTION_REPORT, "--report", RP_OUTPUT_REPORT, rp_write_report},
};

static rp_status write_reports(const rp_cli *cli, const rp_review *review) {
    const rp_report report = {review->batch, review, cli->invoked, &cli->request.operands};
    rp_status status = RP_OK;
    for (size_t i = 0; i < RP_COUNT(outputs); i++) {
        const char *path = cli->request.text[outputs[i].option];
        rp_error error;
        if (path != NULL && !outputs[i].write(&report, path, &error)) {
            rp_say_error(cli, &error);
            status = RP_ENVIRONMENT;
        }
    }
    return status;
}

static void say_changes(const rp_cli *cli, const rp_review *review) {
    rp_say(cli, "%s, rarest first:", rp_review_tally(review).text);
    for (const rp_review_change *change = review->changes; change < review->changes + review->count;
         change++) {
        rp_say(cli, "    %s %-6s %s: %s%s", change->id.text,
               rp_channel_names[change->example->group.kind], rp_change_tell(change).text,
               change->example->finding->path,
               change->demos > 1 ? rp_word_format(" and %zu more", change->demos - 1).text : "");
    }
}

/* Finding the changes takes another replay, so it is done only if they are to be shown. */
static rp_status report(const rp_cli *cli, const rp_batch *batch, rp_error *error) {
    const rp_request *request = &cli->request;
    const bool has_reference = rp_given(request, RP_OPTION_REFERENCE);
    rp_review review = {batch};
    const bool reviewed =
        !(has_reference || rp_given(request, RP_OPTION_JSON) ||
          rp_given(request, RP_OPTION_MARKDOWN) || rp_given(request, RP_OPTION_REPORT)) ||
        rp_review_make(batch, &review, error);
    if (reviewed && has_reference && review.count > 0) {
        say_changes(cli, &review);
    }
    rp_say(cli, "%s", rp_batch_tally(batch).text);
    say_advice(cli, batch);
    if (has_reference && review.count > 1) {
        rp_say_advice(
            cli,
            "to accept some changes alone, give bless the same --reference and '--only ID,ID'");
    }
    const rp_status status = reviewed ? write_reports(cli, &review) : RP_ENVIRONMENT;
    rp_review_free(&review);
    return status;
}

static bool takes_stdout(const rp_request *request) {
    bool takes = false;
    for (size_t i = 0; outputs[i].option != RP_OPTION_REPORT; i++) {
        const char *path = request->text[outputs[i].option];
        takes = takes || (path != NULL && strcmp(path, "-") == 0);
    }
    return takes;
}

static bool is_one_file(const char *path, const char *other) {
    return path != NULL && other != NULL &&
           rp_entry_kind_of(path, RP_LINKS_FOLLOWED) != RP_ENTRY_OTHER &&
           strcmp(rp_path_absolute(path).text, rp_path_absolute(other).text) == 0;
}

static bool check_outputs(const rp_request *request, rp_error *error) {
    const char *folder = request->text[RP_OPTION_REPORT];
    const rp_path page = folder != NULL ? rp_report_page(folder) : rp_path_of("");
    for (size_t i = 0; outputs[i].option != RP_OPTION_REPORT; i++) {
        const char *path = request->text[outputs[i].option];
        for (size_t other = 0; other < i; other++) {
            if (is_one_file(path, request->text[outputs[other].option])) {
                return RP_FAIL(error, RP_USAGE, "%s and %s cannot both go to %s",
                               outputs[other].flag, outputs[i].flag,
                               strcmp(path, "-") == 0 ? "standard output" : path);
            }
        }
        if (folder != NULL && is_one_file(path, page.text)) {
            return RP_FAIL(error, RP_USAGE, "%s is where --report writes", page.text);
        }
        if (!rp_output_check(&request->operands, path, outputs[i].kind, error)) {
            return false;
        }
    }
    return folder == NULL || rp_report_check_folder(&request->operands, folder, error);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const rp_request *request = &cli->request;
    if (!check_outputs(request, error)) {
        return error->status;
    }
    cli->results = takes_stdout(request) ? stderr : stdout;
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
    rp_status status = rp_batch_run(&batch, error) ? report(cli, &batch, error) : RP_ENVIRONMENT;
    for (size_t i = 0; i < batch.count; i++) {
        status = rp_status_worse(status, rp_finding_status(&batch.findings[i]));
    }
    rp_batch_free(&batch);
    return status;
}

const rp_command rp_verify_command = {
    .name = "verify",
    .usage = "PATH...",
    .operands = RP_OPERANDS,
    .options = RP_WITH(JSON) | RP_WITH(JUNIT) | RP_WITH(MARKDOWN) | RP_WITH(REPORT) |
               RP_WITH(JOBS) | RP_WITH(SHARD) | RP_WITH(STATE_ONLY) | RP_WITH(REFERENCE),
    .summary = "Re-simulate demos, and compare the state, moments, frame and sound of every tick",
    .details = "In a golden case it also runs script.txt, and compares its input and captures.\n"
               "With --reference it groups the differences into changes, for 'bless --only'.",
    .example = "goldens --report report",
    .tells_breakdown = true,
    .run = run,
};
