#include "history/find.h"
#include "cli/console.h"
#include "jobs/pool.h"
#include "report/output.h"
#include "report/reports.h"

typedef struct target {
    const char *path;
    rp_find_result *result; /* only the part in use; NULL until its job is done */
    rp_worker_exit *crash;
} target;

typedef struct finder {
    const rp_cli *cli;
    target *targets;
    size_t count, told;
    json_t *demos; /* NULL without --json */
    rp_status worst;
    bool found_any;
} finder;

static void gather(finder *finding) {
    const rp_corpus *corpus = &finding->cli->corpus;
    for (const rp_case *at = corpus->cases; at < corpus->cases + corpus->count; at++) {
        rp_error error;
        if (!rp_case_has_demos(at, &error)) {
            rp_say_error(finding->cli, &error);
            finding->worst = rp_status_worse(finding->worst, error.status);
        }
        for (size_t i = 0; at->fault == NULL && i < at->demos.count; i++) {
            *RP_PUSH(finding->targets, finding->count) = (target){at->demos.items[i]};
        }
    }
}

static void add_json(const finder *finding, const target *demo, const rp_error *failure) {
    const rp_corpus *corpus = &finding->cli->corpus;
    const rp_find_result *result = demo->result;
    json_t *ticks = json_array();
    for (uint32_t tick = 0; tick < result->ticks; tick++) {
        if (rp_find_has(result, tick)) {
            json_array_append_new(ticks, json_integer(tick));
        }
    }
    json_t *error = failure->status != RP_OK ? rp_shown_json(corpus, failure->message) : NULL;
    json_array_append_new(finding->demos,
                          json_pack("{so so so so*}", "path", rp_shown_json(corpus, demo->path),
                                    "ticks", ticks, "warnings",
                                    rp_warnings_json(corpus, &result->warnings), "error", error));
}

static void tell(finder *finding, const target *demo) {
    const rp_cli *cli = finding->cli;
    const rp_find_result *result = demo->result;
    for (uint32_t tick = 0; tick < result->ticks; tick++) {
        if (rp_find_has(result, tick)) {
            rp_say(cli, "%s %u", demo->path, tick);
        }
    }
    rp_say_warnings(cli, demo->path, &result->warnings);

    rp_error failure = result->error;
    if (demo->crash != NULL) {
        failure = demo->crash->error;
        rp_error_place(&failure, "%s", demo->path);
    }
    if (failure.status != RP_OK) {
        rp_say_error(cli, &failure);
    }
    if (demo->crash != NULL) {
        const rp_stack stack = rp_stack_of(&demo->crash->backtrace);
        rp_say_stack(cli, &stack, true);
    }
    if (finding->demos != NULL) {
        add_json(finding, demo, &failure);
    }
    finding->worst = rp_status_worse(finding->worst, failure.status);
    finding->found_any = finding->found_any || result->ticks > 0;
}

static void describe(void *context, size_t job, rp_buffer *input) {
    const finder *finding = context;
    const rp_find_input asked = {rp_path_of(finding->targets[job].path),
                                 rp_path_of(finding->cli->request.text[RP_OPTION_WHERE])};
    rp_buffer_add(input, &asked, sizeof asked);
}

/* Demos are told in the corpus's order, however the workers finish. */
static void done(void *context, size_t job, const rp_worker_exit *end, void *result) {
    finder *finding = context;
    const size_t size = rp_find_job.result_used(result);
    finding->targets[job].result = memcpy(rp_allocate(1, size), result, size);
    if (end->kind != RP_WORKER_DONE) {
        finding->targets[job].crash = memcpy(rp_allocate(1, sizeof *end), end, sizeof *end);
    }
    while (finding->told < finding->count && finding->targets[finding->told].result != NULL) {
        target *next = &finding->targets[finding->told++];
        tell(finding, next);
        free(next->result);
        free(next->crash);
    }
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const char *json = cli->request.text[RP_OPTION_JSON];
    if (!rp_cli_check_condition(cli, RP_OPTION_WHERE, error) ||
        !rp_output_check(&cli->request.operands, json, RP_OUTPUT_JSON, error)) {
        return error->status;
    }
    cli->results = json != NULL && strcmp(json, "-") == 0 ? stderr : stdout;
    cli->corpus.demos_only = true;
    rp_cli_gather(cli);

    finder finding = {cli, .demos = json != NULL ? json_array() : NULL};
    gather(&finding);
    const bool ran =
        rp_pool_run(
            &(rp_pool){&cli->workers, &rp_find_job, finding.count, &finding, describe, done},
            error) &&
        (json == NULL || rp_deliver_json(json, json_pack("{sO}", "demos", finding.demos), error));
    for (size_t i = finding.told; i < finding.count; i++) {
        free(finding.targets[i].result);
        free(finding.targets[i].crash);
    }
    free(finding.targets);
    json_decref(finding.demos);
    if (!ran) {
        return error->status;
    }
    *error = (rp_error){RP_OK};
    return finding.worst != RP_OK || finding.found_any ? finding.worst : RP_DIVERGED;
}

const rp_command rp_find_command = {
    .name = "find",
    .usage = "PATH... --where COND",
    .operands = RP_OPERANDS,
    .options = RP_WITH(JSON) | RP_WITH(JOBS),
    .required = RP_WITH(WHERE),
    .summary = "Print 'PATH TICK' for each tick on which a condition becomes true",
    .details = "It exits with 1 if there is none. COND is as a script's `expect` has it.",
    .example = "goldens --where 'FIELD > 5000'",
    .run = run,
};
