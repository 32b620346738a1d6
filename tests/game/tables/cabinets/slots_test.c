/* Slots 777 against its published strips and paytable, which are written out again here. */
#include "onlooker.h"

#include "slots/draw.h"
#include "slots/layout.h"
#include "slots/scene.h"

enum { LINES = 20 * 20 * 20, STAKE = 50, BANK = 1000000 };

/* Cherry, lemon, plum, bell, bar and seven, and how many of each are on each reel. */
static const char letters[] = "CLPEB7";
static const int32_t on_reel[3][6] = {{3, 6, 4, 3, 2, 2}, {3, 5, 5, 3, 3, 1}, {2, 7, 4, 4, 2, 1}};

static const struct {
    const char *line; /* a dot is anything */
    int32_t stakes;
} paytable[] = {{"777", 777}, {"BBB", 50}, {"EEE", 20}, {"CCC", 15}, {"PPP", 10},
                {"77.", 7},   {"7.7", 7},  {".77", 7},  {"LLL", 5},  {"CC.", 3},
                {"C.C", 3},   {".CC", 3},  {"C..", 1}};

static int32_t due_for(const char *seen) {
    int32_t best = 0;
    for (size_t i = 0; i < COUNT(paytable); i++) {
        bool fits = true;
        for (size_t reel = 0; reel < 3; reel++) {
            fits = fits && (paytable[i].line[reel] == '.' || paytable[i].line[reel] == seen[reel]);
        }
        best = fits ? most(best, paytable[i].stakes) : best;
    }
    return best;
}

static void set_line(uint8_t *stops, int32_t number) {
    stops[0] = (uint8_t)(number / 400);
    stops[1] = (uint8_t)(number / 20 % 20);
    stops[2] = (uint8_t)(number % 20);
}

static void read_line(rig *bench, char *seen) {
    rig_draw(bench);
    for (size_t reel = 0; reel < 3; reel++) {
        seen[reel] = symbol_seen(bench, SLOTS_FACES, letters, rect_centre(slots_window(reel)));
    }
}

TEST(the_return_is_exactly_as_published) {
    int32_t due = 0;
    int32_t hits = 0;
    for (int32_t i = 0; i < 6 * 6 * 6; i++) {
        const int32_t ways = on_reel[0][i / 36] * on_reel[1][i / 6 % 6] * on_reel[2][i % 6];
        const int32_t stakes =
            due_for((char[]){letters[i / 36], letters[i / 6 % 6], letters[i % 6]});
        due += ways * stakes;
        hits += stakes > 0 ? ways : 0;
    }
    int32_t paid = 0;
    for (int32_t number = 0; number < LINES; number++) {
        uint8_t stops[3];
        set_line(stops, number);
        const int32_t stakes = slots_awards[slots_prize_for(stops)].stakes;
        assert_int_equal(
            stakes, due_for((char[]){letters[slots_shown(stops, 0)], letters[slots_shown(stops, 1)],
                                     letters[slots_shown(stops, 2)]}));
        paid += stakes;
    }
    print_message("return %d/%d, prizes on %d lines\n", paid, LINES, hits);
    assert_int_equal(paid, due);
    assert_in_range(paid, LINES * 94 / 100, LINES * 98 / 100);
    assert_int_equal(paid * 10000 / LINES, 9581);
    assert_non_null(strstr(slots_help[0].in[ENGLISH], "95.81%"));
    assert_non_null(strstr(slots_help[0].in[RUSSIAN], "95,81%"));
    assert_true(page_lists(&slots_help[1], (int32_t[]){777, 50, 20, 15, 10, 7, 5, 3, 1}, 9));
}

TEST(every_line_is_equally_likely) {
    enum { EACH = 50 };
    static int32_t seen[LINES];
    rp_random random = rp_random_seeded(777, 0);
    for (int32_t i = 0; i < EACH * LINES; i++) {
        uint8_t stops[3];
        slots_roll(stops, &random);
        seen[stops[0] * 400 + stops[1] * 20 + stops[2]]++;
    }
    int64_t squares = 0;
    for (int32_t number = 0; number < LINES; number++) {
        squares += (seen[number] - EACH) * (seen[number] - EACH);
    }
    /* Chi-square with 7,999 degrees of freedom has a deviation of 126. */
    assert_in_range(squares / EACH, 7999 - 4 * 126, 7999 + 4 * 126);
}

/* The long form plays every line; the short one a spread of them, from three sevens on. */
TEST(what_the_reels_show_is_what_is_paid) {
    rig *bench = rig_open((rig_setup){"slots", 1, BANK});
    slots *machine = rig_scene(bench, "slots");
    char seen[3];
    rig_run(bench, 1);
    read_line(bench, seen);
    assert_int_equal(due_for(seen), 0);
    for (int32_t number = 0; number < LINES; number += (int32_t)short_or_long(13, 1)) {
        const int64_t before = bench->world->wallet.bank;
        rig_tap(bench, CONTROL_CONFIRM);
        set_line(machine->stops, number);
        rig_tap(bench, CONTROL_CONFIRM);
        run_until_paid(bench);
        read_line(bench, seen);
        assert_int_equal(bench->world->wallet.bank, before - STAKE + STAKE * due_for(seen));
    }
    rig_close(bench);
}

static bool same_window(const rp_image *frame, const uint8_t *earlier, size_t reel) {
    const rect window = slots_window(reel);
    bool same = true;
    for (int32_t y = window.y; y < window.y + window.height; y++) {
        const int32_t at = y * SCREEN_WIDTH + window.x;
        same =
            same && memcmp((uint8_t *)frame->pixels + at, earlier + at, (size_t)window.width) == 0;
    }
    return same;
}

TEST(the_reels_stop_in_turn_on_the_line_that_is_then_paid) {
    static uint8_t earlier[SCREEN_WIDTH * SCREEN_HEIGHT];
    for (uint64_t seed = 0; seed < 6; seed++) {
        rig *bench = rig_open((rig_setup){"slots", seed, BANK});
        int32_t last_moved[3] = {0};
        rig_tap(bench, CONTROL_CONFIRM);
        for (int32_t tick = 0; bench->world->wallet.at_stake > 0; tick++) {
            const rp_image *frame = rig_draw(bench);
            for (size_t reel = 0; reel < 3; reel++) {
                last_moved[reel] = same_window(frame, earlier, reel) ? last_moved[reel] : tick;
            }
            memcpy(earlier, frame->pixels, sizeof earlier);
            rig_run(bench, 1);
        }
        assert_true(last_moved[0] > TICKS_A_SECOND);
        assert_true(last_moved[0] + 20 < last_moved[1] && last_moved[1] + 20 < last_moved[2]);

        /* The frame is still the last one from before the payment. */
        char seen[3];
        for (size_t reel = 0; reel < 3; reel++) {
            seen[reel] = symbol_seen(bench, SLOTS_FACES, letters, rect_centre(slots_window(reel)));
        }
        assert_int_equal(bench->world->wallet.paid, STAKE * due_for(seen));
        rig_close(bench);
    }
}

TEST(the_jackpot_at_the_largest_stake_fits_in_both_languages) {
    for (language tongue = ENGLISH; tongue < LANGUAGE_COUNT; tongue++) {
        rig *bench = rig_open((rig_setup){"slots", 1, BANK, tongue});
        slots *machine = rig_scene(bench, "slots");
        machine->play.chip = 9;
        rig_click(bench, rect_centre(slots_lever()));
        set_line(machine->stops, 0);
        for (int32_t i = 0; i < 20; i++) {
            rig_run(bench, 20);
            rig_draw(bench);
        }
        assert_int_equal(bench->world->wallet.bank, 777 * BANK);
        rig_close(bench);
    }
}

TEST(contracts_hear_of_wins_and_of_three_of_a_kind) {
    static const struct {
        uint8_t stops[3];
        uint8_t feats;
    } cases[] = {
        {{3, 1, 1}, FEAT_PLAYED}, /* a cherry only returns the stake */
        {{0, 0, 1}, FEAT_PLAYED | FEAT_WON},
        {{1, 2, 2}, FEAT_PLAYED | FEAT_WON | FEAT_SPECIAL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        rig *bench = rig_open((rig_setup){"slots", 1, BANK});
        slots *machine = rig_scene(bench, "slots");
        rig_tap(bench, CONTROL_CONFIRM);
        memcpy(machine->stops, cases[i].stops, sizeof machine->stops);
        assert_int_equal(feats_reported(bench), cases[i].feats);
        rig_close(bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_return_is_exactly_as_published),
        cmocka_unit_test(every_line_is_equally_likely),
        cmocka_unit_test(what_the_reels_show_is_what_is_paid),
        cmocka_unit_test(the_reels_stop_in_turn_on_the_line_that_is_then_paid),
        cmocka_unit_test(the_jackpot_at_the_largest_stake_fits_in_both_languages),
        cmocka_unit_test(contracts_hear_of_wins_and_of_three_of_a_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
