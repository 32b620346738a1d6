/* Writing demos, and moving about in them. */
#include "benchmark/probes.h"
#include "playback/playback.h"
#include "record/live.h"
#include "record/produce.h"
#include "sim/random.h"

enum { SEEKS = 500 };

static void draw_nothing(const rp_frame *frame, const void *state, const void *effects,
                         const void *const *packs) {
    (void)frame, (void)state, (void)effects, (void)packs;
}

static bool play_live(const rp_profile *profile, const rp_demo *demo, rp_error *error) {
    rp_live *live = rp_live_new(profile, &demo->head.params);
    rp_log log;
    rp_events events;
    bool going = rp_log_open(&log, &demo->head, error);
    for (uint32_t tick = 0; going && tick < demo->ticks; tick++) {
        going = rp_log_read(&log, tick, &events, error) && rp_live_step(live, &events, error);
    }
    /* Live play goes on when it cannot record, and any news here is of that. */
    going = going && rp_live_quit(live, error) && !rp_live_take_news(live, error);
    rp_live_free(live);
    return going;
}

bool probe_recording(rp_runtime *runtime, char *const *operands, rp_error *error) {
    runtime->game.draw = draw_nothing;
    rp_demo *demo = rp_demo_open(runtime, operands[0], error);
    rp_profile *profile = demo != NULL ? rp_profile_open(runtime, operands[1], error) : NULL;
    const double start = microseconds_used();
    const bool timed =
        profile != NULL && rp_profile_load(profile, error) && play_live(profile, demo, error);
    if (timed) {
        printf("recording %f\n", (microseconds_used() - start) / demo->ticks);
    }
    rp_profile_close(profile);
    rp_demo_close(demo);
    return timed;
}

bool probe_seek(rp_runtime *runtime, char *const *operands, rp_error *error) {
    rp_demo *demo = rp_demo_open(runtime, operands[1], error);
    rp_playback *playback = demo != NULL ? rp_playback_new(demo, NULL, error) : NULL;
    rp_random dice = rp_random_named(1, "seeks");
    const double start = microseconds_used();
    bool timed = playback != NULL;
    for (uint32_t i = 0; timed && i < SEEKS; i++) {
        timed = rp_playback_seek(playback, rp_random_below(&dice, demo->ticks), error);
        rp_session_draw(playback->session);
    }
    printf("%s %f\n", operands[0], (microseconds_used() - start) / SEEKS);
    rp_playback_free(playback);
    rp_demo_close(demo);
    return timed;
}

bool record_undrawn(rp_runtime *runtime, char *const *operands, rp_error *error) {
    rp_file *file = rp_file_open(operands[0], RP_LINKS_FOLLOWED, error);
    rp_script script;
    rp_produced produced = {.demos = 0};
    const bool recorded =
        file != NULL && rp_script_open(&script, runtime, file, RP_SCRIPT, error) &&
        rp_folder_make(operands[1], error) &&
        rp_produce_from_script(&script,
                               (rp_run_plan){script.params, .undrawn = true, .folder = operands[1]},
                               &produced, error);
    rp_strings_free(&produced.paths);
    rp_file_close(file);
    return recorded;
}
