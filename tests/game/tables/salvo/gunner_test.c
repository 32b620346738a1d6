/* What the computer is told, and how well it shoots. */
#include "salvo/fleet.h"
#include "salvo/gunner.h"
#include "salvo/presets.h"
#include "support/check.h"

#include <math.h>

static const scenario *const classic = &salvo_presets[CLASSIC_PRESET].plan;
static const char *const level_names[] = {"random", "hunter", "density"};

/* How many turns it takes to sink a scattered fleet that does not shoot back. */
static int32_t turns_to_win(gunner level, const scenario *plan, int32_t guns, rp_random *dice) {
    waters sea;
    assert_true(fleet_scatter(plan, &sea, dice));
    int32_t turns = 0;
    for (int32_t open = plan->width * plan->height; waters_afloat(&sea) > 0; turns++) {
        const chart known = waters_chart(&sea, plan);
        volley aimed = {0};
        for (; aimed.count < guns && open > 0; open--) {
            gunner_aim(level, &known, &aimed, dice);
            const square at = aimed.shots[aimed.count - 1];
            assert_true(at.x < plan->width && at.y < plan->height);
            assert_false(squares_hold(&sea.shelled, at));
            assert_int_equal(volley_find(&aimed, at), aimed.count - 1);
        }
        waters_shell(&sea, &aimed);
    }
    return turns;
}

static double average_turns(gunner level, int32_t guns, uint64_t games) {
    rp_random dice = rp_random_seeded(level, (uint64_t)guns);
    double sum = 0;
    double squared = 0;
    for (uint64_t game = 0; game < games; game++) {
        const double turns = turns_to_win(level, classic, guns, &dice);
        sum += turns;
        squared += turns * turns;
    }
    const double mean = sum / (double)games;
    print_message("%s, %d a turn: %.3f turns, standard error %.3f, over %u games\n",
                  level_names[level], guns, mean,
                  sqrt((squared / (double)games - mean * mean) / (double)games), (uint32_t)games);
    return mean;
}

TEST(random_fire_takes_as_long_as_theory_says) {
    /* The last of 17 marked squares in a shuffle of 100. */
    const double mean = 17.0 * 101 / 18;
    const double variance = 17.0 * 101 * 83 / (18 * 18 * 19);
    const uint64_t games = short_or_long(1500, 400000);
    assert_true(fabs(average_turns(GUNNER_RANDOM, 1, games) - mean) <
                4 * sqrt(variance / (double)games));
}

TEST(density_needs_at_most_46_shots_and_the_hunter_lies_between) {
    const uint64_t games = short_or_long(600, 100000);
    const double density = average_turns(GUNNER_DENSITY, 1, games);
    const double hunter = average_turns(GUNNER_HUNTER, 1, games);
    assert_true(density <= 46);
    assert_true(hunter > density + 2 && hunter < 66);
}

TEST(the_levels_keep_their_order_in_salvos) {
    const uint64_t games = short_or_long(200, 20000);
    const double random = average_turns(GUNNER_RANDOM, 5, games);
    const double hunter = average_turns(GUNNER_HUNTER, 5, games);
    const double density = average_turns(GUNNER_DENSITY, 5, games);
    assert_true(density < hunter && hunter < random);
}

TEST(every_level_finishes_on_every_preset_without_repeating_a_shot) {
    rp_random dice = rp_random_seeded(5, 0);
    for (int32_t i = 0; i < PRESET_COUNT * GUNNER_COUNT; i++) {
        const scenario *plan = &salvo_presets[i / GUNNER_COUNT].plan;
        const int32_t guns = scenario_ships(plan);
        const int32_t turns = turns_to_win((gunner)(i % GUNNER_COUNT), plan, guns, &dice);
        assert_true(turns * guns >= scenario_decks(plan));
    }
}

static waters shelled(ship first, ship second, volley fired) {
    waters sea = {.ships = {first, second}, .ship_count = 2};
    waters_shell(&sea, &fired);
    return sea;
}

TEST(a_chart_is_the_same_wherever_the_unfound_ships_lie) {
    const scenario plan = {6, 6, {0, 1, 1}};
    const volley fired = {{{2, 2}, {5, 5}}, 2};
    const waters one = shelled((ship){{0, 2}, 3, false}, (ship){{0, 4}, 2, false}, fired);
    const waters other = shelled((ship){{3, 0}, 3, false}, (ship){{2, 2}, 2, true}, fired);
    const chart charts[] = {waters_chart(&one, &plan), waters_chart(&other, &plan)};
    assert_memory_equal(&charts[0].left, &charts[1].left, sizeof(scenario));
    assert_memory_equal(&charts[0].shelled, &charts[1].shelled, sizeof(squares));
    assert_memory_equal(&charts[0].burning, &charts[1].burning, sizeof(squares));
    assert_memory_equal(&charts[0].wrecked, &charts[1].wrecked, sizeof(squares));
    assert_int_equal(charts[0].burning.rows[2], 1 << 2);
    assert_int_equal(charts[0].burning.rows[5], 0);
}

TEST(a_sunk_ship_is_shown_and_struck_off) {
    const scenario plan = {6, 6, {0, 1, 1}};
    const waters sea = shelled((ship){{0, 0}, 3, false}, (ship){{0, 1}, 2, false},
                               (volley){{{0, 1}, {1, 1}, {2, 0}, {4, 4}}, 4});
    const chart known = waters_chart(&sea, &plan);
    assert_int_equal(known.wrecked.rows[1], 1 << 0 | 1 << 1);
    assert_int_equal(known.burning.rows[0], 1 << 2);
    assert_int_equal(known.burning.rows[1], 0);
    assert_int_equal(known.left.counts[1], 0);
    assert_int_equal(known.left.counts[2], 1);
    assert_int_equal(waters_damage(&sea).hits, 3);
    assert_int_equal(waters_damage(&sea).sunk, 1);
}

TEST(both_clever_levels_follow_a_line_of_hits) {
    const scenario plan = {10, 10, {0, 1, 0, 0, 1}};
    const waters sea = shelled((ship){{3, 4}, 5, false}, (ship){{0, 0}, 2, false},
                               (volley){{{2, 4}, {3, 4}, {4, 4}}, 3});
    const chart known = waters_chart(&sea, &plan);
    for (uint32_t i = 0; i < 20; i++) {
        rp_random dice = rp_random_seeded(i, 0);
        volley aimed = {0};
        gunner_aim(i % 2 == 0 ? GUNNER_HUNTER : GUNNER_DENSITY, &known, &aimed, &dice);
        assert_int_equal(volley_find(&aimed, (square){5, 4}), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chart_is_the_same_wherever_the_unfound_ships_lie),
        cmocka_unit_test(a_sunk_ship_is_shown_and_struck_off),
        cmocka_unit_test(both_clever_levels_follow_a_line_of_hits),
        cmocka_unit_test(every_level_finishes_on_every_preset_without_repeating_a_shot),
        cmocka_unit_test(random_fire_takes_as_long_as_theory_says),
        cmocka_unit_test(density_needs_at_most_46_shots_and_the_hunter_lies_between),
        cmocka_unit_test(the_levels_keep_their_order_in_salvos),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
