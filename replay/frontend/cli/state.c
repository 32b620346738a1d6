#include "cli/console.h"
#include "cli/replaying.h"

static bool print_state(const rp_cli *cli, void *context, rp_playback *playback,
                        const rp_hashes *hashes, rp_error *error) {
    (void)cli, (void)context, (void)hashes;
    return rp_deliver_json("-", rp_view_print_session(playback->view, playback->session), error);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    return rp_cli_replay(cli, 0, print_state, NULL, error);
}

const rp_command rp_state_command = {
    .name = "state",
    .usage = "DEMO --tick N",
    .required = RP_WITH(TICK),
    .summary = "Print the state after one tick as JSON",
    .details = "Keys that the demo has written so far are under \"stored\".",
    .example = "out/0001 --tick 120",
    .run = run,
};
