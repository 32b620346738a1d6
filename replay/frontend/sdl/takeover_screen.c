/* From the question to the new demo in the browser. It shows only the picture behind its dialogs.
 */
#include "sdl/dialog.h"
#include "sdl/screens.h"
#include "viewer/takeover.h"

enum { TICKS_A_STEP = 10 };

typedef struct taking_over {
    rp_screen screen;
    const rp_timeline *timeline;
    rp_path scratch;
    rp_takeover *takeover;
    uint32_t ticks_done;
    bool played;
    rp_error result;
} taking_over;

static rp_progress catch_up(void *context, uint32_t *done, uint32_t *total, rp_error *error) {
    taking_over *taking = context;
    *total = taking->timeline->session->ticks;
    *done = taking->ticks_done = SDL_min(taking->ticks_done + TICKS_A_STEP, *total);
    if (!rp_takeover_advance(taking->takeover, *done, error)) {
        return RP_FAILED;
    }
    return *done == *total ? RP_ENDED : RP_GOT;
}

static void play_on(void *context, const rp_error *error) {
    taking_over *taking = context;
    taking->played = error == NULL;
    if (error == NULL) {
        rp_show_play(taking->screen.app,
                     (rp_play){taking->takeover->live, UINT32_MAX, true, &taking->result});
    } else {
        taking->result = *error;
    }
}

static void begin(rp_screen *screen, bool yes) {
    taking_over *taking = (taking_over *)screen;
    if (yes) {
        taking->takeover = rp_takeover_new(screen->app->guard, taking->timeline->current.demo,
                                           taking->scratch.text, &taking->result);
    }
    if (taking->takeover != NULL) {
        rp_dialog_work(screen->app, (rp_slow_work){rp_tr("Recording the new demo up to here"),
                                                   catch_up, play_on, taking});
    }
}

static const rp_image *draw(rp_screen *screen) {
    return &((const taking_over *)screen)->timeline->picture;
}

static void end(rp_screen *screen) {
    taking_over *taking = (taking_over *)screen;
    rp_app *app = screen->app;
    rp_takeover_free(taking->takeover);
    if (taking->result.status != RP_OK && taking->result.message[0] != '\0') {
        rp_app_pass_on(app, &taking->result);
    }
    rp_demo_list *made = taking->played ? rp_demo_list_of_path(app->guard, &app->cli->corpus,
                                                               taking->scratch.text, RP_UNTOLD)
                                        : NULL;
    if (made != NULL) {
        rp_show_demo_list(app, made);
    } else {
        rp_remove(taking->scratch.text);
    }
}

void rp_show_takeover(rp_app *app, const rp_timeline *timeline) {
    static const rp_screen_type type = {sizeof(taking_over), .draw = draw, .close = end};
    if (timeline->session == NULL || timeline->session->outcome == RP_QUIT) {
        rp_app_tell(app, "%s",
                    rp_tr("The game is not running on this tick. Take over from an earlier one."));
        return;
    }
    taking_over *taking = rp_screen_push(app, &type);
    taking->timeline = timeline;
    taking->scratch = rp_folder_temporary_name();
    taking->screen.closing = true; /* as soon as nothing covers it */

    const uint32_t tick = timeline->session->ticks - 1;
    const bool differs =
        timeline->reanchored && timeline->current.part->parts_at[RP_CHANNEL_STATE] <= tick;
    const rp_path text = rp_path_format(
        rp_tr("You play on from %s, into a new demo in a scratch profile. Your own save is not "
              "touched. F9 ends it.%s"),
        rp_word_clock(tick, app->window->game->tick_rate).text,
        differs ? rp_tr("\n\nThe new demo has only the inputs, without the re-anchoring, so the "
                        "game will not stand where you see it now.")
                : "");
    rp_dialog_ask(app, (rp_question){rp_tr("Take over?"), text.text, rp_tr("Play"),
                                     rp_tr("Go on watching"), begin});
}
