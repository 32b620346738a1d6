/* What generated input is made of, for a game that has much to choose from. */
#include "drivers/drivers.h"
#include "search/input_generator.h"
#include "support/check.h"
#include "typist/typist.h"

enum { TICKS = 300000 };

typedef struct tally {
    uint32_t presses, rare_presses, characters, wide_characters, notches;
    uint32_t steered_ticks, most_axes_pushed;
} tally;

static void count_event(tally *seen, const rp_event *event) {
    seen->presses += event->kind == RP_EVENT_PRESS && event->index != TYPIST_POINTER;
    seen->rare_presses += event->kind == RP_EVENT_PRESS && event->index >= TYPIST_RARE;
    seen->notches += event->kind == RP_EVENT_WHEEL;
    if (event->kind == RP_EVENT_TEXT) {
        assert_true(rp_is_typable(event->value));
        seen->characters++;
        seen->wide_characters += event->value > 0xFFFF;
    }
}

static tally play(const rp_game *game) {
    static rp_events events;
    rp_runtime *runtime = rp_runtime_new(game, RP_UNTOLD);
    assert_non_null(runtime);
    rp_input_generator generator = rp_input_generator_new(runtime, 1, 0);
    rp_input input = {0};
    tally seen = {0};
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        rp_input_begin_tick(&input);
        rp_input_generator_play(&generator, &events);
        for (uint32_t i = 0; i < events.count; i++) {
            count_event(&seen, &events.items[i]);
            assert_true(rp_input_apply(&input, &events.items[i]));
        }
        uint32_t pushed = 0;
        for (uint32_t axis = 0; axis < RP_MAX_AXES; axis++) {
            pushed += input.axes[axis] != 0;
        }
        seen.steered_ticks += pushed > 0;
        seen.most_axes_pushed = pushed > seen.most_axes_pushed ? pushed : seen.most_axes_pushed;
    }
    rp_runtime_free(runtime);
    return seen;
}

/* Four controls in five are rare. */
TEST(rare_controls_are_seldom_pressed_and_many_axes_mostly_rest) {
    const rp_game game = typist_game(false);
    const tally seen = play(&game);
    assert_in_range(seen.rare_presses, seen.presses / 50, seen.presses / 6);
    assert_in_range(seen.steered_ticks, TICKS / 10, TICKS / 2);
    assert_int_equal(seen.most_axes_pushed, 2);
    assert_true(seen.wide_characters > 0 && seen.notches > 0);
}

TEST(text_and_the_wheel_are_only_for_a_game_that_takes_them) {
    rp_game game = typist_game(false);
    game.takes_text = NULL;
    game.takes_wheel = false;
    const tally seen = play(&game);
    assert_true(seen.presses > 0 && seen.characters == 0 && seen.notches == 0);
}

TEST(a_late_control_is_handed_back_as_it_was) {
    static rp_events events;
    const rp_game game = typist_game(false);
    rp_runtime *runtime = rp_runtime_new(&game, RP_UNTOLD);
    rp_input_generator generator = rp_input_generator_new(runtime, 1, 0);
    rp_input input = {0};
    rp_input_apply(&input, &(rp_event){RP_EVENT_PRESS, 300});
    rp_input_generator_take_over(&generator, &input);
    for (uint32_t tick = 0; tick <= 1000; tick++) {
        (tick < 1000 ? rp_input_generator_play : rp_input_generator_hand_back)(&generator, &events);
        for (uint32_t i = 0; i < events.count; i++) {
            rp_input_apply(&input, &events.items[i]);
        }
    }
    for (uint32_t control = 0; control < RP_MAX_CONTROLS; control++) {
        assert_int_equal(rp_held(&input, control), control == 300);
    }
    rp_runtime_free(runtime);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rare_controls_are_seldom_pressed_and_many_axes_mostly_rest),
        cmocka_unit_test(text_and_the_wheel_are_only_for_a_game_that_takes_them),
        cmocka_unit_test(a_late_control_is_handed_back_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
