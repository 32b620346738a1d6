#include "rig/rig.h"

#include "russian/rules.h"

#include <math.h>

static bout loaded(int32_t opponents, seat first, const char *chambers) {
    bout game;
    assert_true(bout_arrange(&game, opponents, MOST_CARTRIDGES));
    game.turn = (uint8_t)first;
    for (size_t i = 0; i < CHAMBERS; i++) {
        game.cylinder.live[i] = chambers[i] == 'X';
    }
    return game;
}

static void take_turn(bout *game, seat expected, bool fires) {
    assert_int_equal(game->turn, expected);
    assert_int_equal(bout_pull(game), fires);
    assert_int_equal(bout_seats(game, expected), !fires);
    bout_pass(game);
}

/* Within four standard deviations of a binomial count. */
static void assert_share(uint64_t count, uint64_t trials, double chance) {
    const double mean = (double)trials * chance;
    assert_true(fabs((double)count - mean) < 4 * sqrt(mean * (1 - chance)));
}

TEST(seats_fall_in_order_and_empty_ones_are_skipped) {
    bout game = loaded(3, SEAT_LEFT, ".X.X.X");
    take_turn(&game, SEAT_LEFT, false);
    take_turn(&game, SEAT_MIDDLE, true);
    take_turn(&game, SEAT_RIGHT, false);
    assert_false(bout_is_won(&game));
    take_turn(&game, SEAT_PLAYER, true);
    take_turn(&game, SEAT_LEFT, false);
    take_turn(&game, SEAT_RIGHT, true);
    assert_memory_equal(game.fallen, ((uint8_t[]){SEAT_MIDDLE, SEAT_PLAYER, SEAT_RIGHT}), 3);
    assert_false(bout_is_won(&game));
}

TEST(only_the_last_opponents_fall_is_a_win) {
    bout game = loaded(2, SEAT_LEFT, "X..X..");
    take_turn(&game, SEAT_LEFT, true);
    assert_false(bout_is_won(&game));
    take_turn(&game, SEAT_MIDDLE, false);
    take_turn(&game, SEAT_PLAYER, false);
    take_turn(&game, SEAT_MIDDLE, true);
    assert_true(bout_is_won(&game));
    assert_int_equal(bout_pool(&game, 500), 1500);
}

TEST(an_empty_chamber_only_advances_the_cylinder) {
    bout game = loaded(1, SEAT_PLAYER, ".....X");
    const cylinder before = game.cylinder;
    for (int32_t pull = 1; pull < CHAMBERS; pull++) {
        take_turn(&game, pull % 2 == 1 ? SEAT_PLAYER : SEAT_MIDDLE, false);
        assert_memory_equal(game.cylinder.live, before.live, sizeof before.live);
        assert_int_equal(game.cylinder.next, pull);
    }
    take_turn(&game, SEAT_MIDDLE, true);
    assert_int_equal(bout_cartridges_left(&game), 0);
}

TEST(reloading_restores_no_seat_and_keeps_the_pool) {
    rp_random random = rp_random_seeded(1, 0);
    bout game = loaded(3, SEAT_LEFT, "X.....");
    take_turn(&game, SEAT_LEFT, true);
    bout_reload(&game, &random);
    assert_int_equal(bout_cartridges_left(&game), 3);
    assert_int_equal(game.cylinder.tried, 0);
    assert_int_equal(game.turn, SEAT_MIDDLE);
    assert_false(bout_seats(&game, SEAT_LEFT));
    assert_int_equal(bout_pool(&game, 50), 200);
}

TEST(a_count_outside_one_to_three_is_refused) {
    const int32_t wrong[] = {INT32_MIN, -1, 0, 4, 6, 257, INT32_MAX};
    bout game = loaded(2, SEAT_LEFT, "X.....");
    const bout before = game;
    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_false(bout_arrange(&game, 1, wrong[i]));
        assert_false(bout_arrange(&game, wrong[i], 1));
        assert_memory_equal(&game, &before, sizeof game);
    }
}

TEST(the_gauge_is_honest_since_every_loading_is_as_likely) {
    enum { LOADINGS = 60000, WAYS_TO_PLACE_THREE = 20 };
    rp_random random = rp_random_seeded(2, 0);
    bout game = loaded(1, SEAT_PLAYER, "......");
    uint64_t seen[1 << CHAMBERS] = {0};
    for (size_t i = 0; i < LOADINGS; i++) {
        bout_reload(&game, &random);
        uint32_t pattern = 0;
        for (size_t ahead = 0; ahead < CHAMBERS; ahead++) {
            pattern = 2 * pattern + game.cylinder.live[(game.cylinder.next + ahead) % CHAMBERS];
        }
        seen[pattern]++;
    }
    for (uint32_t pattern = 0; pattern < COUNT(seen); pattern++) {
        if (__builtin_popcount(pattern) == 3) {
            assert_share(seen[pattern], LOADINGS, 1.0 / WAYS_TO_PLACE_THREE);
        } else {
            assert_int_equal(seen[pattern], 0);
        }
    }
}

static bool player_wins(int32_t opponents, int32_t cartridges, rp_random *random) {
    bout game;
    assert_true(bout_arrange(&game, opponents, cartridges));
    bout_begin(&game, random);
    for (bout_pull(&game); bout_seats(&game, SEAT_PLAYER) && !bout_is_won(&game);
         bout_pull(&game)) {
        assert_true(game.cylinder.tried <= CHAMBERS);
        bout_pass(&game);
        if (bout_cartridges_left(&game) == 0) {
            bout_reload(&game, random);
        }
    }
    return bout_is_won(&game);
}

/* By symmetry, lots for the first turn give each of N seats one chance in N. */
TEST(every_table_is_fair) {
    const uint64_t matches = short_or_long(20000, 4000000);
    rp_random random = rp_random_seeded(3, 0);
    for (int32_t opponents = 1; opponents <= MOST_OPPONENTS; opponents++) {
        for (int32_t cartridges = 1; cartridges <= MOST_CARTRIDGES; cartridges++) {
            uint64_t wins = 0;
            for (uint64_t i = 0; i < matches; i++) {
                wins += player_wins(opponents, cartridges, &random);
            }
            print_message("%d opponents, %d cartridges: returns %.2f%%\n", opponents, cartridges,
                          100.0 * (double)wins * (opponents + 1) / (double)matches);
            assert_share(wins, matches, 1.0 / (opponents + 1));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seats_fall_in_order_and_empty_ones_are_skipped),
        cmocka_unit_test(only_the_last_opponents_fall_is_a_win),
        cmocka_unit_test(an_empty_chamber_only_advances_the_cylinder),
        cmocka_unit_test(reloading_restores_no_seat_and_keeps_the_pool),
        cmocka_unit_test(a_count_outside_one_to_three_is_refused),
        cmocka_unit_test(the_gauge_is_honest_since_every_loading_is_as_likely),
        cmocka_unit_test(every_table_is_fair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
