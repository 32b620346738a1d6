/* Deals hold the right tiles, and solvable ones can be cleared, undone and redone. */
#include "shisen/deal.h"
#include "support/check.h"

static shisen_options options_numbered(uint32_t number) {
    return (shisen_options){(uint8_t)(number / RULE_SETS),
                            {(number & 1) != 0, (number & 2) != 0, (number & 4) != 0},
                            true};
}

static void deal(shisen_options options, uint64_t seed, shisen_game *game, shisen_move *solution) {
    rp_random dice = rp_random_seeded(seed, (uint64_t)best_slot(options));
    shisen_dealer dealer;
    shisen_begin_deal(&dealer, options, &dice);
    for (int32_t i = 0; i < MOST_MOVES && dealer.bag_count > 0; i++) {
        solution[i] = shisen_deal_pair(&dealer, &dice);
    }
    assert_int_equal(dealer.bag_count, 0);
    shisen_end_deal(&dealer, options, game);
}

TEST(every_solvable_deal_is_cleared_by_ordinary_moves) {
    for (uint32_t number = 0; number < SIZE_COUNT * RULE_SETS; number++) {
        const shisen_options options = options_numbered(number);
        int32_t touching = 0;
        int32_t pairs = 0;
        for (uint64_t seed = 0; seed < short_or_long(2, 200); seed++) {
            shisen_game game;
            shisen_board board;
            shisen_move solution[MOST_MOVES] = {{0}};
            deal(options, seed, &game, solution);
            shisen_replay(&game, 0, &board);
            assert_int_equal(shisen_tiles_left(&board), cells_of(options));
            for (int32_t i = 0; i < cells_of(options) / 2; i++, pairs++) {
                touching += steps_apart(place_of(&board, solution[i].first),
                                        place_of(&board, solution[i].second)) == 1;
                assert_true(shisen_play(&game, &board, solution[i]));
            }
            assert_int_equal(shisen_tiles_left(&board), 0);
        }
        /* A guarantee kept by dealing neighbours would be no game. */
        assert_true(touching < pairs / 3);
    }
}

TEST(undo_and_redo_pass_through_the_same_boards) {
    static shisen_board boards[MOST_MOVES + 1];
    for (uint32_t number = 0; number < 2 * RULE_SETS; number++) {
        shisen_game game;
        shisen_board board;
        shisen_move solution[MOST_MOVES] = {{0}};
        deal(options_numbered(number), 1, &game, solution);
        shisen_replay(&game, 0, &board);
        boards[0] = board;
        while (tiles_to_go(&game) > 0) {
            assert_true(shisen_play(&game, &board, solution[game.played]));
            boards[game.played] = board;
        }
        assert_false(shisen_redo(&game, &board));
        while (shisen_undo(&game, &board, 1)) {
            assert_true(shisen_boards_equal(&board, &boards[game.played]));
        }
        assert_int_equal(game.played, 0);
        while (shisen_redo(&game, &board)) {
            assert_true(shisen_boards_equal(&board, &boards[game.played]));
        }
        assert_int_equal(shisen_tiles_left(&board), 0);
    }
}

static void count_faces(shisen_options options, int32_t *copies) {
    shisen_game game;
    shisen_move solution[MOST_MOVES];
    deal(options, 5, &game, solution);
    for (int32_t cell = 0; cell < game.face_count; cell++) {
        copies[game.faces[cell]]++;
    }
}

TEST(chinese_style_on_16x9_is_the_true_set) {
    for (int32_t solvable = 0; solvable < 2; solvable++) {
        int32_t copies[LAST_FACE + 1] = {0};
        count_faces((shisen_options){1, {.chinese = true}, solvable != 0}, copies);
        for (int32_t face = 1; face <= 42; face++) {
            assert_int_equal(copies[face], face <= 3 * 9 + 4 + 3 ? 4 : 1);
        }
    }
}

TEST(a_classic_deal_has_every_face_in_fours) {
    for (int32_t size = 0; size < SIZE_COUNT; size++) {
        int32_t copies[LAST_FACE + 1] = {0};
        const shisen_options options = {.size = (uint8_t)size};
        count_faces(options, copies);
        for (int32_t face = 1; face <= LAST_FACE; face++) {
            assert_int_equal(copies[face] % 4, 0);
            assert_true(copies[face] <= (cells_of(options) + 143) / 144 * 4);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solvable_deal_is_cleared_by_ordinary_moves),
        cmocka_unit_test(undo_and_redo_pass_through_the_same_boards),
        cmocka_unit_test(chinese_style_on_16x9_is_the_true_set),
        cmocka_unit_test(a_classic_deal_has_every_face_in_fours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
