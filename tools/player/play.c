#include "os/system.h"
#include "player/commands.h"
#include "player/playing.h"
#include "player/welcome.h"

/* The command line comes first, then the calendar and the options. The options screen shows what
 * is in force. */
static void fill_in_settings(rp_app *app, rp_opening *opening) {
    const rp_runtime *runtime = app->cli->runtime;
    for (uint32_t i = 0; i < runtime->setting_count; i++) {
        if ((opening->given >> i & 1U) == 0) {
            opening->settings[i] = runtime->game.settings[i].kind == RP_SETTING_DATE
                                       ? rp_today()
                                       : app->options.settings[i];
        } else if (rp_setting_is_option(&runtime->game.settings[i])) {
            app->options.settings[i] = opening->settings[i];
        }
    }
    rp_app_follow_language(app);
}

static rp_status play(rp_app *app, const rp_opening *opening, rp_error *error) {
    rp_cli *cli = app->cli;
    const bool scratch = !rp_given(&cli->request, RP_OPTION_PROFILE) &&
                         rp_input_opening(cli->runtime, opening).shortcuts_given != 0;
    app->profile = scratch ? rp_folder_temporary_name() : app->profile;
    rp_profile *profile = rp_welcome(cli, app->window, app->profile.text, &app->toast, error);
    if (profile == NULL) {
        return error->status;
    }
    rp_live *live = rp_live_new(profile, opening);
    app->recording = live->run->path.text;
    const rp_status status = rp_play_live(app, (rp_sitting){live, opening->given}, error);
    rp_live_free(live);
    rp_profile_close(profile);
    return status;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const rp_request *request = &cli->request;
    rp_opening opening = rp_opening_new(cli->runtime, rp_given(request, RP_OPTION_SEED)
                                                          ? request->number[RP_OPTION_SEED]
                                                          : rp_entropy());
    rp_app *app = rp_request_apply_settings(request, cli->runtime, &opening, error)
                      ? rp_app_open(cli, error)
                      : NULL;
    if (app == NULL) {
        return error->status;
    }
    fill_in_settings(app, &opening);
    const rp_status status = play(app, &opening, error);
    rp_app_close(app);
    return status;
}

const rp_command rp_play_command = {
    .name = "play",
    .operands = "",
    .options = RP_WITH(PROFILE) | RP_WITH(SEED) | RP_WITH(SET),
    .summary = "Play in a window, recording into the profile's demos/ (the default command)",
    .details =
        "F8 marks a bug and zips the demo so far. F9 opens the replays and F10 the options.\n"
        "F11 or Alt+Enter is full screen.\n"
        "With a shortcut among the settings and no --profile, the profile is a scratch one.",
    .example = "--seed 42",
    .needs_packs = true,
    .packs_at_once = true,
    .run = run,
};
