#include "check/diff.h"
#include "cli/console.h"
#include "report/output.h"
#include "report/reports.h"

static bool report(rp_cli *cli, const rp_demo *expected, const rp_demo *actual,
                   const rp_verdict *verdict, rp_error *error) {
    const char *path = cli->request.text[RP_OPTION_JSON];
    cli->results = path != NULL && strcmp(path, "-") == 0 ? stderr : stdout;
    rp_say_result(cli, verdict->result == RP_RESULT_OK ? "same" : rp_result_names[verdict->result],
                  rp_result_status(verdict->result), "%s (expected) and %s", expected->path.text,
                  actual->path.text);
    rp_say_verdict(cli, verdict);
    rp_say_warnings(cli, actual->path.text, &verdict->warnings);
    if (path == NULL) {
        return true;
    }
    json_t *json = rp_verdict_json(&cli->corpus, &cli->runtime->game, actual->path.text, verdict);
    json_object_update_missing_new(json, json_pack("{sn s[]}", "first_tick", "fields"));
    return rp_deliver_json(path, json, error);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    if (!rp_output_check(&cli->request.operands, cli->request.text[RP_OPTION_JSON], RP_OUTPUT_JSON,
                         error)) {
        return error->status;
    }
    rp_demo *expected = rp_cli_open_demo(cli, 0, error);
    rp_demo *actual = expected != NULL ? rp_cli_open_demo(cli, 1, error) : NULL;
    rp_verdict verdict = {0};
    const bool compared = actual != NULL && rp_diff(expected, actual, &verdict, error) &&
                          report(cli, expected, actual, &verdict, error);
    rp_demo_close(actual);
    rp_demo_close(expected);
    if (compared) {
        *error = (rp_error){rp_result_status(verdict.result)};
    }
    return error->status;
}

const rp_command rp_diff_command = {
    .name = "diff",
    .usage = "DEMO DEMO",
    .operands = RP_TWO_OPERANDS,
    .options = RP_WITH(JSON),
    .summary = "Find where two recordings part",
    .details = "The first is the expected one. It compares what each recorded, as verify would.",
    .example = "old/0001 new/0001",
    .run = run,
};
