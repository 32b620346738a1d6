/* What every screen of the window shares. */
#pragma once

#include "cli/command.h"
#include "jobs/guard.h"
#include "sdl/chores.h"
#include "sdl/speaker.h"
#include "sdl/toast.h"
#include "sdl/window.h"
#include "viewer/options.h"

typedef struct rp_app {
    rp_cli *cli;
    rp_window *window;
    rp_speaker speaker;
    struct rp_screen *top;
    void (*open_dropped)(struct rp_app *app, const char *path);
    rp_toast toast;
    rp_chores chores;
    rp_guard guard;
    rp_path profile; /* the folder, which need not exist */
    rp_path options_file;
    rp_path last_folder; /* that a file was put in for the user, or else the profile */
    rp_options options;
    const char *recording;   /* the demo that live play is writing, or NULL */
    rp_strings demos_in_use; /* as rp_demo_list has them */
    bool game_crashed;       /* on a demo that was being watched */
    bool spectating;         /* the viewer shows the game's overlay for spectators */
} rp_app;

/* Opens the window, and applies the options in the profile. Fails if there is no display. */
rp_app *rp_app_open(rp_cli *cli, void (*open_dropped)(rp_app *app, const char *path),
                    rp_error *error);
void rp_app_close(rp_app *app);

/* Between these two a demo is not deleted. Windows would refuse that while its files are open. */
void rp_app_use_demo(rp_app *app, const char *path);
void rp_app_release_demo(rp_app *app, const char *path);

/* The index of the game's language setting, or -1 if it has none. */
int32_t rp_app_language_setting(const rp_app *app);

/* The choice of that setting in the options, or 0. */
uint32_t rp_app_language(const rp_app *app);

/* Makes the window's own screens speak the language of the options. */
void rp_app_follow_language(const rp_app *app);

/* A message from the layers below, as the player is to see it. */
rp_path rp_app_shown(const rp_app *app, const char *message);

/* Each says something in the window and on the terminal. */
void rp_app_tell(rp_app *app, const char *format, ...) RP_PRINTF(2);
void rp_app_pass_on(rp_app *app, const rp_error *news);
