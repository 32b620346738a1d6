/* Several controllers, the wheel and typing, in a game with every control that it may have. */
#include "counter/counter.h"
#include "drivers/drivers.h"
#include "format/script_line.h"
#include "sdl/bindings.h"
#include "sdl/screens.h"
#include "typist/typist.h"

#include <string.h>

static rp_cli cli;
static rp_app *app;
static rp_bindings bindings;

static void open_app(const char *options, bool takes_wheel) {
    rp_error error;
    rp_game game = typist_game(false);
    game.takes_wheel = takes_wheel;
    cli = (rp_cli){"typist", "typist", rp_runtime_new(&game, &error),
                   .corpus = {counter_path("scratch")}, .results = tmpfile()};
    cli.request.text[RP_OPTION_PROFILE] = counter_folder.text;
    if (options != NULL) {
        counter_write("settings.ini", options);
    }
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    app = rp_app_open(&cli, rp_show_dropped, &error);
    assert_non_null(app);
    assert_string_equal(app->toast.news.message, "");
    assert_true(rp_bindings_load(&bindings, cli.runtime, &app->options, &error));
}

static int close_app(void **unused) {
    rp_bindings_free(&bindings);
    rp_app_close(app);
    rp_corpus_free(&cli.corpus);
    rp_runtime_free(cli.runtime);
    fclose(cli.results);
    return counter_tear_down(unused);
}

/* The lines that the log would get, without their ticks, after `sent` if that is an event. */
static rp_path heard(SDL_Event sent) {
    rp_pacer pacer = rp_pacer_for(&(rp_game){.tick_rate = 60}, 0);
    rp_bindings_translate(&bindings, app->window, &sent, &pacer, 0);
    for (SDL_Event event; rp_window_poll(app->window, &event);) {
        rp_bindings_translate(&bindings, app->window, &event, &pacer, 0);
    }
    rp_path all = rp_path_of("");
    for (size_t i = 0; i < pacer.waiting_count; i++) {
        const rp_log_line line = rp_event_line(cli.runtime, 0, &pacer.waiting[i].event);
        if (pacer.waiting[i].event.kind != RP_EVENT_POINT) {
            RP_APPEND(all.text, "%.*s;", (int)strlen(line.text) - 3, line.text + 2);
        }
    }
    rp_pacer_free(&pacer);
    return all;
}

#define assert_heard(expected, ...)                                                                \
    assert_string_equal(heard((SDL_Event){__VA_ARGS__}).text, expected)

static SDL_Joystick *plug_in(void) {
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_heard("", 0);
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
}

TEST(each_controller_is_a_player_and_keeps_its_place) {
    open_app(NULL, true);
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    assert_heard("press two;", 0);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    assert_heard("press one;", 0);
    SDL_JoystickDetachVirtual(0);
    assert_heard("release one;", 0);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    assert_heard("axis axis_1 32767;", 0);
    SDL_JoystickSetVirtualButton(plug_in(), SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    assert_heard("press one;", 0);

    rp_word name;
    const SDL_Event pressed = {
        .cbutton = {SDL_CONTROLLERBUTTONDOWN, .which = SDL_JoystickInstanceID(second)}};
    assert_true(rp_binding_name(&pressed, &app->window->pads, false, &name));
    assert_string_equal(name.text, "pad2:a");
}

TEST(the_dead_zone_is_the_players_to_choose) {
    open_app("dead_zone = 75%\n[controls]\none = pad:lefty+\n", true);
    SDL_Joystick *pad = plug_in();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 24576);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 24576);
    assert_heard("", 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 24600);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 24600);
    assert_heard("axis axis_0 24576;press one;", 0);
}

TEST(the_wheel_and_the_side_buttons_are_bindings) {
    open_app(NULL, false);
    assert_heard("press up;release up;press up;release up;", .wheel = {SDL_MOUSEWHEEL, .y = 2});
    assert_heard("", .wheel = {SDL_MOUSEWHEEL, .x = 1});
    assert_heard("press side;", .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X1});
    assert_heard("", .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X2});
    assert_heard("", .button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_X1});
    assert_heard("release side;", .button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_X2});
}

TEST(the_wheel_and_text_are_events_for_a_game_that_takes_them) {
    open_app(NULL, true);
    assert_heard("wheel -1;press down;release down;", .wheel = {SDL_MOUSEWHEEL, .y = -1});
    assert_heard("", .text = {SDL_TEXTINPUT, .text = "a"});
    rp_bindings_take_text(&bindings, true);
    assert_true(SDL_IsTextInputActive());
    assert_heard("text \"я\";text \"!\";", .text = {SDL_TEXTINPUT, .text = "я\t!"});
    rp_bindings_take_text(&bindings, false);
    assert_false(SDL_IsTextInputActive());
}

static void press_keys(const char *names) {
    for (rp_word name; rp_bindings_next_name(&names, &name);) {
        SDL_PushEvent(
            &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_GetScancodeFromName(name.text)}}});
    }
}

static void assert_file_has(const char *text, bool has) {
    rp_buffer file = {0};
    assert_true(rp_file_load(counter_path("settings.ini").text, RP_LINKS_FOLLOWED, 1 << 16, "size",
                             &file, RP_UNTOLD));
    assert_int_equal(rp_span_contains(rp_span_of(&file), text), has);
    rp_buffer_free(&file);
}

TEST(a_row_among_hundreds_is_found_by_its_key_and_the_file_stays_short) {
    open_app(NULL, true);
    press_keys("F, Return, A, Q, Home, F, -, A, W, F, L, Return, K, End, Up, Return, Z, Escape");
    rp_show_options(app);
    rp_app_run(app);
    assert_file_has("\nkey_383 = Return,pad4:lefty-,Q\n", true);
    assert_file_has("\nminus = -,Semicolon,W\n", true);
    assert_file_has("\nlock = K\n", true);
    assert_file_has("\nkey_382 = Z\n", true);
    assert_file_has("\nkey_79 = \n", true);
    assert_file_has("key_80", false);
}

TEST(a_default_that_would_read_as_a_comment_survives_a_new_file) {
    open_app(NULL, true);
    press_keys("F, L, Return, K, Escape");
    rp_show_options(app);
    rp_app_run(app);
    rp_strings problems = {0};
    rp_options_load(&app->options, cli.runtime, app->options_file.text, rp_bindings_valid,
                    &problems);
    assert_int_equal(problems.count, 0);
    assert_string_equal(app->options.controls[TYPIST_LOCK].text, "K");
    assert_string_equal(app->options.controls[TYPIST_MINUS].text, "-, ;");
}

#define DEVICE_TEST(name) cmocka_unit_test_setup_teardown(name, counter_set_up, close_app)

int main(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(each_controller_is_a_player_and_keeps_its_place),
        DEVICE_TEST(the_dead_zone_is_the_players_to_choose),
        DEVICE_TEST(the_wheel_and_the_side_buttons_are_bindings),
        DEVICE_TEST(the_wheel_and_text_are_events_for_a_game_that_takes_them),
        DEVICE_TEST(a_row_among_hundreds_is_found_by_its_key_and_the_file_stays_short),
        DEVICE_TEST(a_default_that_would_read_as_a_comment_survives_a_new_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
