#include "drive.h"

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT };

static int32_t brightness(rig *bench) {
    const uint8_t *pixels = rig_draw(bench)->pixels;
    int32_t total = 0;
    for (int32_t i = 0; i < PIXELS; i++) {
        total += pixels[i] % SHADES;
    }
    return total;
}

static void walk(rig *bench, control way, uint32_t ticks) {
    rig_press(bench, way);
    rig_run(bench, ticks);
    rig_release(bench, way);
    rig_run(bench, 10);
}

TEST(fires_light_by_the_action_key_never_by_touch_and_brighten_the_room) {
    rig *bench = rig_open((rig_setup){"home"});
    walk(bench, CONTROL_STEP_LEFT, 240);
    assert_true(visit_of(bench)->thief.x < 3 * FINE_TILE);
    assert_memory_equal(visit_of(bench)->traces.lit, (bool[FIRE_COUNT]){false}, FIRE_COUNT);
    const uint8_t marks[] = {MARK_HEARTH, MARK_FIRST_CANDLE + 2};
    for (size_t i = 0; i < COUNT(marks); i++) {
        const int32_t before = brightness(bench);
        use_mark(bench, marks[i]);
        rig_run(bench, 60);
        assert_true(visit_of(bench)->traces.lit[mark_fire(marks[i])]);
        assert_true(brightness(bench) > before + PIXELS / 10);
    }
    rig_close(bench);
}

TEST(a_save_shows_no_break_and_a_held_key_does_not_save_again) {
    static uint8_t next_frame[PIXELS];
    rig *bench = rig_open((rig_setup){"home", 1, 777});
    use_mark(bench, MARK_HEARTH);
    visit_arrive(visit_of(bench), MARK_BED);
    rig_press(bench, CONTROL_ACTION);
    assert_int_equal(rig_run(bench, TIMEOUT), RP_SAVED);
    const visit before = *visit_of(bench);

    /* The frame that would have come next, had the demo gone on. */
    visit_of(bench)->clock++;
    memcpy(next_frame, rig_draw(bench)->pixels, PIXELS);
    visit_of(bench)->clock--;

    rig_next_demo(bench);
    rig_run(bench, 1);
    assert_memory_equal(rig_draw(bench)->pixels, next_frame, PIXELS);
    assert_int_equal(rig_run(bench, TIMEOUT), RP_PLAYING);
    const visit *after = visit_of(bench);
    assert_int_equal(after->phase, PHASE_ROAMING);
    assert_int_equal(after->thief.x, before.thief.x);
    assert_int_equal(after->thief.y, before.thief.y);
    assert_true(after->traces.lit[HEARTH]);
    assert_int_equal(bench->world->wallet.bank, 777);
    rig_close(bench);
}

static int32_t puffs_in_lap(rig *bench) {
    int32_t puffs = 0;
    for (int32_t tick = 0; tick < 520; tick++) {
        rig_press(bench, tick < 260 ? CONTROL_LEFT : CONTROL_RIGHT);
        rig_release(bench, tick < 260 ? CONTROL_RIGHT : CONTROL_LEFT);
        rig_run(bench, 1);
        for (uint32_t i = 0; i < bench->session->cues.count; i++) {
            puffs += bench->session->cues.items[i].kind == CUE_DUST;
        }
    }
    return puffs;
}

/* Counted on the map: 30 patches in the room, 30 in the cellar and 15 on shelves. */
TEST(a_floor_gives_its_dust_once_and_the_grade_follows) {
    rig *bench = rig_open((rig_setup){"home"});
    assert_int_equal(grade_of(visit_of(bench)->swept), GRADE_F);
    int32_t puffs = 0;
    for (int32_t lap = 0; lap < 12; lap++) {
        puffs += puffs_in_lap(bench);
    }
    assert_int_equal(puffs, 30 * DUST_IN_PATCH);
    assert_int_equal(puffs_in_lap(bench), 0);
    assert_int_equal(visit_of(bench)->swept, 100 * 30 / 75);
    assert_int_equal(grade_of(visit_of(bench)->swept), GRADE_C);
    rig_close(bench);
}

TEST(a_door_darkens_to_black_and_the_far_side_brightens_from_it) {
    rig *bench = rig_open((rig_setup){"home"});
    wait_until_roaming(bench);
    const int32_t full = brightness(bench);
    use_mark(bench, MARK_FIRST_TUNNEL);
    int32_t last = full;
    for (; is_in(bench, "home"); rig_run(bench, 1)) {
        last = brightness(bench);
    }
    assert_true(last < full / 8);
    assert_true(brightness(bench) < full / 8);
    wait_until_roaming(bench);
    assert_true(brightness(bench) > full / 2);
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fires_light_by_the_action_key_never_by_touch_and_brighten_the_room),
        cmocka_unit_test(a_save_shows_no_break_and_a_held_key_does_not_save_again),
        cmocka_unit_test(a_floor_gives_its_dust_once_and_the_grade_follows),
        cmocka_unit_test(a_door_darkens_to_black_and_the_far_side_brightens_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
