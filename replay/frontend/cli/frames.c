#include "cli/replaying.h"
#include "report/output.h"
#include "review/stream.h"

typedef struct printer {
    rp_image last;
    rp_buffer bytes;
} printer;

static bool print_tick(const rp_cli *cli, void *context, rp_playback *playback,
                       const rp_hashes *hashes, rp_error *error) {
    (void)cli;
    printer *printing = context;
    printing->bytes.size = 0;
    rp_stream_add(&printing->last, playback->session, hashes->of[RP_CHANNEL_FRAME],
                  &printing->bytes);
    return rp_deliver("-", rp_span_of(&printing->bytes), error);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    if (rp_is_terminal(stdout)) {
        rp_error_set(error, RP_USAGE, "frames prints binary data; send it to a file or a pipe");
        return RP_USAGE;
    }
    printer printing = {{0}};
    const rp_status status =
        rp_cli_replay(cli, RP_FRAME_BIT | RP_SOUND_BIT, print_tick, &printing, error);
    rp_image_free(&printing.last);
    rp_buffer_free(&printing.bytes);
    return status;
}

const rp_command rp_frames_command = {
    .name = "frames",
    .usage = "DEMO",
    .options = RP_WITH(FROM) | RP_WITH(TO),
    .summary = "Print re-simulated frames and sounds, for another build to read",
    .details = "This is what 'verify --reference' asks of the older build.",
    .example = "out/0001 --from 100 --to 110 > ticks.bin",
    .run = run,
};
