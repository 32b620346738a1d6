/* The rules, on boards drawn as text. Rows are separated by spaces and '.' is an empty cell. The
 * tiles '1' and '2' have the same face, and are picked in that order. */
#include "shisen/deal.h"
#include "support/check.h"

#include <string.h>

static const shisen_rules classic = {0};
static const shisen_rules sliding = {.sliding = true};

typedef struct drawn {
    shisen_board board;
    uint16_t first, second;
} drawn;

static drawn read_board(shisen_rules rules, const char *text) {
    drawn made = {0};
    uint8_t faces[MOST_CELLS] = {0};
    uint16_t count = 0;
    for (const char *at = text; *at != '\0'; at++) {
        made.first = *at == '1' ? count : made.first;
        made.second = *at == '2' ? count : made.second;
        if (*at != ' ') {
            faces[count++] = (uint8_t)(*at == '.'  ? NO_TILE
                                       : *at < 'a' ? WINDS + 1
                                                   : *at - 'a' + 1);
        }
    }
    const int32_t columns = (int32_t)strcspn(text, " ");
    shisen_lay_out(&made.board, rules, (point){columns, count / columns}, faces);
    return made;
}

static int32_t ways(shisen_rules rules, const char *text) {
    const drawn given = read_board(rules, text);
    shisen_route routes[MOST_ROUTES];
    return shisen_find_routes(&given.board, given.first, given.second, routes);
}

static void assert_leaves(shisen_rules rules, uint8_t slide, const char *before,
                          const char *after) {
    drawn given = read_board(rules, before);
    const drawn expected = read_board(rules, after);
    assert_true(shisen_make_move(&given.board, (shisen_move){given.first, given.second, slide}));
    assert_int_equal(given.board.cell_count, expected.board.cell_count);
    for (int32_t cell = 0; cell < given.board.cell_count; cell++) {
        assert_int_equal(given.board.cells[cell].face, expected.board.cells[cell].face);
    }
}

// clang-format off
TEST(a_classic_path_has_at_most_three_lines) {
    assert_int_equal(ways(classic, "aaaaaa "
                                   "a1..2a "
                                   "aaaaaa"), 1);
    assert_int_equal(ways(classic, "aaaaa "
                                   "a1.aa "
                                   "aa.2a "
                                   "aaaaa"), 1);
    assert_int_equal(ways(classic, "aaaaa "
                                   "a1.aa "
                                   "aa..a "
                                   "aaa2a "
                                   "aaaaa"), 0);
}

TEST(a_classic_path_may_run_outside_but_not_round_the_board) {
    assert_leaves(classic, SLIDE_NONE, "1ab2 "
                                       "cdef",
                                       ".ab. "
                                       "cdef");
    assert_int_equal(ways(classic, "1ab "
                                   "cd2"), 0);
}

TEST(slide_1_the_first_tile_slides_and_pushes) {
    assert_leaves(sliding, SLIDE_ALONG_ROW, "1ab.. "
                                            "cd2ef",
                                            "...ab "
                                            "cd.ef");
    assert_leaves(sliding, SLIDE_ALONG_COLUMN, ".b "
                                               "a2 "
                                               "1c",
                                               "ab "
                                               ".. "
                                               ".c");
    /* The second tile could slide, but it was not picked first. */
    assert_int_equal(ways(sliding, "2ab.. "
                                   "cd1ef"), 0);
}

TEST(slide_2_nothing_leaves_the_board) {
    assert_int_equal(ways(sliding, "1a. "
                                   "b2c"), 1);
    assert_int_equal(ways(sliding, "1a "
                                   "b2"), 0);
    assert_int_equal(ways(sliding, "1a2 "
                                   "bcd"), 0);
}

TEST(slide_3_only_the_touching_run_is_pushed) {
    assert_leaves(sliding, SLIDE_ALONG_ROW, "z1a.b. "
                                            "cd2efg",
                                            "z..ab. "
                                            "cd.efg");
    /* The run would have to push b as well. */
    assert_int_equal(ways(sliding, "z1a.b. "
                                   "cde2fg"), 0);
    /* A lone tile may not run up to another and push it, or jump it. */
    assert_int_equal(ways(sliding, "1.a.. "
                                   "bcd2e"), 0);
    assert_int_equal(ways(sliding, "1.a. "
                                   "bc2d"), 0);
}

TEST(slide_4_the_sliding_tile_itself_must_match) {
    assert_int_equal(ways(sliding, "1a. "
                                   "b2a"), 1);
    /* The push would line up the two a's, but 1 itself has no partner. */
    drawn given = read_board(sliding, "1a. "
                                      "bca");
    for (uint16_t second = 0; second < given.board.cell_count; second++) {
        assert_false(shisen_make_move(&given.board, (shisen_move){0, second, SLIDE_ALONG_ROW}));
    }
}

TEST(slide_5_the_match_is_one_clear_line) {
    assert_int_equal(ways(sliding, "1.a "
                                   "b.c "
                                   "d2e"), 1);
    assert_int_equal(ways(sliding, "1.a "
                                   "bfc "
                                   "d2e"), 0);
    const char *const three_lines = "1.a "
                                    "b.c "
                                    "d.2";
    assert_int_equal(ways(classic, three_lines), 1);
    assert_int_equal(ways(sliding, three_lines), 0);
}

TEST(a_straight_match_needs_no_slide) {
    assert_leaves(sliding, SLIDE_NONE, "12a..", "..a..");
    drawn given = read_board(sliding, "1..2");
    assert_false(shisen_make_move(&given.board, (shisen_move){0, 3, SLIDE_ALONG_ROW}));
}

TEST(two_slides_are_both_offered) {
    const char *const before = "1a. "
                               "b2. "
                               "...";
    assert_int_equal(ways(sliding, before), 2);
    assert_leaves(sliding, SLIDE_ALONG_ROW, before, "..a b.. ...");
    assert_leaves(sliding, SLIDE_ALONG_COLUMN, before, ".a. ... b..");
}

TEST(gravity_acts_after_the_slide) {
    assert_leaves((shisen_rules){.gravity = true, .sliding = true}, SLIDE_ALONG_ROW,
                  "f.. "
                  "1a. "
                  "b2. "
                  "cd.",
                  "... "
                  "f.. "
                  "b.. "
                  "cda");
}
// clang-format on

TEST(only_chinese_style_matches_different_flowers_or_seasons) {
    int32_t pairs[2] = {0};
    for (int32_t a = NO_TILE; a <= LAST_FACE; a++) {
        for (int32_t b = NO_TILE; b <= LAST_FACE; b++) {
            pairs[0] += faces_match((uint8_t)a, (uint8_t)b, false);
            pairs[1] += faces_match((uint8_t)a, (uint8_t)b, true);
        }
    }
    assert_int_equal(pairs[0], 42);
    assert_int_equal(pairs[1], 34 + 4 * 4 + 4 * 4);
    assert_true(faces_match(FLOWERS, FLOWERS + 3, true));
    assert_false(faces_match(FLOWERS + 3, SEASONS, true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_classic_path_has_at_most_three_lines),
        cmocka_unit_test(a_classic_path_may_run_outside_but_not_round_the_board),
        cmocka_unit_test(slide_1_the_first_tile_slides_and_pushes),
        cmocka_unit_test(slide_2_nothing_leaves_the_board),
        cmocka_unit_test(slide_3_only_the_touching_run_is_pushed),
        cmocka_unit_test(slide_4_the_sliding_tile_itself_must_match),
        cmocka_unit_test(slide_5_the_match_is_one_clear_line),
        cmocka_unit_test(a_straight_match_needs_no_slide),
        cmocka_unit_test(two_slides_are_both_offered),
        cmocka_unit_test(gravity_acts_after_the_slide),
        cmocka_unit_test(only_chinese_style_matches_different_flowers_or_seasons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
