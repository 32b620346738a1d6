#include "cli/console.h"
#include "demo/live.h"
#include "os/system.h"
#include "player/bindings.h"
#include "player/commands.h"
#include "player/welcome.h"

#include <stdlib.h>

#define MARK_KEY SDL_SCANCODE_F8

typedef struct player {
    rp_cli *cli;
    rp_window *window;
    rp_bindings bindings;
    rp_live *live;
    rp_pacer pacer;
    rp_toast toast;
    uint32_t given; /* one bit a setting that the command line fixed */
    int64_t today;
    uint32_t demos_told;
} player;

static int64_t today(void) {
    return strtoll(rp_local_time(rp_now(), "%Y%m%d").text, NULL, 10);
}

static bool follows_calendar(const player *playing, uint32_t setting) {
    return playing->cli->runtime->game.settings[setting].kind == RP_SETTING_DATE &&
           (playing->given >> setting & 1U) == 0;
}

/* What is polled now happened since the last poll, so it is queued as of then. */
static void gather_input(player *playing, uint64_t last_poll) {
    for (SDL_Event event; rp_window_poll(playing->window, &event);) {
        if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == MARK_KEY &&
            !event.key.repeat) {
            rp_pacer_queue(&playing->pacer, (rp_event){.kind = RP_EVENT_MARK}, last_poll);
        }
        rp_bindings_translate(&playing->bindings, playing->window, &event, &playing->pacer,
                              last_poll);
    }
    const int64_t date = today();
    for (uint32_t i = 0; date != playing->today && i < playing->cli->runtime->setting_count; i++) {
        if (follows_calendar(playing, i)) {
            rp_pacer_queue(&playing->pacer,
                           (rp_event){.kind = RP_EVENT_SET, .index = i, .value = date}, last_poll);
        }
    }
    playing->today = date;
}

/* Returns the worst of it. */
static rp_status pass_on_news(player *playing) {
    const rp_run *run = playing->live->run;
    if (playing->demos_told < run->demos && !run->unplaced) {
        rp_say(playing->cli, "recording %s", run->path.text);
    }
    playing->demos_told = run->demos;
    rp_status worst = RP_OK;
    for (rp_error news; rp_live_take_news(playing->live, &news);) {
        (news.status == RP_OK ? rp_say : rp_say_warning)(playing->cli, "%s", news.message);
        rp_toast_show(&playing->toast, &news);
        worst = rp_status_worse(worst, news.status);
    }
    return worst;
}

static bool run_due_ticks(player *playing, uint64_t now, rp_error *error) {
    rp_events events;
    while (!rp_run_has_quit(playing->live->run) && rp_pacer_take(&playing->pacer, now, &events)) {
        const uint64_t start = rp_microseconds();
        if (!rp_live_step(playing->live, &events, error)) {
            return false;
        }
        rp_pacer_ran(&playing->pacer, rp_microseconds() - start);
    }
    return true;
}

static void present(player *playing) {
    const rp_session *session = playing->live->run->session;
    const rp_game *game = playing->window->game;
    const bool captures = game->captures_mouse != NULL && game->captures_mouse(session->state);
    SDL_SetRelativeMouseMode(captures ? SDL_TRUE : SDL_FALSE);
    rp_toast_draw(&playing->toast, &playing->window->overlay);
    rp_window_present(playing->window, &session->frame);
}

static bool play_until_quit(player *playing, rp_error *error) {
    uint64_t last_poll = rp_microseconds();
    playing->pacer = rp_pacer_new(playing->window->game->tick_rate, last_poll);
    while (!playing->window->closed && !rp_run_has_quit(playing->live->run)) {
        const uint64_t due = rp_pacer_next_due(&playing->pacer);
        const uint64_t before = rp_microseconds();
        rp_sleep(due > before ? (uint32_t)(due - before) : 0);
        gather_input(playing, last_poll);
        last_poll = rp_microseconds();
        if (!run_due_ticks(playing, last_poll, error)) {
            return false;
        }
        pass_on_news(playing);
        present(playing);
    }
    return true;
}

static rp_status play(player *playing, const rp_opening *opening, rp_error *error) {
    rp_cli *cli = playing->cli;
    const bool scratch = !rp_given(&cli->request, RP_OPTION_PROFILE) &&
                         rp_input_opening(cli->runtime, opening).shortcuts_given != 0;
    const rp_path folder = scratch ? rp_folder_temporary_name() : rp_profile_place(cli);
    rp_profile *profile = rp_welcome(cli, playing->window, folder.text, &playing->toast, error);
    if (profile == NULL) {
        return error->status;
    }
    playing->live = rp_live_new(profile, opening);
    const bool played = play_until_quit(playing, error) && rp_live_quit(playing->live, error);
    const rp_status status = played ? pass_on_news(playing) : error->status;
    rp_pacer_free(&playing->pacer);
    rp_live_free(playing->live);
    rp_profile_close(profile);
    return status;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const rp_request *request = &cli->request;
    rp_opening opening = rp_opening_new(cli->runtime, rp_given(request, RP_OPTION_SEED)
                                                          ? request->number[RP_OPTION_SEED]
                                                          : rp_entropy());
    if (!rp_request_apply_settings(request, cli->runtime, &opening, error)) {
        return error->status;
    }
    player playing = {cli, rp_window_open(&cli->runtime->game, error), .given = opening.given,
                      .today = today()};
    if (playing.window == NULL) {
        return error->status;
    }
    for (uint32_t i = 0; i < cli->runtime->setting_count; i++) {
        opening.settings[i] = follows_calendar(&playing, i) ? playing.today : opening.settings[i];
    }
    const rp_status status = rp_bindings_load(&playing.bindings, cli->runtime, error)
                                 ? play(&playing, &opening, error)
                                 : error->status;
    rp_bindings_free(&playing.bindings);
    rp_window_close(playing.window);
    return status;
}

const rp_command rp_play_command = {
    .name = "play",
    .operands = "",
    .options = RP_WITH(PROFILE) | RP_WITH(SEED) | RP_WITH(SET),
    .summary = "Play in a window, recording into the profile's demos/ (the default command)",
    .details = "F8 marks a bug and zips the demo so far. F11 or Alt+Enter is full screen.\n"
               "With a shortcut among the settings and no --profile, the profile is a scratch one.",
    .example = "--seed 42",
    .needs_packs = true,
    .run = run,
};
