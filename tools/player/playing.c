#include "player/playing.h"

#include "cli/console.h"
#include "os/system.h"
#include "player/bindings.h"

#include <stdlib.h>

enum { BADGE_TOP = 26 };

typedef enum detour { NO_DETOUR, TO_REPLAYS, TO_OPTIONS, TO_DROPPED } detour;

typedef struct player {
    rp_app *app;
    rp_sitting sitting;
    rp_bindings bindings;
    rp_pacer pacer;
    rp_events events;
    int64_t today;
    uint32_t demos_told;
    detour wanted;
    rp_path dropped;
    bool left;
} player;

int64_t rp_today(void) {
    return strtoll(rp_local_time(rp_now(), "%Y%m%d").text, NULL, 10);
}

static void queue_setting(player *playing, uint32_t setting, int64_t value, uint64_t time) {
    rp_pacer_queue(&playing->pacer,
                   (rp_event){.kind = RP_EVENT_SET, .index = setting, .value = value}, time);
}

static void follow_calendar(player *playing, uint64_t time) {
    const rp_runtime *runtime = playing->app->cli->runtime;
    const int64_t date = rp_today();
    for (uint32_t i = 0; date != playing->today && i < runtime->setting_count; i++) {
        if (runtime->game.settings[i].kind == RP_SETTING_DATE &&
            (playing->sitting.fixed >> i & 1U) == 0) {
            queue_setting(playing, i, date, time);
        }
    }
    playing->today = date;
}

static void take_window_key(player *playing, SDL_Scancode key, uint64_t time) {
    if (key == RP_MARK_KEY) {
        rp_pacer_queue(&playing->pacer, (rp_event){.kind = RP_EVENT_MARK}, time);
    } else if (key == RP_REPLAYS_KEY || key == RP_OPTIONS_KEY) {
        playing->wanted = key == RP_REPLAYS_KEY ? TO_REPLAYS : TO_OPTIONS;
    }
}

/* What is polled now happened since the last poll, so it is queued as of then. */
static void gather_input(player *playing, uint64_t last_poll) {
    rp_window *window = playing->app->window;
    for (SDL_Event event; playing->wanted == NO_DETOUR && rp_window_poll(window, &event);) {
        if (event.type == SDL_KEYDOWN && !event.key.repeat) {
            take_window_key(playing, event.key.keysym.scancode, last_poll);
        } else if (event.type == SDL_DROPFILE) {
            playing->wanted = TO_DROPPED;
            playing->dropped = rp_path_of(event.drop.file);
            SDL_free(event.drop.file);
        }
        rp_bindings_translate(&playing->bindings, window, &event, &playing->pacer, last_poll);
    }
    follow_calendar(playing, last_poll);
}

/* Returns the worst of it. */
static rp_status pass_on_news(player *playing) {
    const rp_run *run = playing->sitting.live->run;
    if (playing->demos_told < run->demos && !run->unplaced) {
        rp_say(playing->app->cli, "recording %s", run->path.text);
    }
    playing->demos_told = run->demos;
    rp_status worst = RP_OK;
    for (rp_error news; rp_live_take_news(playing->sitting.live, &news);) {
        rp_app_pass_on(playing->app, &news);
        worst = rp_status_worse(worst, news.status);
    }
    return worst;
}

static bool run_tick(void *context, rp_error *error) {
    player *playing = context;
    if (!rp_live_step(playing->sitting.live, &playing->events, error)) {
        return false;
    }
    const rp_session *session = playing->sitting.live->run->session;
    for (uint32_t i = 0; i < session->cues.count; i++) {
        const uint32_t kind = session->cues.items[i].kind;
        playing->wanted = kind == RP_CUE_REPLAYS   ? TO_REPLAYS
                          : kind == RP_CUE_OPTIONS ? TO_OPTIONS
                                                   : playing->wanted;
    }
    rp_mixer_hear(&playing->app->speaker.mixer, &session->sound);
    return true;
}

static bool run_due_ticks(player *playing, uint64_t now, rp_error *error) {
    rp_app *app = playing->app;
    while (!rp_run_has_quit(playing->sitting.live->run) &&
           rp_pacer_take(&playing->pacer, now, &playing->events)) {
        const uint64_t start = rp_microseconds();
        if (!(playing->sitting.taken_over ? rp_guard_run(app->guard, run_tick, playing, error)
                                          : run_tick(playing, error))) {
            return false;
        }
        rp_pacer_ran(&playing->pacer, rp_microseconds() - start);
        rp_speaker_tick(&app->speaker, &playing->sitting.live->run->session->sound.samples,
                        app->options.volume);
    }
    return true;
}

/* Or it would pass for the player's own game, whose progress is kept. */
static void draw_takeover_badge(rp_overlay *overlay) {
    const char *label = rp_tr("Taken over. To end it:");
    const int32_t width = rp_label_width(label) + 5 * RP_GLYPH_WIDTH;
    rp_overlay_button(overlay,
                      (rp_box){RP_OVERLAY_WIDTH - width - 2, BADGE_TOP, width, RP_LINE_HEIGHT + 4},
                      "F9", label, RP_INK, false);
}

static void present(player *playing) {
    const rp_session *session = playing->sitting.live->run->session;
    const rp_game *game = playing->app->window->game;
    const bool captures = game->captures_mouse != NULL && game->captures_mouse(session->state);
    SDL_SetRelativeMouseMode(captures ? SDL_TRUE : SDL_FALSE);
    if (playing->sitting.taken_over) {
        draw_takeover_badge(&playing->app->window->overlay);
    }
    rp_app_present(playing->app, &session->frame);
}

/* No tick runs while another screen is open, and the game comes back with nothing held. */
static bool make_detour(player *playing, rp_error *error) {
    rp_app *app = playing->app;
    const rp_options before = app->options;
    const uint64_t start = rp_microseconds();
    const detour wanted = playing->wanted;
    playing->wanted = NO_DETOUR;
    rp_bindings_release_all(&playing->bindings, &playing->pacer, 0);
    SDL_SetRelativeMouseMode(SDL_FALSE);
    if (wanted == TO_OPTIONS) {
        rp_show_options(app);
    } else if (wanted == TO_DROPPED) {
        rp_show_dropped(app, playing->dropped.text);
    } else if (playing->sitting.taken_over) {
        playing->left = true;
    } else {
        rp_show_browser(app);
    }
    rp_pacer_ran(&playing->pacer, rp_microseconds() - start);
    for (uint32_t i = 0; i < app->cli->runtime->setting_count; i++) {
        if (app->options.settings[i] != before.settings[i]) {
            queue_setting(playing, i, app->options.settings[i], 0);
        }
    }
    rp_bindings_free(&playing->bindings);
    return rp_bindings_load(&playing->bindings, app->cli->runtime, &app->options, error);
}

/* The player who takes over is not holding what the recording was. */
static void let_go_of_recorded_input(player *playing) {
    const rp_session *session = playing->sitting.live->run->session;
    if (session == NULL) {
        return;
    }
    rp_input_restate(&session->input, &playing->events);
    for (uint32_t i = 0; i < playing->events.count; i++) {
        const rp_event held = playing->events.items[i];
        if (held.kind != RP_EVENT_POINT) {
            const rp_event_kind kind = held.kind == RP_EVENT_PRESS ? RP_EVENT_RELEASE : held.kind;
            rp_pacer_queue(&playing->pacer, (rp_event){.kind = kind, .index = held.index}, 0);
        }
    }
}

static bool play_until_quit(player *playing, rp_error *error) {
    rp_app *app = playing->app;
    uint64_t last_poll = rp_microseconds();
    playing->pacer = rp_pacer_new(app->window->game->tick_rate, last_poll);
    let_go_of_recorded_input(playing);
    while (!app->window->closed && !playing->left && !rp_run_has_quit(playing->sitting.live->run)) {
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
        if (playing->wanted != NO_DETOUR && !make_detour(playing, error)) {
            return false;
        }
    }
    return true;
}

rp_status rp_play_live(rp_app *app, rp_sitting sitting, rp_error *error) {
    player playing = {app, sitting, .today = rp_today()};
    const bool played =
        rp_bindings_load(&playing.bindings, app->cli->runtime, &app->options, error) &&
        play_until_quit(&playing, error) && rp_live_quit(sitting.live, error);
    SDL_SetRelativeMouseMode(SDL_FALSE);
    const rp_status status = played ? pass_on_news(&playing) : error->status;
    rp_pacer_free(&playing.pacer);
    rp_bindings_free(&playing.bindings);
    return status;
}
