/* The spin's motion, and the wheel as it is drawn. */
#include "rig/rig.h"
#include "roulette/camera.h"
#include "roulette/scene.h"

#include <math.h>
#include <string.h>

static const uint8_t clockwise[] = {0,  32, 15, 19, 4,  21, 2,  25, 17, 34, 6, 27, 13,
                                    36, 11, 30, 8,  23, 10, 5,  24, 16, 33, 1, 20, 14,
                                    31, 9,  22, 18, 29, 7,  28, 12, 35, 3,  26};

/* From zero's pocket, clockwise. */
static size_t pocket_under_ball(spin_pose pose) {
    return (size_t)lround(wrap(pose.ball - pose.rotor, TURN) * 37.0 / TURN) % 37;
}

static void check_spin(uint16_t rotor, uint32_t number) {
    spin_pose last = spin_at(rotor, number, 0);
    point last_speed = {INT32_MAX, INT32_MAX};
    assert_int_equal(last.rotor, rotor);
    assert_int_equal(last.ball_radius, TRACK_RADIUS * FINE);
    for (int32_t tick = 1; tick <= 252; tick++) {
        const spin_pose pose = spin_at(rotor, number, tick);
        const point speed = {pose.rotor - last.rotor, last.ball - pose.ball};
        assert_in_range(speed.x, 1, last_speed.x - 1);
        assert_in_range(speed.y, 1, last_speed.y - 1);
        assert_in_range(pose.ball_radius, POCKET_RADIUS * FINE, TRACK_RADIUS * FINE);
        assert_true(abs(pose.ball_radius - last.ball_radius) <= 3 * FINE && pose.ball_height >= 0);
        /* Once it is down, it must not slide through a fret. */
        if (pose.ball_height == 0 && pose.ball_radius == POCKET_RADIUS * FINE && tick > 240) {
            assert_int_equal(clockwise[pocket_under_ball(pose)], number);
        }
        last = pose;
        last_speed = speed;
    }
    assert_true(last_speed.x < TURN / 3600 && last_speed.y < TURN / 3600);
    assert_int_equal(last.ball_radius, POCKET_RADIUS * FINE);
    assert_int_equal(last.ball_height, 0);
}

TEST(ball_and_rotor_turn_opposite_ways_slow_every_tick_and_meet_at_the_number) {
    const uint64_t starts = short_or_long(16, 4096);
    for (uint64_t start = 0; start < starts; start++) {
        for (uint32_t number = 0; number <= 36; number++) {
            check_spin((uint16_t)(UINT16_MAX - start * 4099), number);
        }
    }
}

TEST(the_camera_eases_in_and_out_and_never_looks_past_the_picture) {
    int32_t steps[CAMERA_TICKS];
    for (int32_t tick = 0; tick < CAMERA_TICKS; tick++) {
        const rect picture = camera_rect(camera_at(tick + 1), WHOLE_SCREEN);
        const rect covered = rect_overlap(picture, WHOLE_SCREEN);
        assert_int_equal(covered.width * covered.height, 640 * 360);
        steps[tick] = camera_at(tick + 1).zoom - camera_at(tick).zoom;
        assert_true(steps[tick] > 0);
    }
    assert_int_equal(camera_at(0).zoom, UNIT);
    assert_int_equal(camera_at(CAMERA_TICKS).zoom, 2 * UNIT);
    assert_true(steps[0] * 5 < steps[CAMERA_TICKS / 2]);
    assert_true(steps[CAMERA_TICKS - 1] * 5 < steps[CAMERA_TICKS / 2]);
}

TEST(the_rotor_starts_each_round_where_it_stopped) {
    rig *bench = rig_open((rig_setup){"roulette", 3, 5000});
    const roulette *table = rig_scene(bench, "roulette");
    int32_t angle = roulette_pose(table).rotor;
    for (int32_t round = 0; round < 4; round++) {
        rig_tap(bench, CONTROL_ACTION);
        rig_tap(bench, CONTROL_CONFIRM);
        assert_int_equal(roulette_pose(table).rotor, angle);
        rig_run(bench, 300);
        angle = wrap(roulette_pose(table).rotor, TURN);
        rig_tap(bench, CONTROL_CONFIRM);
        assert_int_equal(roulette_pose(table).rotor, angle);
    }
    rig_close(bench);
}

/* The pixel `radius` from the spindle, in a view of that zoom. */
static point on_wheel(int32_t zoom, double turns, double radius) {
    const point spindle = zoom == 1 ? (point){160, 102} : (point){250, 182};
    return (point){spindle.x + (int32_t)lround(zoom * radius * sin(2 * M_PI * turns)),
                   spindle.y - (int32_t)lround(zoom * radius * cos(2 * M_PI * turns) / 2)};
}

static bool shows_digit(const uint8_t *pixels, point at, int32_t zoom, int32_t digit) {
    static const char *const rows[] = {
        "### .#. ### ### #.# ### ### ### ### ###", "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
        "#.# .#. ### .## ### ### ### ..# ### ###", "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
        "### ### ### ### ..# ### ### .#. ### ###"};
    bool same = true;
    for (int32_t y = 0; y < 5 * zoom; y++) {
        for (int32_t x = 0; x < 3 * zoom; x++) {
            const bool inked = pixels[(at.y + y) * SCREEN_WIDTH + at.x + x] == PAPER + 14;
            same = same && inked == (rows[y / zoom][digit * 4 + x / zoom] == '#');
        }
    }
    return same;
}

/* Whole and upright, within a pixel of `centre`. */
static bool shows_number(const uint8_t *pixels, point centre, int32_t zoom, int32_t number) {
    const int32_t width = number < 10 ? 3 : 7;
    bool found = false;
    for (int32_t i = 0; i < 9; i++) {
        const point at = {centre.x - width * zoom / 2 + i % 3 - 1,
                          centre.y - 5 * zoom / 2 + i / 3 - 1};
        const point last = {at.x + (width - 3) * zoom, at.y};
        found = found || (shows_digit(pixels, last, zoom, number % 10) &&
                          (number < 10 || shows_digit(pixels, at, zoom, number / 10)));
    }
    return found;
}

static void check_wheel(rig *bench, int32_t zoom) {
    const roulette *table = rig_scene(bench, "roulette");
    const uint8_t *pixels = rig_draw(bench)->pixels;
    for (size_t place = 0; place < 37; place++) {
        const double turns = (double)roulette_pose(table).rotor / TURN + (double)place / 37;
        assert_true(
            shows_number(pixels, on_wheel(zoom, turns, NUMERAL_RADIUS), zoom, clockwise[place]));
        const point paint = on_wheel(zoom, turns, POCKET_RADIUS);
        const uint8_t colour = pixels[paint.y * SCREEN_WIDTH + paint.x];
        const int32_t ramp = place % 2 == 1 ? RED : GREY;
        assert_int_equal(colour - colour % SHADES, place == 0 ? FELT : ramp);
    }
}

TEST(every_numeral_is_whole_and_on_its_own_colour_in_both_views) {
    rig *bench = rig_open((rig_setup){"roulette", 5, 5000});
    for (int32_t round = 0; round < 3; round++) {
        rig_run(bench, 60);
        check_wheel(bench, 1);
        rig_tap(bench, CONTROL_ACTION);
        rig_tap(bench, CONTROL_CONFIRM);
        rig_run(bench, 50);
        for (int32_t look = 0; look < 10; look++) {
            check_wheel(bench, 2);
            rig_run(bench, 7);
        }
        rig_run(bench, 252);
        rig_tap(bench, CONTROL_CONFIRM);
    }
    rig_close(bench);
}

static int32_t bright_gold_around(rig *bench, point centre) {
    const uint8_t *pixels = rig_draw(bench)->pixels;
    int32_t count = 0;
    for (int32_t i = 0; i < 5 * 5; i++) {
        const uint8_t colour = pixels[(centre.y + i / 5 - 2) * SCREEN_WIDTH + centre.x + i % 5 - 2];
        count += colour > GOLD + 10 && colour <= GOLD + BRIGHTEST;
    }
    return count;
}

TEST(the_settled_pocket_is_outlined_in_gold) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        rig *bench = rig_open((rig_setup){"roulette", seed, 5000});
        const roulette *table = rig_scene(bench, "roulette");
        rig_tap(bench, CONTROL_ACTION);
        rig_tap(bench, CONTROL_CONFIRM);
        rig_run(bench, 251);
        const point rim = on_wheel(2, (double)roulette_pose(table).ball / TURN, ROTOR_RADIUS);
        assert_int_equal(bright_gold_around(bench, rim), 0);
        rig_run(bench, 1);
        assert_true(bright_gold_around(bench, rim) >= 10);
        rig_close(bench);
    }
}

/* Two spins that differ only in their number may differ only where the ball can be. */
TEST(nothing_but_the_ball_tells_the_number_before_it_settles) {
    static uint8_t first[SCREEN_WIDTH * SCREEN_HEIGHT];
    rig *bench = rig_open((rig_setup){"roulette", 5, 5000});
    roulette *table = rig_scene(bench, "roulette");
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_CONFIRM);
    rig_run(bench, 51);
    for (; table->phase == ROULETTE_SPIN; rig_run(bench, 20)) {
        table->number = 17;
        memcpy(first, rig_draw(bench)->pixels, sizeof first);
        table->number = 32;
        const uint8_t *second = rig_draw(bench)->pixels;
        for (int32_t at = 0; at < SCREEN_WIDTH * SCREEN_HEIGHT; at++) {
            if (first[at] != second[at]) {
                const int32_t x = at % SCREEN_WIDTH - 250;
                const int32_t y = 2 * (at / SCREEN_WIDTH - 182);
                assert_in_range(x * x + y * y, 80 * 80, 220 * 220);
            }
        }
    }
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ball_and_rotor_turn_opposite_ways_slow_every_tick_and_meet_at_the_number),
        cmocka_unit_test(the_camera_eases_in_and_out_and_never_looks_past_the_picture),
        cmocka_unit_test(the_rotor_starts_each_round_where_it_stopped),
        cmocka_unit_test(every_numeral_is_whole_and_on_its_own_colour_in_both_views),
        cmocka_unit_test(the_settled_pocket_is_outlined_in_gold),
        cmocka_unit_test(nothing_but_the_ball_tells_the_number_before_it_settles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
