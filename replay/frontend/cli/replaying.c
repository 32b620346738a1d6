#include "cli/replaying.h"

#include "cli/console.h"
#include "history/history.h"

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
    rp_warnings warnings = {0};
    rp_history history = {playback, .warnings = &warnings};
    bool going = playback != NULL;
    for (uint32_t tick = 0; going && tick <= last; tick++) {
        going = rp_playback_advance(playback, tick, error);
        if (going && tick >= first) {
            const rp_hashes hashes = rp_channels_hash(playback->session, demo->view, channels);
            going = visit(cli, context, playback, &hashes, error);
        }
        going = going && rp_history_compare(&history, error);
        rp_say_warnings(cli, demo->path.text, &warnings);
        warnings.count = 0;
    }
    rp_playback_free(playback);
    rp_demo_close(demo);
    return rp_status_of(going, error);
}
