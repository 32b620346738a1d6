#include "cli/replaying.h"

#include "cli/console.h"

static bool has_strayed(const rp_cli *cli, const rp_playback *playback, uint32_t tick) {
    if (!rp_playback_has_strayed(playback)) {
        return false;
    }
    rp_say_warning(cli, "%s: from tick %u this build's state is not the recorded one; run verify",
                   playback->demo->path.text, tick);
    return true;
}

rp_status rp_cli_replay(rp_cli *cli, rp_tick_visitor *visit, rp_error *error) {
    rp_demo *demo = rp_cli_open_demo(cli, 0, error);
    uint32_t first = 0;
    uint32_t last = 0;
    rp_playback *playback = NULL;
    if (demo != NULL && rp_cli_tick_range(cli, demo, &first, &last, error)) {
        rp_opening opening = demo->head.opening;
        if (rp_given(&cli->request, RP_OPTION_COSMETIC_SEED)) {
            opening.cosmetic_seed = cli->request.number[RP_OPTION_COSMETIC_SEED];
        }
        playback = rp_playback_new(demo, &opening, error);
    }
    bool going = playback != NULL;
    bool strayed = false;
    for (uint32_t tick = 0; going && tick <= last; tick++) {
        going = rp_playback_advance(playback, tick, error) &&
                (tick < first || visit(cli, playback, error));
        strayed = strayed || (going && has_strayed(cli, playback, tick));
    }
    rp_playback_free(playback);
    rp_demo_close(demo);
    return rp_status_of(going, error);
}
