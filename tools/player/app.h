/* What every screen of the window shares. */
#ifndef RP_PLAYER_APP_H
#define RP_PLAYER_APP_H

#include "cli/command.h"
#include "os/guard.h"
#include "player/dialog.h"
#include "player/speaker.h"
#include "watch/options.h"

typedef struct rp_app {
    rp_cli *cli;
    rp_window *window;
    rp_speaker speaker;
    rp_toast toast;
    rp_guard guard;
    rp_path profile; /* the folder, which need not exist */
    rp_path options_file;
    rp_options options;
    const char *recording; /* the demo that live play is writing, or NULL */
    bool game_crashed;     /* on a demo that was being watched */
} rp_app;

/* Opens the window, and applies the options in the profile. Fails if there is no display. */
rp_app *rp_app_open(rp_cli *cli, rp_error *error);
void rp_app_close(rp_app *app);

/* The index of the game's language setting, or -1 if it has none. */
int32_t rp_app_language_setting(const rp_app *app);

/* Makes the window's own screens speak the language of the options. */
void rp_app_follow_language(const rp_app *app);

/* Each says something in the window and on the terminal. */
void rp_app_tell(rp_app *app, const char *format, ...) RP_PRINTF(2);
void rp_app_pass_on(rp_app *app, const rp_error *news);

void rp_app_present(rp_app *app, const rp_image *frame);

/* The screens. Each runs until it is left or the window is closed. */
void rp_show_options(rp_app *app);
void rp_show_browser(rp_app *app);
void rp_show_viewer(rp_app *app, const rp_strings *demos);

/* Opens a demo in the viewer, and a folder or zip of several in the browser. */
void rp_show_dropped(rp_app *app, const char *path);

#endif
