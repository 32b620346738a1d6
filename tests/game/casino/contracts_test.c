#include "contracts/offers.h"
#include "hall/layout.h"
#include "hall/scene.h"
#include "rig/proof.h"
#include "rig/rig.h"
#include "sim/save.h"

#include <string.h>

enum { EVE = 20301231, NEW_YEAR = 20310101, DAYS = 300 };

static void set_date(rig *bench, uint32_t date) {
    rig_event(bench, (rp_event){.kind = RP_EVENT_SET, .index = SETTING_DATE, .value = date});
    rig_run(bench, 1);
}

static const talk *greet(rig *bench, regular who) {
    hall *room = rig_scene(bench, "hall");
    point cell;
    assert_true(plan_find(&hall_plan, (uint8_t)(MARK_FIRST_REGULAR + who), &cell));
    room->player.vantage = vantage_before(&hall_plan, cell);
    rig_run(bench, 1);
    rig_tap(bench, CONTROL_ACTION);
    rig_draw(bench);
    return &room->talk;
}

static journal stored(rig *bench) {
    journal book;
    rp_store_read(&bench->session->store, &journal_key, &book);
    return book;
}

static void store_contract(rig *bench, regular who, contract terms) {
    journal book = stored(bench);
    assert_true(journal_accept(&book, who, &terms));
    rp_store_write(&bench->session->store, &journal_key, &book);
}

TEST(a_contract_outlives_a_save_and_a_midnight_and_pays_once) {
    rig *bench = rig_open((rig_setup){"hall", 1, 1000});
    set_date(bench, EVE);
    const contract offer = greet(bench, REGULAR_VESPER)->terms;
    rig_tap(bench, CONTROL_CONFIRM);
    rig_next_demo_in(bench, "hall");
    set_date(bench, NEW_YEAR);
    assert_int_equal(greet(bench, REGULAR_VESPER)->topic, TOPIC_PROGRESS);
    rig_tap(bench, CONTROL_CONFIRM);
    for (int32_t i = 0; i < offer.needed + 2; i++) {
        journal_hear(&bench->session->store, offer.scene, offer.feats | FEAT_PLAYED);
    }
    rig_next_demo_in(bench, "hall");
    assert_int_equal(greet(bench, REGULAR_VESPER)->topic, TOPIC_REWARD);
    assert_true(offer.reward > 0);
    /* Quitting in mid-sentence neither loses the reward nor earns it again. */
    rig_next_demo_in(bench, "hall");
    const uint32_t dates[] = {NEW_YEAR, EVE, EVE - 1};
    for (size_t i = 0; i < COUNT(dates); i++) {
        set_date(bench, dates[i]);
        assert_int_equal(greet(bench, REGULAR_VESPER)->topic,
                         i == 0 ? TOPIC_OFFER : TOPIC_TOMORROW);
        rig_tap(bench, CONTROL_CANCEL);
        assert_int_equal(bench->world->wallet.bank, 1000 + offer.reward);
    }
    assert_int_equal(stored(bench).dealing_count, 1);
    assert_int_equal(stored(bench).dealings[0].date, NEW_YEAR);
    rig_close(bench);
}

TEST(a_spin_counts_once_even_if_the_window_closes_on_it) {
    rig *bench = rig_open((rig_setup){"roulette", 1, 1000});
    store_contract(bench, REGULAR_VESPER, (contract){EVE, "roulette", .needed = 9});
    store_contract(bench, REGULAR_QUILL, (contract){EVE, "library", .needed = 9});
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_CONFIRM);
    rig_run(bench, 1000);
    assert_int_equal(stored(bench).accounts[REGULAR_VESPER].latest.done, 1);
    rig_tap(bench, CONTROL_CONFIRM);
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_true(bench->world->wallet.at_stake > 0);
    rig_next_demo(bench);
    assert_int_equal(stored(bench).accounts[REGULAR_VESPER].latest.done, 2);
    assert_int_equal(stored(bench).accounts[REGULAR_QUILL].latest.done, 0);
    rig_close(bench);
}

static bool shows(rig *bench, const char *text) {
    proof_begin(&bench->session->frame, true);
    rp_session_draw(bench->session);
    return proof_shows(text);
}

/* With the journal's contracts, as anyone has them who has come from the hall. */
static rig *under_contract(contract first, contract second, const char *scene_name) {
    rig *bench = rig_open((rig_setup){"hall", 1, 1000});
    store_contract(bench, REGULAR_VESPER, first);
    store_contract(bench, REGULAR_QUILL, second);
    rig_next_demo_in(bench, scene_name);
    rig_run(bench, 1);
    return bench;
}

TEST(a_table_counts_its_own_contract_down_and_shows_no_other) {
    rig *bench = under_contract((contract){EVE, "slots", .needed = 2, .reward = 60},
                                (contract){EVE, "library", .needed = 2}, "slots");
    const char *const sentences[] = {"Give Slots 777 two spins", "Give Slots 777 one more spin",
                                     "Done! Madame Vesper owes you $60."};
    for (size_t i = 0; i < COUNT(sentences); i++) {
        assert_true(shows(bench, sentences[i]));
        rig_tap(bench, CONTROL_CONFIRM);
        rig_run(bench, 300);
    }
    rig_next_demo_in(bench, "library");
    rig_run(bench, 1);
    assert_true(shows(bench, "Bring two wanted books from the libraries"));
    rig_next_demo_in(bench, "hall");
    assert_int_equal(greet(bench, REGULAR_VESPER)->topic, TOPIC_REWARD);
    rig_next_demo_in(bench, "slots");
    rig_run(bench, 1);
    assert_false(shows(bench, "{}/2"));
    rig_close(bench);
}

TEST(two_contracts_at_one_table_take_turns) {
    rig *bench = under_contract((contract){EVE, "roulette", .needed = 3},
                                (contract){EVE, "roulette", .errand = 1, .needed = 1}, "roulette");
    assert_true(shows(bench, "Win three spins at roulette"));
    rig_run(bench, 300);
    assert_true(shows(bench, "Hit a number straight up at roulette"));
    rig_close(bench);
}

TEST(only_a_match_with_the_feats_counts_and_a_forfeit_never_does) {
    rig *bench = rig_open((rig_setup){"title", 1});
    store_contract(bench, REGULAR_VESPER, (contract){EVE, "dice", .needed = 9});
    store_contract(bench, REGULAR_BRANDT, (contract){EVE, "dice", .feats = FEAT_WON, .needed = 9});
    const uint8_t matches[] = {0, FEAT_PLAYED, FEAT_PLAYED | FEAT_SPECIAL, FEAT_PLAYED | FEAT_WON};
    for (size_t i = 0; i < COUNT(matches); i++) {
        journal_hear(&bench->session->store, "dice", matches[i]);
    }
    assert_int_equal(stored(bench).accounts[REGULAR_VESPER].latest.done, 3);
    assert_int_equal(stored(bench).accounts[REGULAR_BRANDT].latest.done, 1);
    rig_close(bench);
}

TEST(giving_up_pays_nothing_and_ends_the_day) {
    rig *bench = rig_open((rig_setup){"hall", 1, 1000, RUSSIAN});
    greet(bench, REGULAR_BRANDT);
    rig_tap(bench, CONTROL_CONFIRM);
    greet(bench, REGULAR_BRANDT);
    rig_tap(bench, CONTROL_RIGHT);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_int_equal(greet(bench, REGULAR_BRANDT)->topic, TOPIC_TOMORROW);
    assert_int_equal(bench->world->wallet.bank, 1000);
    assert_false(stored(bench).dealings[0].paid);
    rig_close(bench);
}

TEST(an_arrow_held_from_walking_up_never_gives_a_contract_up) {
    rig *bench = rig_open((rig_setup){"hall", 1, 1000});
    greet(bench, REGULAR_BRANDT);
    rig_tap(bench, CONTROL_CONFIRM);
    for (uint32_t ticks = 15; ticks < 30; ticks++) {
        rig_press(bench, CONTROL_UP);
        assert_int_equal(greet(bench, REGULAR_BRANDT)->topic, TOPIC_PROGRESS);
        rig_run(bench, ticks);
        rig_tap(bench, CONTROL_CONFIRM);
        rig_release(bench, CONTROL_UP);
        assert_true(stored(bench).accounts[REGULAR_BRANDT].open);
    }
    rig_close(bench);
}

TEST(however_the_clock_jumps_no_date_is_paid_twice) {
    rp_random dice = rp_random_seeded(1, 0);
    journal book = {0};
    uint32_t paid[DAYS] = {0};
    for (int32_t visit = 0; visit < 10 * DAYS; visit++) {
        const int32_t day = clamp(visit / 10 + rp_random_between(&dice, -20, 1), 1, DAYS - 1);
        journal_accept(&book, REGULAR_QUILL,
                       &(contract){(uint32_t)day, .needed = 1, .done = 1, .reward = 1});
        paid[day] += journal_close(&book, REGULAR_QUILL, (uint32_t)day);
        paid[day] += journal_close(&book, REGULAR_QUILL, (uint32_t)day);
        assert_true(paid[day] <= 1);
    }
    assert_true(book.accounts[REGULAR_QUILL].fulfilled > MOST_DEALINGS);
    assert_int_equal(book.dealing_count, MOST_DEALINGS);
    assert_true(book.dealings[0].date > book.dealings[MOST_DEALINGS - 1].date);
}

TEST(a_save_without_its_journal_opens_with_the_same_offers) {
    rig *bench = rig_open((rig_setup){"hall", 4, 777});
    const contract offer = greet(bench, REGULAR_VESPER)->terms;
    rig_tap(bench, CONTROL_CONFIRM);
    rig_next_demo(bench);
    const int32_t key = rp_names_find(rig_runtime()->key_names, "journal");
    assert_string_equal(stored_keys[key]->extension, "npc");
    rp_save_encode_absent(&bench->run->saves.files[key]);
    rig_next_demo_in(bench, "hall");
    const talk *word = greet(bench, REGULAR_VESPER);
    assert_int_equal(bench->world->wallet.bank, 777);
    assert_int_equal(word->topic, TOPIC_OFFER);
    assert_memory_equal(&word->terms, &offer, sizeof offer);
    rig_close(bench);
}

TEST(offers_vary_and_a_new_scene_changes_only_those_it_wins) {
    static const errand task = {.feats = FEAT_WON, .fewest = 2, .most = 5, .reward_each = 10};
    static const scene old = {"old", .station = {'A', FURNITURE_WHEEL_TABLE}, .errands = &task,
                              .errand_count = 1};
    static const scene added = {"new", .station = {'B', FURNITURE_WHEEL_TABLE}, .errands = &task,
                                .errand_count = 1};
    const scene *const listed[] = {&added, &old, NULL};
    uint32_t won = 0;
    uint32_t by_profile = 0;
    for (uint32_t day = 1; day <= DAYS; day++) {
        const contract before = contract_offered(&listed[1], 5, day, REGULAR_VESPER, 0);
        const contract after = contract_offered(listed, 5, day, REGULAR_VESPER, 0);
        assert_in_range(before.needed, 2, 5);
        assert_int_equal(before.reward, 10 * before.needed);
        won += strcmp(after.scene, "new") == 0;
        assert_true(strcmp(after.scene, "new") == 0 || memcmp(&before, &after, sizeof after) == 0);
        by_profile +=
            contract_offered(&listed[1], 7, day, REGULAR_VESPER, 0).needed != before.needed;
    }
    assert_in_range(won, DAYS / 3, DAYS * 2 / 3);
    assert_true(by_profile > DAYS / 2);
    assert_int_equal(contract_offered(listed, 5, 1, REGULAR_QUILL, 0).needed, 0);
}

TEST(each_scene_with_errands_is_on_offer_some_day) {
    for (const scene *const *place = scenes; *place != NULL; place++) {
        bool offered = (*place)->errand_count == 0;
        for (uint32_t i = 0; i < 300 && !offered; i++) {
            const contract offer = contract_offered(scenes, 1, i, (regular)(i % REGULAR_COUNT), 0);
            offered = strcmp(offer.scene, (*place)->name) == 0;
        }
        assert_true(offered);
    }
}

static void draw_everywhere(rig *bench, contract terms) {
    hall *room = rig_scene(bench, "hall");
    journal *book = &room->player.journal;
    book->dealing_count = MOST_DEALINGS;
    for (size_t i = 0; i < MOST_DEALINGS; i++) {
        const uint8_t who = (uint8_t)(i % REGULAR_COUNT);
        book->accounts[who] = (account){terms, true, UINT32_MAX};
        book->accounts[who].latest.done = who == 0 ? terms.needed : 0;
        book->dealings[i] = (dealing){who, EVE, i % 2 == 0, terms};
    }
    for (int32_t i = 0; i < 3; i++) {
        room->player.sheet = i == 0 ? SHEET_JOURNAL : SHEET_NONE;
        room->talk = (talk){i == 2 ? TOPIC_REWARD : TOPIC_NONE, .terms = terms};
        rig_draw(bench);
    }
}

TEST(every_errand_and_speech_fits_in_both_languages) {
    for (language tongue = ENGLISH; tongue < LANGUAGE_COUNT; tongue++) {
        rig *bench = rig_open((rig_setup){"hall", 1, MOST_MONEY, tongue});
        rig_run(bench, 1);
        for (size_t id = 0; id < SCENE_COUNT; id++) {
            assert_true(strlen(scenes[id]->name) < SCENE_NAME_ROOM);
            for (size_t i = 0; i < scenes[id]->errand_count; i++) {
                const errand *task = &scenes[id]->errands[i];
                assert_in_range(task->fewest, 1, task->most);
                contract terms = {EVE,
                                  "",
                                  (uint8_t)i,
                                  0,
                                  task->most,
                                  0,
                                  task->most * (uint32_t)task->reward_each};
                memcpy(terms.scene, scenes[id]->name, strlen(scenes[id]->name));
                draw_everywhere(bench, terms);
            }
        }
        for (int32_t i = 0; i < REGULAR_COUNT * TOPIC_TOMORROW; i++) {
            ((hall *)rig_scene(bench, "hall"))->talk =
                (talk){(uint8_t)(1 + i / REGULAR_COUNT), (uint8_t)(i % REGULAR_COUNT)};
            rig_draw(bench);
        }
        rig_close(bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_contract_outlives_a_save_and_a_midnight_and_pays_once),
        cmocka_unit_test(a_spin_counts_once_even_if_the_window_closes_on_it),
        cmocka_unit_test(a_table_counts_its_own_contract_down_and_shows_no_other),
        cmocka_unit_test(two_contracts_at_one_table_take_turns),
        cmocka_unit_test(only_a_match_with_the_feats_counts_and_a_forfeit_never_does),
        cmocka_unit_test(giving_up_pays_nothing_and_ends_the_day),
        cmocka_unit_test(an_arrow_held_from_walking_up_never_gives_a_contract_up),
        cmocka_unit_test(however_the_clock_jumps_no_date_is_paid_twice),
        cmocka_unit_test(a_save_without_its_journal_opens_with_the_same_offers),
        cmocka_unit_test(offers_vary_and_a_new_scene_changes_only_those_it_wins),
        cmocka_unit_test(each_scene_with_errands_is_on_offer_some_day),
        cmocka_unit_test(every_errand_and_speech_fits_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
