/* What must hold for every scene in the list. A new scene needs no code here. */
#include "rig/rig.h"

TEST(every_help_page_fits_and_freezes_the_scene) {
    for (size_t i = 0; i < (size_t)SCENE_COUNT * LANGUAGE_COUNT; i++) {
        const scene *tested = scenes[i / LANGUAGE_COUNT];
        rig *bench = rig_open((rig_setup){tested->name, 1, 5000, i % LANGUAGE_COUNT});
        assert_true(tested->leaving == NULL || tested->help_pages > 0);
        static state_room before;
        before = bench->world->table;
        for (size_t page = 0; page < tested->help_pages; page++) {
            rig_tap(bench, page == 0 ? CONTROL_HELP : CONTROL_RIGHT);
            assert_int_equal(bench->world->chrome.overlay, OVERLAY_HELP);
            assert_int_equal(bench->world->chrome.page, page);
            assert_memory_equal(&before, &bench->world->table, sizeof before);
            rig_draw(bench);
        }
        rig_close(bench);
    }
}

TEST(without_its_art_no_table_takes_money) {
    for (size_t i = 0; i < (size_t)SCENE_COUNT * LANGUAGE_COUNT; i++) {
        const scene *tested = scenes[i / LANGUAGE_COUNT];
        rp_random dice = rp_random_seeded(i, 0);
        rig *bench = rig_open((rig_setup){tested->name, 1, 5000, i % LANGUAGE_COUNT, true});
        for (uint32_t tick = 0; tick < 600; tick++) {
            rig_play_at_random(bench, &dice);
        }
        rig_draw(bench);
        assert_int_equal(bench->world->wallet.staked, 0);
        rig_close(bench);
    }
}

TEST(each_scene_is_listed_under_its_own_name) {
    for (size_t id = 0; id < SCENE_COUNT; id++) {
        assert_string_equal(scenes[id]->name, scene_names[id]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_scene_is_listed_under_its_own_name),
        cmocka_unit_test(every_help_page_fits_and_freezes_the_scene),
        cmocka_unit_test(without_its_art_no_table_takes_money),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
