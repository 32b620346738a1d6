#include "check/shrink.h"
#include "cli/console.h"
#include "record/run.h"

static void say_progress(size_t events_left, uint32_t trials) {
    rp_say_progress("shrinking: %zu events left after %u trials", events_left, trials);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    rp_demo *demo = rp_cli_open_demo(cli, 0, error);
    rp_shrink shrink = {cli->workers, demo, cli->request.text[RP_OPTION_UNTIL],
                        cli->request.text[RP_OPTION_OUTPUT], say_progress};
    const rp_path made = rp_run_demo_path(shrink.folder, 1);
    bool made_folder = false;
    const bool claimed = demo != NULL && rp_cli_claim_folder(cli, &made_folder, error);
    const bool shrunk = claimed && rp_shrink_run(&shrink, error);
    if (shrunk) {
        rp_say(cli, "%s: %zu of %zu events, in %u ticks", made.text, shrink.events_after,
               shrink.events_before, shrink.ticks_after);
        rp_say(cli, "    %s", shrink.goal.message);
    } else if (claimed) {
        rp_remove(made.text);
    }
    if (made_folder) {
        rp_remove_if_empty(shrink.folder);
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
