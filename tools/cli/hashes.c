#include "cli/replaying.h"

static bool print_hashes(const rp_cli *cli, rp_playback *playback, rp_error *error) {
    const rp_demo *demo = playback->demo;
    if (rp_view_lost(demo->view) != NULL) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: its state cannot be hashed: this build has no '%s'", demo->path.text,
                       rp_view_lost(demo->view));
    }
    const uint64_t frame = rp_image_hash(rp_session_draw(playback->session));
    return fprintf(cli->results, "%u %s %s\n", playback->session->ticks - 1,
                   rp_word_hex(rp_view_hash(demo->view, playback->session)).text,
                   rp_word_hex(frame).text) > 0 ||
           RP_FAIL(error, RP_ENVIRONMENT, "standard output: cannot write");
}

static rp_status run(rp_cli *cli, rp_error *error) {
    return rp_cli_replay(cli, print_hashes, error);
}

const rp_command rp_hashes_command = {
    .name = "hashes",
    .operands = "DEMO",
    .least_operands = 1,
    .most_operands = 1,
    .options = RP_WITH(FROM) | RP_WITH(TO) | RP_WITH(COSMETIC_SEED),
    .summary = "Print re-simulated TICK STATE FRAME lines",
    .details = "State is hashed through the demo's own schema, as verify does.",
    .example = "out/0001 --from 100 --to 110",
    .needs_packs = true,
    .supervised = true,
    .run = run,
};
