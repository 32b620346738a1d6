/* The course of a paid round, on both slot machines. */
#include "onlooker.h"

#include "casino/cabinet.h"

enum { STAKE = 50, BANK = 5000, SEEDS = 40, LONG_WAIT = 20 * TICKS_A_SECOND };

static const char *const machines[] = {"slots", "clover"};

/* Trials take turns between the machines. */
enum { TRIALS = SEEDS * COUNT(machines) };

static rig *open_trial(uint32_t trial, int64_t bank) {
    return rig_open((rig_setup){machines[trial % COUNT(machines)], trial, bank});
}

/* Both machines' states begin with one. */
static const cabinet *play_of(const rig *bench, uint32_t trial) {
    return rig_scene(bench, machines[trial % COUNT(machines)]);
}

static rig *spinning(uint32_t trial) {
    rig *bench = open_trial(trial, BANK);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_int_equal(bench->world->wallet.bank, BANK - STAKE);
    rig_run(bench, trial);
    return bench;
}

static int64_t undisturbed_bank(uint32_t trial) {
    rig *bench = spinning(trial);
    rig_run(bench, LONG_WAIT);
    const int64_t bank = bench->world->wallet.bank;
    rig_close(bench);
    return bank;
}

static void assert_one_round(const rig *bench, int64_t bank) {
    assert_int_equal(bench->world->wallet.bank, bank);
    assert_int_equal(bench->world->wallet.staked, STAKE);
    assert_int_equal(bench->world->wallet.rounds, 1);
    assert_int_equal(bench->world->matches, 1);
}

TEST(the_trials_include_a_win_and_a_loss_on_each_machine) {
    bool won[COUNT(machines)] = {0};
    bool lost[COUNT(machines)] = {0};
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        const int64_t bank = undisturbed_bank(trial);
        won[trial % COUNT(machines)] |= bank > BANK;
        lost[trial % COUNT(machines)] |= bank < BANK;
    }
    assert_true(won[0] && won[1] && lost[0] && lost[1]);
}

TEST(hurrying_and_the_stake_keys_change_nothing_but_the_wait) {
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        rig *bench = spinning(trial);
        rig_tap(bench, CONTROL_MORE);
        rig_tap(bench, CONTROL_RIGHT);
        for (int32_t presses = 0; play_of(bench, trial)->phase == CABINET_SPIN; presses++) {
            assert_true(presses < TICKS_A_SECOND);
            rig_tap(bench, CONTROL_CONFIRM);
        }
        assert_int_equal(play_of(bench, trial)->chip, 0);
        assert_one_round(bench, undisturbed_bank(trial));
        rig_close(bench);
    }
}

TEST(the_dialog_freezes_a_spin_and_continuing_resumes_it) {
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        rig *bench = spinning(trial);
        static state_room before;
        before = bench->world->table;
        rig_tap(bench, CONTROL_CANCEL);
        rig_run(bench, CABINET_AT_REST);
        assert_int_equal(bench->world->chrome.overlay, OVERLAY_LEAVE);
        rig_tap(bench, CONTROL_CONFIRM);
        assert_memory_equal(&before, &bench->world->table, sizeof before);
        run_until_paid(bench);
        assert_one_round(bench, undisturbed_bank(trial));
        rig_close(bench);
    }
}

TEST(leaving_a_spin_forfeits_it_and_leaving_later_changes_nothing) {
    for (uint32_t i = 0; i < 2 * TRIALS; i++) {
        const uint32_t trial = i / 2;
        const bool waits = i % 2 == 1;
        rig *bench = spinning(trial);
        const uint8_t table = bench->world->scene;
        if (waits) {
            run_until_paid(bench);
            rig_tap(bench, CONTROL_CANCEL);
        } else {
            rig_tap(bench, CONTROL_CANCEL);
            rig_tap(bench, CONTROL_RIGHT);
            rig_tap(bench, CONTROL_CONFIRM);
        }
        assert_int_not_equal(bench->world->scene, table);
        assert_one_round(bench, waits ? undisturbed_bank(trial) : BANK - STAKE);
        rig_close(bench);
    }
}

TEST(closing_the_window_pays_a_spin_in_flight) {
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        rig *bench = spinning(trial);
        rig_next_demo(bench);
        assert_int_equal(bench->world->wallet.bank, undisturbed_bank(trial));
        assert_int_equal(bench->world->wallet.rounds, 1);
        rig_close(bench);
    }
}

TEST(a_bank_short_of_the_stake_blocks_a_spin_with_a_message) {
    for (uint32_t trial = 0; trial < 2 * COUNT(machines); trial++) {
        const int64_t bank = trial < COUNT(machines) ? 0 : STAKE - 1;
        rig *bench = open_trial(trial, bank);
        rig_tap(bench, CONTROL_CONFIRM);
        assert_int_equal(bench->world->chrome.notice, NOTICE_BANK_SHORT);
        assert_int_equal(play_of(bench, trial)->phase, CABINET_READY);
        assert_int_equal(bench->world->wallet.bank, bank);
        rig_close(bench);
    }
}

TEST(keys_and_mouse_choose_the_stake_and_start_a_spin) {
    const point plus_button = {140, 346};
    const point spin_button = {584, 346};
    for (uint32_t trial = 0; trial < COUNT(machines); trial++) {
        rig *bench = open_trial(trial, BANK);
        rig_tap(bench, CONTROL_MORE);
        rig_tap(bench, CONTROL_RIGHT);
        rig_click(bench, plus_button);
        assert_int_equal(play_of(bench, trial)->chip, 3);
        rig_tap(bench, CONTROL_LEFT);
        rig_click(bench, spin_button);
        assert_int_equal(bench->world->wallet.at_stake, 500);
        rig_close(bench);
    }
}

TEST(a_win_sounds_the_machines_own_fanfare_and_no_other) {
    uint32_t wins = 0;
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        rig *bench = spinning(trial);
        while (play_of(bench, trial)->phase == CABINET_SPIN) {
            rig_run(bench, 1);
        }
        const rp_cues *cues = &bench->session->cues;
        uint32_t heard = 0;
        for (uint32_t i = 0; i < cues->count; i++) {
            heard += rig_runtime()->game.sound(bench->world, &cues->items[i]) != NULL;
        }
        if (bench->world->wallet.bank > BANK) {
            assert_int_equal(heard, 1);
            wins++;
        }
        rig_close(bench);
    }
    assert_true(wins > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trials_include_a_win_and_a_loss_on_each_machine),
        cmocka_unit_test(a_win_sounds_the_machines_own_fanfare_and_no_other),
        cmocka_unit_test(hurrying_and_the_stake_keys_change_nothing_but_the_wait),
        cmocka_unit_test(the_dialog_freezes_a_spin_and_continuing_resumes_it),
        cmocka_unit_test(leaving_a_spin_forfeits_it_and_leaving_later_changes_nothing),
        cmocka_unit_test(closing_the_window_pays_a_spin_in_flight),
        cmocka_unit_test(a_bank_short_of_the_stake_blocks_a_spin_with_a_message),
        cmocka_unit_test(keys_and_mouse_choose_the_stake_and_start_a_spin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
