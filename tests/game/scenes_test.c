/* What must hold for every scene in the list. A new scene needs no code here. */
#include "rig/rig.h"

#include <string.h>

static void play_at_random(rig *bench, rp_random *dice) {
    const uint32_t roll = rp_random_below(dice, 24);
    const control chosen = (control)rp_random_below(dice, roll % 2 == 0 ? CONTROL_COUNT : 8);
    const int32_t x = rp_random_between(dice, 0, SCREEN_WIDTH - 1);
    const int32_t y = rp_random_between(dice, BAR_HEIGHT, SCREEN_HEIGHT - 1);
    if (roll == 0) {
        rig_click(bench, (point){x, y});
    } else if (roll < 3 && chosen != CONTROL_CANCEL) {
        rig_press(bench, chosen);
    } else if (roll < 12) {
        rig_release(bench, chosen);
    }
    rig_run(bench, 1);
}

static void wander(rig_setup setup, uint64_t ticks) {
    rp_random dice = rp_random_named(setup.seed, setup.scene);
    rig *bench = rig_open(setup);
    for (uint64_t tick = 0; tick < ticks; tick++) {
        play_at_random(bench, &dice);
        if (tick % 4 == 0) {
            rig_draw(bench);
        }
        if (bench->session->outcome != RP_PLAYING ||
            strcmp(scene_names[bench->world->scene], setup.scene) != 0) {
            rig_next_demo(bench);
            rig_close(bench);
            setup.seed++;
            bench = rig_open(setup);
        }
    }
    rig_close(bench);
}

TEST(all_text_fits_in_every_language_with_any_bank) {
    const int64_t banks[] = {0, 5000, MOST_MONEY};
    for (size_t id = 0; id < SCENE_COUNT; id++) {
        for (size_t i = 0; i < LANGUAGE_COUNT * COUNT(banks); i++) {
            wander((rig_setup){scene_names[id], i, banks[i / LANGUAGE_COUNT], i % LANGUAGE_COUNT},
                   short_or_long(1200, 30000));
        }
    }
}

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
            play_at_random(bench, &dice);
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
        cmocka_unit_test(all_text_fits_in_every_language_with_any_bank),
        cmocka_unit_test(every_help_page_fits_and_freezes_the_scene),
        cmocka_unit_test(without_its_art_no_table_takes_money),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
