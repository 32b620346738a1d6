#include "watch/takeover.h"
#include "player/browser.h"
#include "player/playing.h"

enum { TICKS_A_LOOK = 60 };

static bool is_wanted(rp_app *app, const rp_reel *reel) {
    const uint32_t tick = reel->session->ticks - 1;
    const bool differs = reel->reanchored && reel->deck.part->parts_at[RP_CHANNEL_STATE] <= tick;
    const rp_path text = rp_path_format(
        rp_tr("You play on from %s, into a new demo in a scratch profile. Your own save is not "
              "touched. F9 ends it.%s"),
        rp_word_clock(tick, app->window->game->tick_rate).text,
        differs ? rp_tr("\n\nThe new demo has only the inputs, without the re-anchoring, so the "
                        "game will not stand where you see it now.")
                : "");
    return rp_dialog_ask(app->window,
                         (rp_question){rp_tr("Take over?"), text.text, rp_tr("Play"),
                                       rp_tr("Go on watching"), .behind = &reel->picture});
}

static bool catch_up(rp_app *app, rp_takeover *takeover, const rp_reel *reel, rp_error *error) {
    const uint32_t ticks = reel->session->ticks;
    rp_meter meter = {app->window, rp_tr("Recording the new demo up to here"), &reel->picture};
    for (uint32_t done = 0; done < ticks;) {
        done = SDL_min(done + TICKS_A_LOOK, ticks);
        if (!rp_takeover_advance(takeover, done, error) ||
            !rp_meter_show(&meter, done, ticks, error)) {
            return false;
        }
    }
    return true;
}

void rp_take_over(rp_app *app, const rp_reel *reel) {
    if (reel->session == NULL || reel->session->outcome == RP_QUIT) {
        rp_app_tell(app, "%s",
                    rp_tr("The game is not running on this tick. Take over from an earlier one."));
        return;
    }
    if (!is_wanted(app, reel)) {
        return;
    }
    rp_error error = {RP_OK};
    const rp_path scratch = rp_folder_temporary_name();
    rp_takeover *takeover = rp_takeover_new(app->guard, reel->deck.demo, scratch.text, &error);
    const bool ready = takeover != NULL && catch_up(app, takeover, reel, &error);
    if (ready) {
        rp_play_live(app, (rp_sitting){takeover->live, UINT32_MAX, .taken_over = true}, &error);
    }
    rp_takeover_free(takeover);
    if (error.status != RP_OK) {
        rp_app_pass_on(app, &error);
    }
    rp_shelf *made =
        ready ? rp_shelf_of_path(app->guard, &app->cli->corpus, scratch.text, &error) : NULL;
    if (made != NULL) {
        rp_show_shelf(app, made);
    } else {
        rp_remove(scratch.text);
    }
    rp_shelf_free(made);
}
