#include "check/shrink.h"
#include "cli/console.h"
#include "record/run.h"

static bool shrink_demo(const rp_cli *cli, const rp_demo *demo, rp_error *error) {
    rp_inputs inputs;
    rp_shrink shrink = {cli->workers, &inputs, cli->request.text[RP_OPTION_UNTIL],
                        cli->request.text[RP_OPTION_OUTPUT], .progress = rp_say_shrinking};
    const rp_path made = rp_run_demo_path(shrink.folder, 1);
    const bool loaded = rp_inputs_of_demo(demo, &inputs, error);
    const bool shrunk = loaded && rp_shrink_run(&shrink, error);
    if (shrunk) {
        rp_say(cli, "%s: %zu of %zu events, in %u ticks", made.text, shrink.events_after,
               shrink.events_before, inputs.ticks);
        rp_say_trial(cli, &shrink.result, shrink.until);
    } else {
        rp_remove(made.text);
    }
    if (loaded && !shrunk && error->status != RP_ENVIRONMENT) {
        rp_error_place(error, "%s", demo->path.text);
    }
    rp_inputs_free(&inputs);
    return shrunk;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    rp_demo *demo = rp_cli_check_condition(cli, RP_OPTION_UNTIL, error)
                        ? rp_cli_open_demo(cli, 0, error)
                        : NULL;
    bool made_folder = false;
    const bool shrunk = demo != NULL && rp_cli_claim_folder(cli, &made_folder, error) &&
                        shrink_demo(cli, demo, error);
    if (made_folder) {
        rp_remove_if_empty(cli->request.text[RP_OPTION_OUTPUT]);
    }
    rp_demo_close(demo);
    return rp_status_of(shrunk, error);
}

const rp_command rp_shrink_command = {
    .name = "shrink",
    .usage = "DEMO -o DIR",
    .options = RP_WITH(UNTIL),
    .required = RP_WITH(OUTPUT),
    .summary = "Cut a demo down to the least input that fails the same way",
    .details =
        "A failure is a crash, a hang or a broken invariant. The result is DIR/0001, and its\n"
        "inputs.txt is the script.",
    .example = "report.zip -o small",
    .packs = RP_PACKS_AT_ONCE,
    .run = run,
};
