/* The wallet: tickets, limits and its ledger. */
#include "scene/stage.h"
#include "support/check.h"

TEST(a_stake_is_charged_at_once_and_its_ticket_pays_once) {
    wallet purse = wallet_opened(1000, 4);
    ticket held;
    assert_true(wallet_stake(&purse, 300, &held));
    assert_int_equal(purse.bank, 700);
    ticket copy = held;
    assert_true(wallet_settle(&purse, &held, 600));
    assert_false(wallet_settle(&purse, &held, 600));
    assert_false(wallet_settle(&purse, &copy, 600));
    assert_int_equal(purse.bank, 1300);
    assert_int_equal(purse.rounds, 5);
}

TEST(an_old_or_blank_ticket_cannot_touch_a_later_round) {
    wallet purse = wallet_opened(1000, 0);
    ticket held;
    assert_true(wallet_stake(&purse, 100, &held));
    ticket old = held;
    assert_true(wallet_settle(&purse, &held, 0));
    assert_true(wallet_stake(&purse, 100, &held));
    assert_false(wallet_settle(&purse, &old, 500));
    assert_false(wallet_settle(&purse, &(ticket){0}, 500));
    assert_false(wallet_raise(&purse, old, 100));
    assert_int_equal(purse.bank, 800);
    assert_int_equal(purse.at_stake, 100);
}

TEST(a_refused_stake_or_raise_costs_nothing) {
    const int64_t refused[] = {INT64_MIN, -1, 0, 1001, INT64_MAX};
    wallet purse = wallet_opened(1000, 0);
    ticket held = {0};
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++) {
        assert_false(wallet_stake(&purse, refused[i], &held));
    }
    assert_int_equal(held.serial, 0);
    assert_true(wallet_stake(&purse, 400, &held));
    assert_false(wallet_stake(&purse, 100, &(ticket){0}));
    assert_false(wallet_raise(&purse, held, 601));
    assert_false(wallet_raise(&purse, held, -1));
    assert_true(wallet_raise(&purse, held, 600));
    assert_int_equal(purse.bank, 0);
    assert_int_equal(purse.at_stake, 1000);
}

TEST(money_and_counts_stop_at_their_limits) {
    wallet purse = wallet_opened(MOST_MONEY, UINT32_MAX);
    purse.last_serial = UINT32_MAX;
    ticket held;
    assert_true(wallet_stake(&purse, MOST_MONEY, &held));
    assert_int_not_equal(held.serial, 0);
    wallet_earn(&purse, 10);
    assert_false(wallet_raise(&purse, held, 1));
    assert_true(wallet_settle(&purse, &held, INT64_MAX));
    assert_int_equal(purse.bank, MOST_MONEY);
    assert_int_equal(purse.rounds, UINT32_MAX);
    wallet_earn(&purse, INT64_MIN);
    assert_int_equal(purse.bank, MOST_MONEY);
    assert_null(wallet_type.check(&purse));
}

TEST(the_ledger_follows_any_sequence_and_notices_money_from_nowhere) {
    rp_random dice = rp_random_seeded(1, 0);
    wallet purse = wallet_opened(1000, 0);
    ticket held = {0};
    int64_t bank = 1000;
    bool open = false;
    for (int32_t step = 0; step < 20000; step++) {
        const int64_t amount = rp_random_between(&dice, -100, 2000);
        const uint32_t action = rp_random_below(&dice, 3);
        if (action == 0) {
            assert_int_equal(wallet_settle(&purse, &held, amount), open);
            bank += open && amount > 0 ? amount : 0;
            open = false;
        } else {
            const bool allowed = open == (action == 2) && amount > 0 && amount <= bank;
            assert_int_equal(action == 2 ? wallet_raise(&purse, held, amount)
                                         : wallet_stake(&purse, amount, &held),
                             allowed);
            bank -= allowed ? amount : 0;
            open = open || allowed;
        }
        if (bank < 100) {
            wallet_earn(&purse, 3000);
            bank += 3000;
        }
        assert_int_equal(purse.bank, bank);
        assert_null(wallet_type.check(&purse));
    }
    purse.bank++;
    assert_non_null(wallet_type.check(&purse));
}

TEST(settling_reports_one_match_which_is_won_only_at_a_profit) {
    for (int64_t payout = 99; payout <= 101; payout++) {
        wallet purse = wallet_opened(1000, 0);
        rp_cues cues = {0};
        stage on = {.wallet = &purse, .cues = &cues};
        ticket held;
        assert_true(stage_stake(&on, 100, &held));
        stage_settle(&on, &held, payout, 0);
        assert_true(on.match.finished);
        assert_int_equal(on.match.feats, FEAT_PLAYED | (payout == 101 ? FEAT_WON : 0));
        on.match = (match){0};
        stage_settle(&on, &held, payout, 0);
        assert_false(on.match.finished);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stake_is_charged_at_once_and_its_ticket_pays_once),
        cmocka_unit_test(an_old_or_blank_ticket_cannot_touch_a_later_round),
        cmocka_unit_test(a_refused_stake_or_raise_costs_nothing),
        cmocka_unit_test(money_and_counts_stop_at_their_limits),
        cmocka_unit_test(the_ledger_follows_any_sequence_and_notices_money_from_nowhere),
        cmocka_unit_test(settling_reports_one_match_which_is_won_only_at_a_profit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
