#include "cli/console.h"
#include "player/browser.h"
#include "player/commands.h"

#include <stdlib.h>

static const rp_cli *watching; /* for the exit handler, which takes no context */

/* A game that calls exit is the one failure that a guard cannot undo. */
static void explain_exit(void) {
    const rp_pulse *pulse = watching != NULL ? watching->runtime->pulse : NULL;
    if (pulse != NULL && pulse->calls % 2 == 1) {
        rp_error error;
        rp_fate_report(&(rp_fate){RP_FATE_CRASHED, {"it called exit"}, pulse->tick, true},
                       watching->runtime->game.tick_rate, &error);
        rp_say_error(watching, &error);
        rp_remove(watching->corpus.scratch.text);
        fflush(NULL);
        _Exit(RP_CRASHED);
    }
}

/* One demo that will not open is an error, and among several it is a gap that says why. */
static bool is_watchable(const rp_cli *cli, const rp_shelf *shelf, rp_error *error) {
    if (shelf->count > 1) {
        return true;
    }
    rp_demo *demo = rp_demo_open(cli->runtime, shelf->items[0].path, error);
    const bool watchable = demo != NULL && rp_demo_has_its_packs(demo, error);
    rp_demo_close(demo);
    return watchable;
}

static void watch_all(rp_app *app, rp_shelf *shelf) {
    rp_strings paths = {0};
    for (size_t i = shelf->count; i-- > 0;) {
        rp_strings_add(&paths, shelf->items[i].path);
    }
    shelf->guard = app->guard;
    rp_show_viewer(app, &paths);
    rp_strings_free(&paths);
    rp_show_shelf(app, shelf);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    rp_shelf *shelf = NULL;
    bool found = true;
    if (cli->request.operands.count > 0) {
        shelf = rp_shelf_of_path((rp_guard){cli->runtime}, &cli->corpus,
                                 cli->request.operands.items[0], error);
        found = shelf != NULL && is_watchable(cli, shelf, error);
    }
    rp_app *app = found ? rp_app_open(cli, error) : NULL;
    rp_status status = error->status;
    if (app != NULL) {
        watching = cli;
        atexit(explain_exit);
        if (shelf != NULL) {
            watch_all(app, shelf);
        } else {
            rp_show_browser(app);
        }
        watching = NULL;
        status = app->game_crashed ? RP_CRASHED : RP_OK;
        error->message[0] = '\0';
        rp_app_close(app);
    }
    rp_shelf_free(shelf);
    return status;
}

const rp_command rp_watch_command = {
    .name = "watch",
    .operands = "[PATH]",
    .most_operands = 1,
    .options = RP_WITH(PROFILE) | RP_WITH(TIMEOUT),
    .summary = "Watch demos in a window, or with no PATH browse the profile's",
    .details =
        "Space pauses, the arrows skip and set the speed, comma and full stop step one tick,\n"
        "and F1 lists every key. Here a tick hangs after 3 s, unless --timeout is given.",
    .example = "report.zip",
    .needs_packs = true,
    .packs_at_once = true,
    .run = run,
};
