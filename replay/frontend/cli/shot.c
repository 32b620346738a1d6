#include "capture/png.h"
#include "cli/console.h"
#include "cli/replaying.h"
#include "report/output.h"

static bool save_frame(const rp_cli *cli, void *context, rp_playback *playback,
                       const rp_hashes *hashes, rp_error *error) {
    (void)context, (void)hashes;
    size_t size = 0;
    uint8_t *png = rp_png_encode(&playback->session->frame, &size);
    const bool saved = rp_deliver(cli->request.text[RP_OPTION_OUTPUT], (rp_span){png, size}, error);
    free(png);
    return saved;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    return rp_output_check(&cli->request.operands, cli->request.text[RP_OPTION_OUTPUT],
                           RP_OUTPUT_PICTURE, error)
               ? rp_cli_replay(cli, RP_FRAME_BIT, save_frame, NULL, error)
               : error->status;
}

const rp_command rp_shot_command = {
    .name = "shot",
    .usage = "DEMO --tick N -o FILE.png",
    .required = RP_WITH(TICK) | RP_WITH(OUTPUT),
    .summary = "Save the frame of one tick as a PNG",
    .details = "A FILE of - is standard output.",
    .example = "out/0001 --tick 120 -o frame.png",
    .run = run,
};
