/* Opening a profile in the window: a refused save, and progress that a crash cut short. */
#ifndef RP_PLAYER_WELCOME_H
#define RP_PLAYER_WELCOME_H

#include "cli/command.h"
#include "demo/profile.h"
#include "player/dialog.h"

/* The folder of --profile, or else SDL's for this game's preferences. */
rp_path rp_profile_place(const rp_cli *cli);

/* Gives a loaded profile, and may leave a message in `toast`. */
rp_profile *rp_welcome(rp_cli *cli, rp_window *window, const char *folder, rp_toast *toast,
                       rp_error *error);

#endif
