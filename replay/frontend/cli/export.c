#include "cli/console.h"
#include "report/output.h"
#include "viewer/video.h"

enum { FRAMES_A_REPORT = 15 };

static void show_progress(const rp_video *video) {
    const uint32_t done = video->frames_done;
    const uint32_t total = video->last - video->first + 1;
    if (done % FRAMES_A_REPORT == 0) {
        rp_say_progress("exporting frame %u of %u (%u%%)", done, total,
                        (uint32_t)((uint64_t)done * 100 / total));
    }
}

static rp_status run(rp_cli *cli, rp_error *error) {
    rp_video video = {.path = cli->request.text[RP_OPTION_OUTPUT],
                      .scale = (uint32_t)cli->request.number[RP_OPTION_SCALE],
                      .guard = {cli->runtime, cli->workers.timeout}};
    cli->results = strcmp(video.path, "-") == 0 ? stderr : cli->results;
    rp_demo *demo =
        rp_video_check_path(video.path, error) &&
                rp_output_check(&cli->request.operands, video.path, RP_OUTPUT_VIDEO, error)
            ? rp_cli_open_demo(cli, 0, error)
            : NULL;
    const bool made = demo != NULL &&
                      rp_cli_tick_range(cli, demo, &video.first, &video.last, error) &&
                      rp_video_export(demo, &video, show_progress, error);
    if (video.strayed) {
        rp_say_warning(cli,
                       "%s: from tick %u this build's state is not the recorded one; run verify",
                       demo->path.text, video.strayed_tick);
    }
    if (made) {
        const uint32_t ticks = video.last - video.first + 1;
        rp_say(cli, "exported %u tick%s (%s) to %s", ticks, rp_plural(ticks),
               rp_word_clock(ticks, cli->runtime->game.tick_rate).text, video.path);
    }
    rp_demo_close(demo);
    return rp_status_of(made, error);
}

const rp_command rp_export_command = {
    .name = "export",
    .usage = "DEMO -o FILE",
    .options = RP_WITH(FROM) | RP_WITH(TO) | RP_WITH(SCALE),
    .required = RP_WITH(OUTPUT),
    .summary = "Make a video of a demo, with its sound",
    .details =
        "FILE ends in .mp4, .webm, .gif (silent) or .mkv (lossless); - is an .mkv on\n"
        "standard output. It needs the program ffmpeg, except for .wav, which is the sound alone.",
    .example = "out/0001 -o spin.mp4 --scale 2",
    .run = run,
};
