#include "hall/scene.h"
#include "rig/tale.h"
#include "rig/travel.h"

#include <string.h>

enum { DESK = 'E', BED = 'B', VESPER = '1', BRANDT = '2', RICH = 10000000 };

static void use_at_home(rig *bench, uint8_t mark) {
    travel_at_home(bench, mark);
    rig_tap(bench, CONTROL_ACTION);
}

static void use_in_hall(rig *bench, uint8_t mark) {
    travel_in_hall(bench, mark);
    rig_tap(bench, CONTROL_ACTION);
}

static void sit_at(rig *bench, scene_id table) {
    use_in_hall(bench, (uint8_t)scenes[table]->station.mark);
}

TEST(each_night_needs_both_the_libraries_and_the_tables) {
    for (size_t each = 1; each <= LAST_NIGHT; each++) {
        bool steals = false, plays = false;
        for (const aim *goal = nights[each].aims;
             goal < nights[each].aims + MOST_AIMS && goal->needed > 0; goal++) {
            steals |= goal->deed <= DEED_LEDGER;
            plays |= goal->deed == DEED_WIN;
            assert_true(goal == nights[each].aims || goal->step >= goal[-1].step);
            assert_true(goal->deed != DEED_PURCHASE ||
                        listings[__builtin_ctz(goal->among)].first_night <= each);
        }
        assert_true(steals && plays);
    }
}

TEST(money_buys_neither_a_night_nor_what_a_later_one_sells) {
    rig *bench = rig_open_night(NIGHT_BEFORE, 0, RICH);
    use_at_home(bench, DESK);
    assert_true(rig_holds(bench, "moment story.night == 1"));
    rig_tap(bench, CONTROL_RIGHT);
    for (int32_t row = 0; row < 2 * FIRST_FURNITURE; row++) {
        rig_tap(bench, CONTROL_CONFIRM);
        rig_tap(bench, CONTROL_DOWN);
    }
    assert_int_equal(bench->world->wallet.bank, RICH - 800); /* one picklock */
    rig_tap(bench, CONTROL_CANCEL);
    use_at_home(bench, BED);
    assert_int_equal(rig_run(bench, 200), RP_SAVED);
    rig_next_demo(bench);
    assert_true(
        rig_holds(bench, "story.night == 1 and story.owned[0] == true and story.done[3] == 0"));
    rig_close(bench);
}

TEST(a_tool_that_was_bought_early_counts_when_its_aim_opens) {
    rig *bench = rig_open_night(1, 2, 1000);
    bench->world->story.owned[WARE_PICKLOCK] = true;
    sit_at(bench, SCENE_roulette);
    for (int32_t spin = 0; bench->world->story.done[2] < 2; spin++) {
        assert_true(spin < 10 && bench->world->story.done[3] == 0);
        rig_click(bench, (point){175, 267});
        rig_click(bench, (point){319, 267});
        rig_tap(bench, CONTROL_CONFIRM);
        rig_until(bench, "table.roulette.phase == result");
        rig_run(bench, 30);
        rig_tap(bench, CONTROL_CONFIRM);
    }
    assert_true(story_awaits(&bench->world->story, DEED_RARE_BOOK, 0));
    rig_close(bench);
}

TEST(the_stranger_collects_in_sleep_once_the_bank_has_the_sum) {
    for (int64_t bank = 1999; bank <= 2000; bank++) {
        rig *bench = rig_open_night(1, MOST_AIMS, bank);
        use_at_home(bench, BED);
        rig_run(bench, 200);
        assert_int_equal(bench->world->scene, bank == 2000 ? SCENE_stranger : SCENE_home);
        rig_next_demo(bench); /* closing the window on the dream neither loses nor repeats it */
        assert_int_equal(bench->world->story.night, bank == 2000 ? 2 : 1);
        assert_int_equal(bench->world->wallet.bank, bank == 2000 ? 0 : 1999);
        if (bench->world->scene == SCENE_title) {
            rig_tap(bench, CONTROL_CONFIRM);
        }
        rig_run(bench, 60);
        assert_int_equal(rig_holds(bench, "table.home.desk.section == story"), bank == 2000);
        rig_close(bench);
    }
}

static int64_t largest_stake_at(rig *bench, scene_id table) {
    sit_at(bench, table);
    for (int32_t i = 0; i < 12; i++) {
        rig_tap(bench, CONTROL_MORE);
    }
    for (int32_t i = 0; table == SCENE_roulette && i < 3; i++) {
        rig_click(bench, (point){175, 267});
    }
    rig_tap(bench, CONTROL_CONFIRM);
    const int64_t stake = bench->world->wallet.at_stake;
    rig_close(bench);
    return stake;
}

TEST(standing_sets_the_table_limits_and_a_shortcut_lifts_them) {
    static const scene_id tables[] = {SCENE_roulette, SCENE_blackjack, SCENE_slots,
                                      SCENE_clover,   SCENE_pyramid,   SCENE_coin};
    for (size_t i = 0; i < COUNT(tables); i++) {
        const bool adds_up = tables[i] == SCENE_roulette;
        assert_int_equal(largest_stake_at(rig_open_night(1, 0, RICH), tables[i]),
                         adds_up ? 200 : 100);
        assert_int_equal(largest_stake_at(rig_open_night(3, 0, RICH), tables[i]), 1000);
        assert_int_equal(largest_stake_at(rig_open_night(5, 0, RICH), tables[i]), 5000);
        assert_int_equal(largest_stake_at(rig_open((rig_setup){"hall", 1, RICH}), tables[i]),
                         adds_up ? 3000000 : 1000000);
    }
}

TEST(only_a_patron_plays_in_the_back_room) {
    static const scene_id tables[] = {SCENE_russian, SCENE_poker, SCENE_buckshot};
    for (size_t i = 0; i < 2 * COUNT(tables); i++) {
        rig *bench = rig_open_night(4, i % 2, RICH);
        sit_at(bench, tables[i / 2]);
        assert_int_equal(bench->world->scene, i % 2 == 1 ? tables[i / 2] : SCENE_hall);
        assert_int_equal(bench->world->chrome.notice,
                         i % 2 == 1 ? NOTICE_NONE : NOTICE_PATRONS_ONLY);
        rig_close(bench);
    }
}

/* Walking out of the last game is the quickest death. */
static int64_t bank_after_a_death(rig *bench) {
    sit_at(bench, SCENE_russian);
    while (!rig_holds(bench, "table.stranger.phase == deal")) {
        rig_tap(bench, CONTROL_CONFIRM);
    }
    rig_next_demo(bench);
    assert_true(
        rig_holds(bench, "table.home.visit.phase == coming_round and story.record.deaths == 1"));
    assert_true(story_awaits(&bench->world->story, DEED_LAST_GAME, 0));
    const int64_t bank = bench->world->wallet.bank;
    rig_close(bench);
    return bank;
}

TEST(a_death_costs_a_tenth_or_with_a_safe_a_twentieth) {
    rig *guarded = rig_open_night(5, 3, 4000);
    guarded->world->story.owned[WARE_SAFE] = true;
    assert_int_equal(bank_after_a_death(guarded), 3800);
    assert_int_equal(bank_after_a_death(rig_open_night(5, 3, 4000)), 3600);
    assert_int_equal(bank_after_a_death(rig_open_night(5, 3, 0)), 0);
}

TEST(a_regular_remembers_a_dropped_contract_and_says_so_once) {
    rig *bench = rig_open_night(2, 0, 0);
    use_in_hall(bench, VESPER);
    rig_tap(bench, CONTROL_CONFIRM);
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_RIGHT);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_true(rig_holds(bench, "moment contract.dropped"));
    rig_tap(bench, CONTROL_ACTION);
    assert_true(
        rig_holds(bench, "table.hall.talk.topic == gossip and table.hall.talk.gossip == let_down"));
    rig_tap(bench, CONTROL_CANCEL);
    rig_tap(bench, CONTROL_ACTION);
    assert_true(rig_holds(bench, "table.hall.talk.topic == tomorrow"));
    rig_close(bench);
}

TEST(no_contract_is_for_a_barred_table_and_each_night_brings_new_ones) {
    rig *bench = rig_open_night(2, MOST_AIMS, 4000);
    travel_in_hall(bench, BRANDT);
    const talk *word = &((const hall *)rig_scene(bench, "hall"))->talk;
    for (bench->world->luck = 1; bench->world->luck < 60; bench->world->luck++) {
        rig_tap(bench, CONTROL_ACTION);
        assert_int_equal(word->topic, TOPIC_OFFER);
        assert_null(strstr("russian poker buckshot", word->terms.scene));
        rig_tap(bench, CONTROL_CANCEL);
    }
    static const control takes_and_drops[] = {CONTROL_ACTION, CONTROL_CONFIRM, CONTROL_ACTION,
                                              CONTROL_RIGHT, CONTROL_CONFIRM};
    for (size_t i = 0; i < COUNT(takes_and_drops); i++) {
        rig_tap(bench, takes_and_drops[i]);
    }
    assert_true(rig_holds(bench, "moment contract.dropped"));
    use_at_home(bench, BED);
    rig_until(bench, "scene == stranger");
    rig_next_demo_in(bench, "hall");
    use_in_hall(bench, BRANDT);
    rig_tap(bench, CONTROL_CONFIRM); /* his reproach */
    assert_true(rig_holds(bench, "table.hall.talk.topic == offer"));
    rig_close(bench);
}

TEST(the_figures_add_up_to_the_bank) {
    rig *bench = rig_open((rig_setup){"coin", 5, 100000});
    rp_random dice = rp_random_seeded(1, 1);
    while (bench->world->wallet.rounds < 12) {
        rig_tap(bench, rp_random_below(&dice, 40) == 0 ? CONTROL_CONFIRM : CONTROL_LEFT);
    }
    const story_record *figures = &bench->world->story.record;
    assert_int_equal(figures->rounds, 12);
    assert_in_range(figures->wins, 1, 11);
    assert_int_equal(100000 + figures->won - figures->lost, bench->world->wallet.bank);
    assert_int_equal(figures->ticks, bench->session->ticks);
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_night_needs_both_the_libraries_and_the_tables),
        cmocka_unit_test(money_buys_neither_a_night_nor_what_a_later_one_sells),
        cmocka_unit_test(a_tool_that_was_bought_early_counts_when_its_aim_opens),
        cmocka_unit_test(the_stranger_collects_in_sleep_once_the_bank_has_the_sum),
        cmocka_unit_test(standing_sets_the_table_limits_and_a_shortcut_lifts_them),
        cmocka_unit_test(only_a_patron_plays_in_the_back_room),
        cmocka_unit_test(a_death_costs_a_tenth_or_with_a_safe_a_twentieth),
        cmocka_unit_test(a_regular_remembers_a_dropped_contract_and_says_so_once),
        cmocka_unit_test(no_contract_is_for_a_barred_table_and_each_night_brings_new_ones),
        cmocka_unit_test(the_figures_add_up_to_the_bank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
