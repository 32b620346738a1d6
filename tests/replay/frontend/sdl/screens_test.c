/* What a test cannot send to a real window: a controller, and a dropped file. Events are queued
 * beforehand, and the screens take them in order. */
#include "counter/counter.h"
#include "format/zip.h"
#include "sdl/bindings.h"
#include "sdl/screens.h"

#include <string.h>

static rp_cli cli;
static rp_app *app;
static rp_path profile;
static char *said;
static size_t said_size;

static void open_app(counter_build build) {
    rp_error error;
    profile = counter_folder;
    cli =
        (rp_cli){"counter", "counter", counter_rebuild(build).runtime,
                 .corpus = {counter_path("scratch")}, .results = open_memstream(&said, &said_size)};
    cli.request.text[RP_OPTION_PROFILE] = profile.text;
    app = rp_app_open(&cli, rp_show_dropped, &error);
    assert_non_null(app);
}

static int close_app(void **unused) {
    rp_app_close(app);
    rp_corpus_free(&cli.corpus);
    fclose(cli.results);
    free(said);
    return counter_tear_down(unused);
}

static void record(const char *folder, const char *script) {
    rp_strings demos = counter_record(folder, script);
    rp_strings_free(&demos);
}

static void pad(const char *names) {
    for (rp_word name; rp_bindings_next_name(&names, &name);) {
        const uint8_t button = (uint8_t)SDL_GameControllerGetButtonFromString(name.text);
        SDL_PushEvent(&(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = button}});
        SDL_PushEvent(&(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = button}});
    }
}

static void lean(SDL_GameControllerAxis axis) {
    for (int32_t step = 0; step < 3; step++) {
        const int16_t value = (int16_t[]){25000, 30000, 0}[step];
        SDL_PushEvent(&(SDL_Event){
            .caxis = {SDL_CONTROLLERAXISMOTION, .axis = (uint8_t)axis, .value = value}});
    }
}

static void drop(const char *name) {
    char *path = NULL; /* the window frees it */
    assert_true(SDL_asprintf(&path, "%s", counter_path(name).text) > 0);
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = path}});
}

static void assert_said(const char *words) {
    fflush(cli.results);
    if (strstr(said, words) == NULL) {
        fail_msg("'%s' is not in '%s'", words, said);
    }
}

TEST(a_controller_keeps_declines_deletes_and_packs) {
    record("demos",
           "9 tap save\n15 tap peek\n19 tap save\n25 tap peek\n29 tap save\n35 tap peek\n39 end\n");
    open_app((counter_build){NO_FAULT});
    pad("y, dpdown, back, b");
    lean(SDL_CONTROLLER_AXIS_LEFTY);
    pad("back, a, leftstick, dpup, dpup, dpup, a, dpdown, leftshoulder, b"); /* the menu shows quiet
                                                                                ones */
    rp_show_browser(app);
    rp_app_run(app);
    assert_true(rp_exists(counter_path("demos/0004/kept").text));
    assert_true(rp_exists(counter_path("demos/0003").text));
    assert_false(rp_exists(counter_path("demos/0002").text));
    assert_true(rp_exists(counter_path("reports/0001.zip").text));
}

TEST(a_demo_is_deleted_only_once_no_viewer_has_it_open) {
    record("demos", "5 tap peek\n9 end\n");
    open_app((counter_build){NO_FAULT});
    rp_path demo = counter_path("demos/../demos/0001");
    rp_show_browser(app);
    rp_show_viewer(app, &(rp_strings){&(char *){demo.text}, 1}, RP_ON_A_TICK, 0);
    rp_show_browser(app);
    pad("back");
    rp_app_frame(app);
    rp_app_frame(app);
    assert_non_null(strstr(app->toast.news.message, "being watched"));
    pad("b, b, back, a, b");
    rp_app_run(app);
    assert_false(rp_exists(demo.text));
}

/* A quiet demo is listed while it is kept, and leaves the list when that is next arranged. */
TEST(the_demo_that_is_deleted_is_the_one_that_was_asked_about) {
    record("demos",
           "5 tap peek\n9 tap save\n15 tap peek\n19 tap save\n29 tap save\n35 tap peek\n39 end\n");
    assert_true(rp_file_store(counter_path("demos/0003/kept").text, (rp_span){0}, RP_UNTOLD));
    open_app((counter_build){NO_FAULT});
    pad("dpdown, y, back, a, b");
    rp_show_browser(app);
    rp_app_run(app);
    assert_true(rp_exists(counter_path("demos/0002").text));
    assert_false(rp_exists(counter_path("demos/0003").text));
}

/* It ends a takeover, and leaves every screen. */
static uint32_t press_replays_key(uint32_t interval, void *unused) {
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {RP_REPLAYS_KEY}}});
    return interval;
}

/* The new demo's log tells which tick the viewer stood on. */
TEST(a_controller_seeks_and_takes_over) {
    record("demos", "0 press add\n700 mark\n1999 end\n");
    open_app((counter_build){NO_FAULT});
    pad("a, a");
    lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    pad("dpright, dpright, dpleft, rightshoulder, rightshoulder, leftshoulder, back, a");
    const SDL_TimerID timer = SDL_AddTimer(20, press_replays_key, NULL);
    rp_show_browser(app);
    rp_app_run(app);
    SDL_RemoveTimer(timer);

    assert_said("branches/");
    char *path = strstr(said, "recording ") + strlen("recording ");
    path[strcspn(path, "\n")] = '\0';
    rp_error error;
    rp_buffer log = {0};
    assert_true(rp_file_load(rp_path_join(path, "inputs.txt").text, RP_LINKS_REFUSED, 4096, "size",
                             &log, &error));
    rp_buffer_add(&log, "", 1);
    assert_non_null(strstr((char *)log.bytes, "0 press add\n700 mark\n1002 release add\n"));
    rp_buffer_free(&log);
}

TEST(a_dropped_zip_opens_and_a_dropped_stranger_is_named) {
    rp_error error;
    rp_strings demos = counter_record("sent", "99 end\n");
    assert_true(rp_zip_write(counter_path("report.zip").text, &demos, (rp_zip_plan){0}, &error));
    rp_strings_free(&demos);
    open_app((counter_build){NO_FAULT});
    drop("report.zip");
    pad("b, b");
    drop("input.txt");
    pad("b");
    rp_show_browser(app);
    rp_app_run(app);
    assert_said("watching ");
    assert_said("report.zip");
    assert_non_null(strstr(app->toast.news.message, "input.txt"));
}

TEST(a_demo_that_crashes_the_game_leaves_the_window_working) {
    record("demos", "500 tap peek\n999 end\n");
    open_app((counter_build){CRASHES, 0});
    pad("a, y, leftstick, dpright, back, b, y, b");
    rp_show_browser(app);
    rp_app_run(app);
    assert_true(app->game_crashed);
    assert_true(rp_exists(counter_path("demos/0001/kept").text));
}

TEST(a_controller_changes_options_and_rebinds) {
    open_app((counter_build){NO_FAULT});
    pad("dpleft, dpleft, dpdown, dpdown, a, dpdown, dpdown, dpdown, dpdown, a, y, dpdown, x, b, b");
    rp_show_options(app);
    rp_app_run(app);
    rp_strings problems = {0};
    rp_options saved;
    rp_options_load(&saved, cli.runtime, counter_path("settings.ini").text, rp_bindings_valid,
                    &problems);
    assert_true(problems.count == 0 && saved.numbers[RP_VOLUME] == 70 && saved.settings[0] == 1);
    assert_string_equal(saved.controls[COUNTER_ADD].text, "Right,pad:y");
    assert_string_equal(saved.controls[COUNTER_SAVE].text, "S,pad:b");
}

#define SCREEN_TEST(name) cmocka_unit_test_setup_teardown(name, counter_set_up, close_app)

int main(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("LANG", "C", 1);
    unsetenv("LANGUAGE");
    setenv("SDL_AUDIODRIVER", "none", 1);
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_controller_keeps_declines_deletes_and_packs),
        SCREEN_TEST(a_demo_is_deleted_only_once_no_viewer_has_it_open),
        SCREEN_TEST(the_demo_that_is_deleted_is_the_one_that_was_asked_about),
        SCREEN_TEST(a_controller_seeks_and_takes_over),
        SCREEN_TEST(a_dropped_zip_opens_and_a_dropped_stranger_is_named),
        SCREEN_TEST(a_demo_that_crashes_the_game_leaves_the_window_working),
        SCREEN_TEST(a_controller_changes_options_and_rebinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
