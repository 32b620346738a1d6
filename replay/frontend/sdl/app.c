#include "sdl/app.h"

#include "cli/console.h"
#include "sdl/bindings.h"

/* The window stands still while a game hangs, so it waits less long than a batch job would. */
enum { TIMEOUT_SECONDS = 3 };

int32_t rp_app_language_setting(const rp_app *app) {
    const rp_runtime *runtime = app->cli->runtime;
    const int32_t found = rp_names_find(runtime->setting_names, RP_LANGUAGE_SETTING);
    return found >= 0 && runtime->game.settings[found].kind == RP_SETTING_CHOICE ? found : -1;
}

uint32_t rp_app_language(const rp_app *app) {
    const int32_t setting = rp_app_language_setting(app);
    return setting >= 0 ? (uint32_t)app->options.settings[setting] : 0;
}

rp_path rp_app_shown(const rp_app *app, const char *message) {
    return rp_tr_message(rp_corpus_shown(&app->cli->corpus, message).text);
}

void rp_app_follow_language(const rp_app *app) {
    const int32_t setting = rp_app_language_setting(app);
    const rp_setting *settings = app->cli->runtime->game.settings;
    rp_wording_choose(setting >= 0 ? settings[setting].choices[app->options.settings[setting]]
                                   : "");
}

/* The first of the desktop's languages that the game has. */
static void take_desktop_language(rp_app *app) {
    const int32_t setting = rp_app_language_setting(app);
    SDL_Locale *locales = setting >= 0 ? SDL_GetPreferredLocales() : NULL;
    for (const SDL_Locale *locale = locales; locale != NULL && locale->language != NULL; locale++) {
        const int32_t choice =
            rp_names_find(app->cli->runtime->game.settings[setting].choices, locale->language);
        if (choice >= 0) {
            app->options.settings[setting] = choice;
            break;
        }
    }
    SDL_free(locales);
}

static void load_options(rp_app *app) {
    rp_strings problems = {0};
    app->options_file = rp_path_join(app->profile.text, RP_OPTIONS_FILE);
    rp_options_load(&app->options, app->cli->runtime, app->options_file.text, rp_bindings_valid,
                    &problems);
    if (!rp_exists(app->options_file.text)) {
        take_desktop_language(app);
    }
    rp_app_follow_language(app);
    for (size_t i = 0; i < problems.count; i++) {
        rp_say_warning(app->cli, "%s", problems.items[i]);
    }
    if (problems.count > 0) {
        const rp_word more = rp_word_format(rp_tr(" (and %zu more)"), problems.count - 1);
        rp_error news;
        rp_error_set(&news, RP_BAD_INPUT, "%s%s", rp_app_shown(app, problems.items[0]).text,
                     problems.count > 1 ? more.text : "");
        rp_toast_show(&app->toast, &news);
    }
    rp_strings_free(&problems);
}

/* The folder of --profile, or else SDL's for this game's preferences. */
static rp_path place_profile(const rp_cli *cli) {
    if (rp_given(&cli->request, RP_OPTION_PROFILE)) {
        return rp_path_of(cli->request.text[RP_OPTION_PROFILE]);
    }
    const rp_game *game = &cli->runtime->game;
    char *preferred = rp_runtime_is_process(cli->runtime) ? SDL_GetPrefPath(game->id, game->title)
                                                          : SDL_GetPrefPath(NULL, game->id);
    if (preferred != NULL) {
        rp_path_use_slashes(preferred);
    }
    const rp_path place = preferred != NULL ? rp_path_of(preferred) : rp_folder_temporary_name();
    if (preferred == NULL) {
        rp_say_warning(cli, "there is no folder for the profile (%s), so it is %s", SDL_GetError(),
                       place.text);
    }
    SDL_free(preferred);
    return place;
}

rp_app *rp_app_open(rp_cli *cli, void (*open_dropped)(rp_app *app, const char *path),
                    rp_error *error) {
    rp_window *window = rp_window_open(&cli->runtime->game, error);
    if (window == NULL) {
        return NULL;
    }
    const bool has_timeout = rp_given(&cli->request, RP_OPTION_TIMEOUT);
    rp_app *app = rp_allocate(1, sizeof *app);
    app->cli = cli; /* one by one, since a whole rp_app is too large for the stack */
    app->window = window;
    app->speaker = rp_speaker_open(window->game);
    app->open_dropped = open_dropped;
    app->guard = (rp_guard){cli->runtime, has_timeout ? cli->workers.timeout : TIMEOUT_SECONDS};
    app->profile = app->last_folder = place_profile(cli);
    load_options(app);
    rp_window_choose_size(window, app->options.window_size);
    rp_window_set_full_screen(window, app->options.fullscreen);
    return app;
}

void rp_app_close(rp_app *app) {
    rp_chores_free(&app->chores);
    rp_speaker_close(&app->speaker);
    rp_window_close(app->window);
    rp_strings_free(&app->demos_in_use);
    free(app);
}

void rp_app_use_demo(rp_app *app, const char *path) {
    rp_strings_add(&app->demos_in_use, rp_path_absolute(path).text);
}

void rp_app_release_demo(rp_app *app, const char *path) {
    rp_strings *demos = &app->demos_in_use;
    const rp_path released = rp_path_absolute(path);
    for (size_t i = demos->count; i-- > 0;) {
        if (strcmp(demos->items[i], released.text) == 0) {
            free(demos->items[i]);
            demos->items[i] = demos->items[--demos->count];
            return;
        }
    }
}

void rp_app_pass_on(rp_app *app, const rp_error *news) {
    (news->status == RP_OK ? rp_say : rp_say_warning)(app->cli, "%s", news->message);
    rp_error shown;
    rp_error_set(&shown, news->status, "%s", rp_app_shown(app, news->message).text);
    rp_toast_show(&app->toast, &shown);
}

void rp_app_tell(rp_app *app, const char *format, ...) {
    rp_error news = {RP_OK};
    RP_PRINT_ARGUMENTS(news.message, sizeof news.message, format);
    rp_app_pass_on(app, &news);
}
