#include "cli/replaying.h"

#include "cli/console.h"

static bool warn_if_strayed(const rp_cli *cli, rp_playback *playback, bool *strayed,
                            rp_error *error) {
    rp_mismatch found;
    if (!rp_compare_tick(playback, RP_STATE_BIT, RP_CHECK_KEYFRAMES, &found, error)) {
        return false;
    }
    *strayed = found.differing != 0;
    if (*strayed) {
        rp_say_warning(cli,
                       "%s: from tick %u this build's state is not the recorded one; run verify",
                       playback->demo->path.text, found.tick);
    }
    return true;
}

rp_status rp_cli_replay(rp_cli *cli, rp_channels channels, rp_tick_visitor *visit, void *context,
                        rp_error *error) {
    rp_demo *demo = rp_cli_open_demo(cli, 0, error);
    uint32_t first = 0;
    uint32_t last = 0;
    rp_playback *playback = NULL;
    if (demo != NULL && rp_cli_tick_range(cli, demo, &first, &last, error)) {
        rp_start_params params = demo->head.params;
        if (rp_given(&cli->request, RP_OPTION_COSMETIC_SEED)) {
            params.cosmetic_seed = cli->request.number[RP_OPTION_COSMETIC_SEED];
        }
        playback = rp_playback_new(demo, &params, error);
    }
    bool going = playback != NULL;
    bool strayed = false;
    for (uint32_t tick = 0; going && tick <= last; tick++) {
        going = rp_playback_advance(playback, tick, error);
        if (going && tick >= first) {
            const rp_hashes hashes = rp_channels_hash(playback->session, demo->view, channels);
            going = visit(cli, context, playback, &hashes, error);
        }
        going = going && (strayed || warn_if_strayed(cli, playback, &strayed, error));
    }
    rp_playback_free(playback);
    rp_demo_close(demo);
    return rp_status_of(going, error);
}
