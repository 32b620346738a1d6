#include "rig/rig.h"

#include "coin/scene.h"

#include <math.h>

enum { BANK = 1000, STAKE = 50 };

static coin *table_of(const rig *bench) {
    return rig_scene(bench, "coin");
}

static rig *step_up(int64_t bank) {
    return rig_open((rig_setup){.scene = "coin", .seed = 1, .bank = bank});
}

/* Tosses or rides, and bends the coin in the air. */
static void launch(rig *bench, bool wins) {
    rig_tap(bench, CONTROL_CONFIRM);
    coin *table = table_of(bench);
    assert_int_equal(table->phase, COIN_TOSS);
    table->side = table->call ^ !wins;
}

static void play(rig *bench, bool wins) {
    launch(bench, wins);
    rig_run(bench, TOSS_TICKS + RESULT_DELAY);
    rig_draw(bench);
}

static void close_with(rig *bench, int64_t bank, uint32_t rounds) {
    rig_next_demo(bench);
    assert_int_equal(bench->world->wallet.bank, bank);
    assert_int_equal(bench->world->wallet.rounds, rounds);
    rig_close(bench);
}

TEST(the_coin_is_fair_and_has_no_memory) {
    const uint64_t tosses = short_or_long(1000000, 100000000);
    rp_random random = rp_random_seeded(1, 0);
    uint64_t heads = 0;
    uint64_t repeats = 0;
    coin_side last = COIN_HEADS;
    for (uint64_t i = 0; i < tosses; i++) {
        const coin_side side = coin_toss(&random);
        heads += side == COIN_HEADS;
        repeats += side == last;
        last = side;
    }
    const double four_deviations = 2 * sqrt((double)tosses);
    print_message("heads: %.3f%%\n", 100.0 * (double)heads / (double)tosses);
    assert_true(fabs((double)heads - (double)tosses / 2) < four_deviations);
    assert_true(fabs((double)repeats - (double)tosses / 2) < four_deviations);
}

TEST(a_right_call_pays_double_and_a_wrong_one_nothing) {
    rig *bench = step_up(100 * BANK);
    int64_t bank = 100 * BANK;
    bool seen[COIN_SIDES][COIN_SIDES] = {0};
    for (uint32_t round = 1; round <= 200; round++) {
        const coin_side call = round % 3 == 0 ? COIN_TAILS : COIN_HEADS;
        rig_tap(bench, call == COIN_TAILS ? CONTROL_RIGHT : CONTROL_LEFT);
        rig_tap(bench, CONTROL_CONFIRM);
        rig_tap(bench, call == COIN_TAILS ? CONTROL_LEFT : CONTROL_RIGHT);
        rig_tap(bench, CONTROL_MORE);
        assert_int_equal(bench->world->wallet.bank, bank - STAKE);
        rig_run(bench, TOSS_TICKS + RESULT_DELAY);
        const uint8_t side = table_of(bench)->side;
        bank += side == call ? STAKE : -STAKE;
        seen[call][side] = true;
        rig_tap(bench, CONTROL_ACTION);
        assert_int_equal(table_of(bench)->history[0], side);
        assert_int_equal(bench->world->wallet.bank, bank);
        assert_int_equal(bench->world->matches, round);
    }
    assert_true(seen[0][0] && seen[0][1] && seen[1][0] && seen[1][1]);
    close_with(bench, bank, 200);
}

TEST(riding_stakes_all_the_winnings_and_no_more) {
    rig *bench = step_up(BANK);
    play(bench, true);
    play(bench, true);
    assert_int_equal(bench->world->wallet.bank, 1150);
    rig_tap(bench, CONTROL_MORE);
    play(bench, false);
    assert_int_equal(bench->world->wallet.staked, 50 + 100 + 200);
    rig_tap(bench, CONTROL_CONFIRM);
    launch(bench, true);
    assert_int_equal(bench->world->wallet.at_stake, STAKE);
    close_with(bench, 900, 4);
}

TEST(a_run_stops_at_the_limit) {
    const int64_t banks[][2] = {{STAKE, 51200}, {MOST_MONEY, MOST_MONEY}};
    for (size_t i = 0; i < COUNT(banks); i++) {
        rig *bench = step_up(banks[i][0]);
        for (size_t win = 0; win < 10; win++) {
            play(bench, true);
        }
        rig_tap(bench, CONTROL_CONFIRM);
        assert_int_equal(table_of(bench)->phase, COIN_CALL);
        close_with(bench, banks[i][1], 10);
    }
}

TEST(contracts_hear_of_the_third_win_in_a_row) {
    rig *bench = step_up(BANK);
    for (uint32_t toss = 1; toss <= 5; toss++) {
        launch(bench, toss < 5);
        rig_run(bench, TOSS_TICKS - 1);
        stage on = {.input = &(rp_input){0},
                    .cues = &(rp_cues){.count = 0},
                    .wallet = &bench->world->wallet};
        coin_scene.tick(table_of(bench), &on);
        assert_int_equal(on.match.feats,
                         FEAT_PLAYED | (toss < 5 ? FEAT_WON : 0) | (toss == 3 ? FEAT_SPECIAL : 0));
        rig_run(bench, RESULT_DELAY);
    }
    rig_close(bench);
}

TEST(a_hasty_press_lets_nothing_ride) {
    rig *bench = step_up(BANK);
    launch(bench, true);
    for (size_t tick = 0; tick < TOSS_TICKS + RESULT_DELAY / 2; tick++) {
        rig_tap(bench, CONTROL_CONFIRM);
    }
    close_with(bench, BANK + STAKE, 1);
}

TEST(the_mouse_calls_tosses_and_takes) {
    rig *bench = step_up(BANK);
    rig_click(bench, rect_centre(side_button(COIN_TAILS)));
    rig_click(bench, rect_centre(TOSS_BUTTON));
    table_of(bench)->side = COIN_TAILS;
    rig_run(bench, TOSS_TICKS + RESULT_DELAY);
    rig_click(bench, rect_centre(TAKE_BUTTON));
    assert_int_equal(table_of(bench)->phase, COIN_CALL);
    close_with(bench, BANK + STAKE, 1);
}

TEST(the_dialog_freezes_the_toss_and_continuing_pays) {
    rig *bench = step_up(BANK);
    launch(bench, true);
    rig_run(bench, TOSS_TICKS - 1);
    rig_tap(bench, CONTROL_CANCEL);
    rig_run(bench, 300);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_int_equal(bench->world->wallet.bank, BANK - STAKE);
    rig_run(bench, 1);
    close_with(bench, BANK + STAKE, 1);
}

TEST(leaving_or_closing_forfeits_a_toss_and_keeps_a_win) {
    for (uint32_t i = 0; i < 4; i++) {
        const bool in_the_air = i / 2 == 0;
        rig *bench = step_up(BANK);
        launch(bench, true);
        rig_run(bench, TOSS_TICKS - in_the_air);
        if (i % 2 == 0) {
            rig_tap(bench, CONTROL_CANCEL);
            if (in_the_air) {
                rig_tap(bench, CONTROL_RIGHT);
                rig_tap(bench, CONTROL_CONFIRM);
            }
            assert_string_not_equal(scene_names[bench->world->scene], "coin");
            assert_int_equal(bench->world->matches, 1);
        }
        close_with(bench, in_the_air ? BANK - STAKE : BANK + STAKE, 1);
    }
}

TEST(an_empty_bank_blocks_the_toss_with_a_message) {
    rig *bench = step_up(0);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_int_equal(table_of(bench)->phase, COIN_CALL);
    assert_int_equal(bench->world->chrome.notice, NOTICE_BANK_SHORT);
    close_with(bench, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_coin_is_fair_and_has_no_memory),
        cmocka_unit_test(a_right_call_pays_double_and_a_wrong_one_nothing),
        cmocka_unit_test(riding_stakes_all_the_winnings_and_no_more),
        cmocka_unit_test(a_run_stops_at_the_limit),
        cmocka_unit_test(contracts_hear_of_the_third_win_in_a_row),
        cmocka_unit_test(a_hasty_press_lets_nothing_ride),
        cmocka_unit_test(the_mouse_calls_tosses_and_takes),
        cmocka_unit_test(the_dialog_freezes_the_toss_and_continuing_pays),
        cmocka_unit_test(leaving_or_closing_forfeits_a_toss_and_keeps_a_win),
        cmocka_unit_test(an_empty_bank_blocks_the_toss_with_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
