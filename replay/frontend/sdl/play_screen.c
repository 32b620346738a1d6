#include "cli/console.h"
#include "platform/platform.h"
#include "sdl/bindings.h"
#include "sdl/screens.h"

enum { BADGE_TOP = 26 };

typedef enum detour { NO_DETOUR, TO_REPLAYS, TO_OPTIONS } detour;

typedef struct player {
    rp_screen screen;
    rp_play play;
    rp_bindings bindings;
    rp_pacer pacer;
    rp_events events;
    int64_t today;
    uint32_t demos_told;
    detour wanted;
    uint64_t last_poll, covered_at;
    int64_t settings_before[RP_MAX_SETTINGS]; /* it was covered */
    rp_error error;
} player;

int64_t rp_today(void) {
    return strtoll(rp_local_time(rp_now(), "%Y%m%d").text, NULL, 10);
}

static void queue_setting(player *playing, uint32_t setting, int64_t value, uint64_t time) {
    rp_pacer_queue(&playing->pacer,
                   (rp_event){.kind = RP_EVENT_SET, .index = setting, .value = value}, time);
}

static void follow_calendar(player *playing, uint64_t time) {
    const rp_runtime *runtime = playing->screen.app->cli->runtime;
    const int64_t date = rp_today();
    for (uint32_t i = 0; date != playing->today && i < runtime->setting_count; i++) {
        if (runtime->game.settings[i].kind == RP_SETTING_DATE &&
            (playing->play.fixed >> i & 1U) == 0) {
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
static bool take_event(rp_screen *screen, const SDL_Event *event) {
    player *playing = (player *)screen;
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        take_window_key(playing, event->key.keysym.scancode, playing->last_poll);
    }
    rp_bindings_translate(&playing->bindings, screen->app->window, event, &playing->pacer,
                          playing->last_poll);
    screen->leaves_events = playing->wanted != NO_DETOUR;
    return true;
}

/* Returns the worst of it. */
static rp_status pass_on_news(player *playing) {
    const rp_run *run = playing->play.live->run;
    if (playing->demos_told < run->demos && !run->unplaced) {
        rp_say(playing->screen.app->cli, "recording %s", run->path.text);
    }
    playing->demos_told = run->demos;
    rp_status worst = RP_OK;
    for (rp_error news; rp_live_take_news(playing->play.live, &news);) {
        rp_app_pass_on(playing->screen.app, &news);
        worst = rp_status_worse(worst, news.status);
    }
    return worst;
}

static bool run_tick(void *context, rp_error *error) {
    player *playing = context;
    if (!rp_live_step(playing->play.live, &playing->events, error)) {
        return false;
    }
    const rp_session *session = playing->play.live->run->session;
    for (uint32_t i = 0; i < session->cues.count; i++) {
        const uint32_t kind = session->cues.items[i].kind;
        playing->wanted = kind == RP_CUE_REPLAYS   ? TO_REPLAYS
                          : kind == RP_CUE_OPTIONS ? TO_OPTIONS
                                                   : playing->wanted;
    }
    rp_mixer_hear(&playing->screen.app->speaker.mixer, &session->sound);
    return true;
}

static bool run_due_ticks(player *playing, uint64_t now, rp_error *error) {
    rp_app *app = playing->screen.app;
    while (!rp_run_has_quit(playing->play.live->run) &&
           rp_pacer_take(&playing->pacer, now, &playing->events)) {
        const uint64_t start = rp_microseconds();
        if (!(playing->play.taken_over ? rp_guard_run(app->guard, run_tick, playing, error)
                                       : run_tick(playing, error))) {
            return false;
        }
        rp_pacer_ran(&playing->pacer, rp_microseconds() - start);
        rp_speaker_tick(&app->speaker, &playing->play.live->run->session->sound.samples,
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

static const rp_image *draw(rp_screen *screen) {
    const player *playing = (const player *)screen;
    const rp_session *session = playing->play.live->run->session;
    if (playing->play.taken_over) {
        draw_takeover_badge(&playing->screen.app->window->overlay);
    }
    return session != NULL ? &session->frame : NULL;
}

/* No tick runs while another screen is open, and the game comes back with nothing held. */
static void cover(rp_screen *screen) {
    player *playing = (player *)screen;
    memcpy(playing->settings_before, screen->app->options.settings,
           sizeof playing->settings_before);
    playing->covered_at = rp_microseconds();
    rp_bindings_release_all(&playing->bindings, &playing->pacer, 0);
    rp_bindings_take_text(&playing->bindings, false);
    SDL_SetRelativeMouseMode(SDL_FALSE);
}

static void load_bindings(player *playing) {
    const rp_app *app = playing->screen.app;
    rp_bindings_free(&playing->bindings);
    playing->screen.closing =
        !rp_bindings_load(&playing->bindings, app->cli->runtime, &app->options, &playing->error);
}

static void uncover(rp_screen *screen) {
    player *playing = (player *)screen;
    const rp_app *app = screen->app;
    rp_pacer_ran(&playing->pacer, rp_microseconds() - playing->covered_at);
    for (uint32_t i = 0; i < app->cli->runtime->setting_count; i++) {
        if (app->options.settings[i] != playing->settings_before[i]) {
            queue_setting(playing, i, app->options.settings[i], 0);
        }
    }
    load_bindings(playing);
}

/* The player who takes over is not holding what the recording was. */
static void let_go_of_recorded_input(player *playing) {
    const rp_session *session = playing->play.live->run->session;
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

static uint64_t update(rp_screen *screen) {
    player *playing = (player *)screen;
    const rp_run *run = playing->play.live->run;
    follow_calendar(playing, playing->last_poll);
    playing->last_poll = rp_microseconds();
    rp_error error;
    if (!run_due_ticks(playing, playing->last_poll, &error)) {
        playing->error = error;
        screen->closing = true;
        return 0;
    }
    pass_on_news(playing);
    const detour wanted = playing->wanted;
    playing->wanted = NO_DETOUR;
    screen->stale = true;
    screen->closing = rp_run_has_quit(run) || (wanted == TO_REPLAYS && playing->play.taken_over);
    if (wanted != NO_DETOUR && !screen->closing) {
        (wanted == TO_OPTIONS ? rp_show_options : rp_show_browser)(screen->app);
    } else if (run->session != NULL) {
        SDL_SetRelativeMouseMode(rp_session_captures_mouse(run->session) ? SDL_TRUE : SDL_FALSE);
        rp_bindings_take_text(&playing->bindings, rp_session_takes_text(run->session));
    }
    return rp_pacer_next_due(&playing->pacer);
}

/* After a failure the demo stays unfinished. */
static void end_demo(rp_screen *screen) {
    player *playing = (player *)screen;
    if (playing->error.status == RP_OK && rp_live_quit(playing->play.live, &playing->error)) {
        playing->error = (rp_error){pass_on_news(playing)};
    }
    *playing->play.result = playing->error;
    SDL_SetRelativeMouseMode(SDL_FALSE);
    rp_bindings_take_text(&playing->bindings, false);
    rp_pacer_free(&playing->pacer);
    rp_bindings_free(&playing->bindings);
}

void rp_show_play(rp_app *app, rp_play play) {
    static const rp_screen_type type = {sizeof(player),   .event = take_event, .update = update,
                                        .draw = draw,     .cover = cover,      .uncover = uncover,
                                        .close = end_demo};
    player *playing = rp_screen_push(app, &type);
    playing->play = play;
    playing->today = rp_today();
    playing->last_poll = rp_microseconds();
    playing->pacer = rp_pacer_for(app->window->game, playing->last_poll);
    load_bindings(playing);
    let_go_of_recorded_input(playing);
}
