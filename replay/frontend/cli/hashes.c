#include "cli/replaying.h"

static rp_channels channels_asked(const rp_cli *cli) {
    return rp_given(&cli->request, RP_OPTION_SOUND) ? RP_ALL_CHANNELS : RP_STATE_BIT | RP_FRAME_BIT;
}

static bool print_hashes(const rp_cli *cli, void *context, rp_playback *playback,
                         const rp_hashes *hashes, rp_error *error) {
    (void)context;
    const rp_demo *demo = playback->demo;
    if (rp_view_lost(demo->view) != NULL) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: its state cannot be hashed: this build has no '%s'", demo->path.text,
                       rp_view_lost(demo->view));
    }
    rp_word line = rp_word_format("%u", playback->session->ticks - 1);
    for (size_t i = 0; i < RP_HASHED_COUNT; i++) {
        if (rp_channels_have(channels_asked(cli), rp_hashed_channels[i])) {
            RP_APPEND(line.text, " %s", rp_word_hex(hashes->of[rp_hashed_channels[i]]).text);
        }
    }
    if (fprintf(cli->results, "%s\n", line.text) <= 0) {
        return RP_FAIL(error, RP_ENVIRONMENT, "standard output: cannot write");
    }
    return true;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    return rp_cli_replay(cli, channels_asked(cli), print_hashes, NULL, error);
}

const rp_command rp_hashes_command = {
    .name = "hashes",
    .usage = "DEMO",
    .options = RP_WITH(FROM) | RP_WITH(TO) | RP_WITH(COSMETIC_SEED) | RP_WITH(SOUND),
    .summary = "Print re-simulated TICK STATE FRAME lines",
    .details = "State is hashed through the demo's own schema, as verify does.",
    .example = "out/0001 --from 100 --to 110",
    .run = run,
};
