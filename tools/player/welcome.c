#include "player/welcome.h"

#include "check/recovery.h"
#include "cli/console.h"

enum { REFUSAL_SECONDS = 8 };

rp_path rp_profile_place(const rp_cli *cli) {
    if (rp_given(&cli->request, RP_OPTION_PROFILE)) {
        return rp_path_of(cli->request.text[RP_OPTION_PROFILE]);
    }
    char *preferred = SDL_GetPrefPath(NULL, cli->runtime->game.id);
    const rp_path place = preferred != NULL ? rp_path_of(preferred) : rp_folder_temporary_name();
    if (preferred == NULL) {
        rp_say_warning(cli, "there is no folder for the profile (%s), so it is %s", SDL_GetError(),
                       place.text);
    }
    SDL_free(preferred);
    return place;
}

static bool load(const rp_cli *cli, rp_window *window, rp_profile *profile, rp_error *error) {
    if (rp_profile_load(profile, error)) {
        return true;
    }
    if (!rp_profile_has_previous(profile)) {
        return false;
    }
    rp_say_warning(cli, "%s", error->message);
    const rp_path text = rp_path_format(rp_tr("%s.\n\nGoing on from the previous save sets this "
                                              "one aside, unchanged, in the same folder."),
                                        error->message);
    if (rp_dialog_ask(window, (rp_question){rp_tr("The save cannot be loaded"), text.text,
                                            rp_tr("Use the previous save"), rp_tr("Quit")})) {
        return rp_profile_fall_back(profile, error);
    }
    window->closed = true;
    return false;
}

/* Returns whether progress was restored, after which there may be more. */
static bool offer_recovery(rp_cli *cli, rp_window *window, rp_profile *profile, rp_toast *toast) {
    rp_dialog_busy(window, rp_tr("Checking the last recording..."));
    const rp_recovery recovery = rp_recovery_find(cli->runtime, profile, rp_cli_patience(cli));
    if (recovery.demo.text[0] == '\0' || (recovery.finished && !recovery.possible)) {
        return false;
    }
    rp_error news;
    rp_error_set(&news, RP_UNFINISHED,
                 recovery.finished ? rp_tr("The last game did not reach the save. Its demo is %s")
                                   : rp_tr("The last game was cut short. Its demo is %s"),
                 recovery.demo.text);
    rp_say_warning(cli, "%s", news.message);
    if (!recovery.possible) {
        rp_text_append(news.message, sizeof news.message, rp_tr("\nIt cannot be restored: %s."),
                       recovery.obstacle.message);
        rp_toast_show(toast, &news);
        return false;
    }
    rp_text_append(news.message, sizeof news.message,
                   rp_tr("\n\nIt verifies, and holds %s of play that is not in your save."),
                   rp_word_clock(recovery.ticks, cli->runtime->game.tick_rate).text);
    if (!rp_dialog_ask(window, (rp_question){rp_tr("Restore the lost progress?"), news.message,
                                             rp_tr("Restore it"), rp_tr("Go on from the save")})) {
        return false;
    }
    rp_dialog_busy(window, rp_tr("Restoring..."));
    const bool restored =
        rp_recovery_apply(cli->runtime, profile, &recovery, rp_cli_patience(cli), &news);
    if (restored) {
        rp_error_set(&news, RP_OK, "%s", rp_tr("Your progress was restored."));
    } else {
        rp_say_warning(cli, "%s", news.message);
    }
    rp_toast_show(toast, &news);
    return restored;
}

rp_profile *rp_welcome(rp_cli *cli, rp_window *window, const char *folder, rp_toast *toast,
                       rp_error *error) {
    rp_profile *profile = rp_profile_open(cli->runtime, folder, error);
    if (profile == NULL || !load(cli, window, profile, error)) {
        /* Said at once, and then shown, for a player who has no terminal. */
        rp_say_error(cli, error);
        rp_dialog_ask(window, (rp_question){rp_tr("The game cannot start"), error->message, NULL,
                                            rp_tr("Quit"), REFUSAL_SECONDS});
        error->message[0] = '\0';
        rp_profile_close(profile);
        return NULL;
    }
    while (offer_recovery(cli, window, profile, toast)) {
    }
    return profile;
}
