/* Which fleets fit, and how they are placed. */
#include "salvo/fleet.h"
#include "salvo/presets.h"
#include "support/check.h"

#include <string.h>

static fit verdict(scenario plan) {
    waters sea;
    return fleet_fit(&plan, &sea);
}

static void assert_arranged(const scenario *plan, const waters *sea) {
    bool taken[LARGEST_SIDE][LARGEST_SIDE] = {{false}};
    uint8_t counts[LONGEST_SHIP] = {0};
    for (int32_t i = 0; i < sea->ship_count; i++) {
        const ship hull = sea->ships[i];
        counts[hull.length - 1]++;
        for (int32_t deck = 0; deck < hull.length; deck++) {
            const int32_t x = hull.stern.x + deck * !hull.down;
            const int32_t y = hull.stern.y + deck * hull.down;
            assert_true(x < plan->width && y < plan->height);
            assert_false(taken[y][x]);
            taken[y][x] = true;
        }
    }
    assert_memory_equal(counts, plan->counts, sizeof counts);
}

TEST(each_refusal_names_its_reason) {
    assert_int_equal(verdict((scenario){10, 10, {0}}), FIT_NO_SHIPS);
    assert_int_equal(verdict((scenario){64, 64, {64}}), FIT_GOOD);
    assert_int_equal(verdict((scenario){64, 64, {64, 1}}), FIT_TOO_MANY);
    assert_int_equal(verdict((scenario){6, 7, {[6] = 1}}), FIT_GOOD);
    assert_int_equal(verdict((scenario){6, 6, {[6] = 1}}), FIT_TOO_LONG);
    assert_int_equal(verdict((scenario){6, 6, {[5] = 6}}), FIT_GOOD);
    assert_int_equal(verdict((scenario){6, 6, {1, [5] = 6}}), FIT_TOO_LARGE);
}

TEST(enough_squares_is_not_enough) {
    /* Bars of four tile a box only if four divides a side, but a pinwheel holds all save one. */
    assert_int_equal(verdict((scenario){6, 6, {[3] = 9}}), FIT_IMPOSSIBLE);
    assert_int_equal(verdict((scenario){6, 6, {[3] = 8}}), FIT_GOOD);
    assert_int_equal(verdict((scenario){10, 10, {[3] = 25}}), FIT_IMPOSSIBLE);
    assert_int_equal(verdict((scenario){10, 10, {[3] = 24}}), FIT_GOOD);
    /* Ships of eight cannot lie across a strait of six, and a lane of fifteen holds one. */
    assert_int_equal(verdict((scenario){15, 6, {[7] = 7}}), FIT_IMPOSSIBLE);
    assert_int_equal(verdict((scenario){15, 6, {[6] = 6, [7] = 6}}), FIT_GOOD);
}

/* Ship by ship through every berth, on a sea of at most 64 squares. */
static bool brute_fits(scenario left, int32_t length, int32_t first_berth, uint64_t taken) {
    if (length == 0) {
        return true;
    }
    if (left.counts[length - 1] == 0) {
        return brute_fits(left, length - 1, 0, taken);
    }
    left.counts[length - 1]--;
    for (int32_t berth = first_berth; berth < 2 * left.width * left.height; berth++) {
        const int32_t stern = berth / 2;
        const bool down = berth % 2 == 1;
        if (down ? stern / left.width + length > left.height
                 : stern % left.width + length > left.width) {
            continue;
        }
        uint64_t hull = 0;
        for (int32_t deck = 0; deck < length; deck++) {
            hull |= UINT64_C(1) << (stern + deck * (down ? left.width : 1));
        }
        if ((hull & taken) == 0 && brute_fits(left, length, berth + 1, taken | hull)) {
            return true;
        }
    }
    return false;
}

/* Adds ships of random lengths until the next would pass `decks`. */
static scenario crowded(scenario plan, int32_t shortest, int32_t decks, rp_random *dice) {
    const int32_t longest = least(LONGEST_SHIP, most(plan.width, plan.height));
    const int32_t low = rp_random_between(dice, shortest, longest);
    const int32_t high = rp_random_between(dice, low, longest);
    while (scenario_ships(&plan) < MOST_SHIPS) {
        const int32_t length = rp_random_between(dice, low, high);
        if (scenario_decks(&plan) + length > decks) {
            break;
        }
        plan.counts[length - 1]++;
    }
    return plan;
}

TEST(the_verdict_agrees_with_brute_force_on_crowded_small_seas) {
    rp_random dice = rp_random_seeded(1, 0);
    uint32_t refused = 0;
    for (uint64_t i = 0; i < short_or_long(60, 3000); i++) {
        const scenario sea = {(uint8_t)(6 + i % 3 / 2), (uint8_t)(6 + i % 3 % 2), {0}};
        const scenario plan = crowded(sea, 3, sea.width * sea.height, &dice);
        const bool fits = brute_fits(plan, LONGEST_SHIP, 0, 0);
        assert_int_equal(verdict(plan), fits ? FIT_GOOD : FIT_IMPOSSIBLE);
        refused += !fits;
    }
    assert_true(refused > 0);
}

/* Gives how many fleets the search gave up on. */
static uint64_t scatter_many(uint64_t fleets, int32_t percent) {
    rp_random dice = rp_random_seeded(2, 0);
    uint64_t undecided = 0;
    for (uint64_t i = 0; i < fleets; i++) {
        const int32_t largest = i % 4 == 0 ? LARGEST_SIDE : 16;
        scenario plan = {0};
        plan.width = (uint8_t)rp_random_between(&dice, SMALLEST_SIDE, largest);
        plan.height = (uint8_t)rp_random_between(&dice, SMALLEST_SIDE, largest);
        plan = crowded(plan, 1, plan.width * plan.height * percent / 100, &dice);
        waters sea;
        const fit found = fleet_fit(&plan, &sea);
        undecided += found == FIT_TOO_TIGHT;
        if (found == FIT_GOOD) {
            assert_arranged(&plan, &sea);
        }
        assert_int_equal(fleet_scatter(&plan, &sea, &dice), found == FIT_GOOD);
        if (found == FIT_GOOD) {
            assert_arranged(&plan, &sea);
        }
    }
    print_message("Up to %d%% of the sea: %u of %u fleets undecided\n", percent,
                  (uint32_t)undecided, (uint32_t)fleets);
    return undecided;
}

TEST(any_fleet_that_fits_can_be_scattered) {
    const uint64_t fleets = short_or_long(80, 10000);
    assert_int_equal(scatter_many(fleets, 50), 0);
    scatter_many(fleets, 80);
    scatter_many(fleets, 100);
}

TEST(every_preset_fits_and_classic_is_classic) {
    for (int32_t i = 0; i < PRESET_COUNT; i++) {
        assert_int_equal(verdict(salvo_presets[i].plan), FIT_GOOD);
    }
    const scenario classic = {10, 10, {[4] = 1, [3] = 1, [2] = 2, [1] = 1}};
    assert_int_equal(salvo_preset_of(&classic), CLASSIC_PRESET);
}

TEST(a_lone_ship_takes_each_berth_equally_often) {
    enum { BERTHS = 3 * 6 + 2 * 7, EACH = 400, FIVE_SIGMA = 100 };
    const scenario plan = {7, 6, {[4] = 1}};
    rp_random dice = rp_random_seeded(3, 0);
    int32_t seen[2][6][7] = {{{0}}};
    for (int32_t i = 0; i < BERTHS * EACH; i++) {
        waters sea;
        assert_true(fleet_scatter(&plan, &sea, &dice));
        seen[sea.ships[0].down][sea.ships[0].stern.y][sea.ships[0].stern.x]++;
    }
    for (int32_t i = 0; i < 3 * 6; i++) {
        assert_in_range(seen[0][i / 3][i % 3], EACH - FIVE_SIGMA, EACH + FIVE_SIGMA);
    }
    for (int32_t i = 0; i < 2 * 7; i++) {
        assert_in_range(seen[1][i / 7][i % 7], EACH - FIVE_SIGMA, EACH + FIVE_SIGMA);
    }
}

TEST(even_a_packed_fleet_is_not_always_placed_alike) {
    const scenario plan = {10, 10, {[3] = 24}};
    rp_random dice = rp_random_seeded(4, 0);
    waters first;
    assert_true(fleet_scatter(&plan, &first, &dice));
    int32_t different = 0;
    for (int32_t i = 0; i < 8; i++) {
        waters sea;
        assert_true(fleet_scatter(&plan, &sea, &dice));
        different += memcmp(sea.ships, first.ships, 24 * sizeof(ship)) != 0;
    }
    assert_true(different >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refusal_names_its_reason),
        cmocka_unit_test(enough_squares_is_not_enough),
        cmocka_unit_test(the_verdict_agrees_with_brute_force_on_crowded_small_seas),
        cmocka_unit_test(any_fleet_that_fits_can_be_scattered),
        cmocka_unit_test(every_preset_fits_and_classic_is_classic),
        cmocka_unit_test(a_lone_ship_takes_each_berth_equally_often),
        cmocka_unit_test(even_a_packed_fleet_is_not_always_placed_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
