/* Night Owl's bindings, from a virtual controller that is plugged in after the window opens. */
#include "rig/rig.h"
#include "sdl/key_caps.h"

static rp_window *window;
static rp_bindings bindings;
static SDL_Joystick *pad;

/* What the game would be given since the last look: "+confirm +jump", "turn=1024". */
static rp_word heard(void) {
    const rp_runtime *runtime = rig_runtime();
    rp_pacer pacer = rp_pacer_for(&runtime->game, 0);
    for (SDL_Event event; rp_window_poll(window, &event);) {
        rp_bindings_translate(&bindings, window, &event, &pacer, 0);
    }
    rp_word all = {""};
    for (size_t i = 0; i < pacer.waiting_count; i++) {
        const rp_event event = pacer.waiting[i].event;
        const rp_word word =
            event.kind == RP_EVENT_AXIS
                ? rp_word_format("%s=%d", runtime->axis_names[event.index], (int)event.value)
                : rp_word_format("%c%s", event.kind == RP_EVENT_PRESS ? '+' : '-',
                                 runtime->control_names[event.index]);
        RP_APPEND(all.text, "%s%s", i > 0 ? " " : "", word.text);
    }
    rp_pacer_free(&pacer);
    return all;
}

static rp_word button(SDL_GameControllerButton which, uint8_t state) {
    SDL_JoystickSetVirtualButton(pad, which, state);
    return heard();
}

static rp_word stick(SDL_GameControllerAxis which, int16_t level) {
    SDL_JoystickSetVirtualAxis(pad, which, level);
    return heard();
}

#define assert_heard(word, expected) assert_string_equal((word).text, expected)

static int plug_in(void **unused) {
    (void)unused;
    rp_error error;
    rp_options options;
    rp_options_default(&options, rig_runtime());
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window = rp_window_open(&rig_runtime()->game, &error);
    assert_non_null(window);
    assert_true(rp_bindings_load(&bindings, rig_runtime(), &options, &error));
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_heard(heard(), "");
    pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    assert_non_null(pad); /* the window has opened it */
    assert_heard(heard(), "");
    return 0;
}

static int close_window(void **unused) {
    (void)unused;
    rp_bindings_free(&bindings);
    rp_window_close(window);
    return 0;
}

TEST(a_button_presses_each_of_its_controls_and_turns_the_hints_to_the_controller) {
    assert_false(window->uses_pad);
    assert_heard(button(SDL_CONTROLLER_BUTTON_A, SDL_PRESSED), "+confirm +jump");
    assert_heard(button(SDL_CONTROLLER_BUTTON_A, SDL_RELEASED), "-confirm -jump");
    assert_true(window->uses_pad);
}

TEST(a_stick_neither_chatters_nor_lets_go_of_what_the_pad_holds) {
    assert_heard(stick(SDL_CONTROLLER_AXIS_LEFTX, -15000), "");
    assert_heard(stick(SDL_CONTROLLER_AXIS_LEFTX, -17000), "+left");
    assert_heard(stick(SDL_CONTROLLER_AXIS_LEFTX, -15000), "");
    assert_heard(button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED), "");
    assert_heard(stick(SDL_CONTROLLER_AXIS_LEFTX, 0), "");
    assert_heard(button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_RELEASED), "-left");
}

TEST(an_axis_has_a_dead_zone_and_steps) {
    assert_heard(stick(SDL_CONTROLLER_AXIS_RIGHTX, 5000), "");
    assert_heard(stick(SDL_CONTROLLER_AXIS_RIGHTX, 20500), "turn=20480");
    assert_heard(stick(SDL_CONTROLLER_AXIS_RIGHTX, 21000), "");
}

TEST(a_second_controller_does_not_undo_what_the_first_holds) {
    SDL_Joystick *first = pad;
    assert_heard(stick(SDL_CONTROLLER_AXIS_LEFTX, -30000), "+left");
    assert_heard(stick(SDL_CONTROLLER_AXIS_RIGHTX, 20500), "turn=20480");
    assert_heard(button(SDL_CONTROLLER_BUTTON_X, SDL_PRESSED), "+action");
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_heard(heard(), "");
    pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    assert_heard(stick(SDL_CONTROLLER_AXIS_LEFTX, 3000), "");
    assert_heard(stick(SDL_CONTROLLER_AXIS_RIGHTX, -3000), "");
    assert_heard(button(SDL_CONTROLLER_BUTTON_X, SDL_PRESSED), "");
    assert_heard(button(SDL_CONTROLLER_BUTTON_X, SDL_RELEASED), "");
    SDL_JoystickDetachVirtual(device);
    assert_heard(heard(), "");
    pad = first;
    assert_heard(button(SDL_CONTROLLER_BUTTON_X, SDL_RELEASED), "-action");
}

TEST(a_prompt_names_the_first_binding_of_the_device_in_use) {
    static const char *const cases[][3] = {
        {"F, pad:x", "F", "X"},          {"pad:leftshoulder, Left Shift, W", "Shift", "LB"},
        {"Keypad 5", "Num5", "—"},       {"mouse:wheelup", "Wheel↑", "—"},
        {"pad2:start", "—", "Start"},    {"", "—", "—"},
        {"Hash", "Hash", "—"},           {"Comma", ",", "—"},
        {"PrintScreen", "PrintScr", "—"}};
    for (size_t i = 0; i < 2 * RP_COUNT(cases); i++) {
        assert_string_equal(rp_label_of(rp_prompt_label(cases[i / 2][0], i % 2, true)).text,
                            cases[i / 2][1 + i % 2]);
    }
}

TEST(unplugging_lets_go) {
    assert_heard(button(SDL_CONTROLLER_BUTTON_X, SDL_PRESSED), "+action");
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    assert_heard(heard(), "-action");
}

#define PAD_TEST(name) cmocka_unit_test_setup_teardown(name, plug_in, close_window)

int main(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        PAD_TEST(a_button_presses_each_of_its_controls_and_turns_the_hints_to_the_controller),
        PAD_TEST(a_stick_neither_chatters_nor_lets_go_of_what_the_pad_holds),
        PAD_TEST(an_axis_has_a_dead_zone_and_steps),
        PAD_TEST(a_second_controller_does_not_undo_what_the_first_holds),
        PAD_TEST(a_prompt_names_the_first_binding_of_the_device_in_use),
        PAD_TEST(unplugging_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
