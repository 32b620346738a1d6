#include "rig/tale.h"
#include "rig/travel.h"
#include "sim/save.h"

#include <string.h>

/* Each key of a playthrough, encoded, but for the profile and home, which time changes. */
static rp_buffer stored_now(const rig *bench) {
    static const char *const names[] = {"journal", "abbey", "manor", "tower", "mahjong"};
    static _Alignas(uint64_t) uint8_t value[SHELF_ROOM];
    rp_buffer all = {0}, one = {0};
    for (size_t i = 0; i < COUNT(names); i++) {
        const rp_key *key = stored_keys[rp_names_find(rig_runtime()->key_names, names[i])];
        rp_store_read(&bench->session->store, key, value);
        rp_save_encode(key->type, value, &one);
        rp_buffer_add(&all, one.bytes, one.size);
    }
    rp_buffer_free(&one);
    return all;
}

static void assert_stored(const rig *bench, const rp_buffer *expected, bool is_same) {
    rp_buffer now = stored_now(bench);
    assert_int_equal(
        now.size == expected->size && memcmp(now.bytes, expected->bytes, now.size) == 0, is_same);
    rp_buffer_free(&now);
}

static void choose_at_title(rig *bench, const char *entry) {
    rig_run(bench, 1);
    rig_next_demo(bench);
    while (!rig_holds(bench, rp_word_format("table.title.focus == %s", entry).text)) {
        assert_true(bench->session->ticks < 10);
        rig_tap(bench, CONTROL_DOWN);
    }
    rig_tap(bench, CONTROL_CONFIRM);
}

static void choose_row(rig *bench, int32_t row) {
    rig_click(bench, (point){320, 100 + 30 * row});
}

static void wake(rig *bench) {
    assert_int_equal(bench->session->outcome, RP_SAVED);
    rig_next_demo(bench);
    rig_scene(bench, "home");
}

/* It leaves a mark on every key. */
static void live_a_little(rig *bench) {
    for (uint8_t tunnel = 'X'; tunnel <= (uint8_t)'Z'; tunnel++) {
        travel_at_home(bench, tunnel);
        rig_tap(bench, CONTROL_ACTION);
        rig_until(bench, "table.library.visit.phase == roaming");
        rig_tap(bench, CONTROL_ACTION);
        rig_until(bench, "scene == home");
    }
    travel_in_hall(bench, '1');
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_CONFIRM);
    travel_in_hall(bench, (uint8_t)scenes[SCENE_mahjong]->station.mark);
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_CONFIRM);
    rig_run(bench, 60);
}

TEST(a_new_game_starts_afresh_and_the_old_one_comes_back_whole) {
    rig *bench = rig_open_night(3, 0, 4321);
    rp_buffer fresh = stored_now(bench);
    live_a_little(bench);
    rig_next_demo(bench);
    rp_buffer lived = stored_now(bench);
    const uint64_t luck = bench->world->luck;
    assert_stored(bench, &fresh, false);
    choose_at_title(bench, "new_game");

    wake(bench);
    assert_stored(bench, &fresh, true);
    assert_true(rig_holds(bench, "wallet.bank == 1000 and story.night == 0 and story.owned[0] == "
                                 "false and contracts[0].needed == 0"));
    assert_int_not_equal(bench->world->luck, luck);

    choose_at_title(bench, "playthroughs");
    choose_row(bench, 0);
    wake(bench);
    assert_stored(bench, &lived, true);
    assert_true(rig_holds(bench, "wallet.bank == 4321 and story.night == 3 and story.owned[0] == "
                                 "true and contracts[0].needed > 0"));
    assert_int_equal(bench->world->luck, luck);
    rp_buffer_free(&fresh);
    rp_buffer_free(&lived);
    rig_close(bench);
}

TEST(with_every_place_taken_nothing_is_given_up_without_a_yes) {
    rig *bench = rig_open_night(3, 0, 4321);
    for (int32_t game = 1; game < PLAYTHROUGHS; game++) {
        choose_at_title(bench, "new_game");
        wake(bench);
    }
    choose_at_title(bench, "new_game");
    choose_row(bench, PLAYTHROUGHS - 1); /* the one in play */
    assert_true(rig_holds(bench, "table.title.chooser.mode == replacing"));
    choose_row(bench, 0);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_true(rig_holds(
        bench, "table.title.chooser.mode == replacing and playthroughs.all[0].bank == 4321"));
    choose_row(bench, 0);
    rig_tap(bench, CONTROL_RIGHT);
    rig_tap(bench, CONTROL_CONFIRM);
    wake(bench);
    assert_true(
        rig_holds(bench, "playthroughs.current == 0 and wallet.bank == 1000 and story.night == 0"));
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_starts_afresh_and_the_old_one_comes_back_whole),
        cmocka_unit_test(with_every_place_taken_nothing_is_given_up_without_a_yes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
