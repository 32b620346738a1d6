/* The move finder against brute force, which walks every path and shoves tiles a cell at a time. */
#include "shisen/game.h"
#include "support/check.h"

#include <string.h>

enum { OUTSIDE = UINT8_MAX };

static const point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

typedef struct model {
    shisen_rules rules;
    int32_t width, height;
    uint8_t faces[MOST_CELLS];
} model;

/* What one first tile can do, by second tile and by slide. */
typedef struct findings {
    int32_t length[MOST_CELLS][3]; /* of the shortest way, or 0 */
    model after[MOST_CELLS][3];
} findings;

static uint8_t face_at(const model *board, point at) {
    const bool inside = at.x >= 0 && at.y >= 0 && at.x < board->width && at.y < board->height;
    return inside ? board->faces[at.y * board->width + at.x] : OUTSIDE;
}

static void put(model *board, point at, uint8_t face) {
    board->faces[at.y * board->width + at.x] = face;
}

static point next(point at, point step) {
    return (point){at.x + step.x, at.y + step.y};
}

/* Faces 35 to 38 are the flowers, and 39 to 42 the seasons. */
static int32_t kind_of(const model *board, uint8_t face) {
    return board->rules.chinese && face >= 35 ? 35 + (face - 35) / 4 : face;
}

static void settle(model *board) {
    for (bool moved = board->rules.gravity; moved;) {
        moved = false;
        for (int32_t cell = 0; cell < board->width * (board->height - 1); cell++) {
            if (board->faces[cell] != 0 && board->faces[cell + board->width] == 0) {
                board->faces[cell + board->width] = board->faces[cell];
                board->faces[cell] = 0;
                moved = true;
            }
        }
    }
}

static void meet(const model *board, point a, point b, int32_t slide, int32_t length,
                 findings *found) {
    if (face_at(board, b) == OUTSIDE || (a.x == b.x && a.y == b.y)) {
        return;
    }
    const int32_t cell = b.y * board->width + b.x;
    const int32_t known = found->length[cell][slide];
    if (kind_of(board, face_at(board, a)) == kind_of(board, face_at(board, b)) &&
        (known == 0 || length < known)) {
        model *after = &found->after[cell][slide];
        found->length[cell][slide] = length;
        *after = *board;
        put(after, a, 0);
        put(after, b, 0);
        settle(after);
    }
}

static void walk(const model *board, point first, point from, int32_t lines, int32_t length,
                 findings *found) {
    for (size_t i = 0; lines > 0 && i < COUNT(steps); i++) {
        point at = next(from, steps[i]);
        for (int32_t gone = length + 1;
             at.x >= -1 && at.y >= -1 && at.x <= board->width && at.y <= board->height; gone++) {
            if (face_at(board, at) != 0 && face_at(board, at) != OUTSIDE) {
                meet(board, first, at, SLIDE_NONE, gone, found);
                break;
            }
            walk(board, first, at, lines - 1, gone, found);
            at = next(at, steps[i]);
        }
    }
}

/* After a slide, the tile straight ahead or behind is one that needed no slide. */
static void look_around(const model *board, point from, int32_t slide, int32_t length,
                        findings *found) {
    for (size_t i = 0; i < COUNT(steps); i++) {
        point at = next(from, steps[i]);
        int32_t gone = length + 1;
        for (; face_at(board, at) == 0; gone++) {
            at = next(at, steps[i]);
        }
        if (slide != (steps[i].x != 0 ? SLIDE_ALONG_ROW : SLIDE_ALONG_COLUMN)) {
            meet(board, from, at, slide, gone, found);
        }
    }
}

static void shove(model board, point first, point step, findings *found) {
    point beyond = first;
    while (face_at(&board, beyond) != 0 && face_at(&board, beyond) != OUTSIDE) {
        beyond = next(beyond, step);
    }
    const point back = {-step.x, -step.y};
    for (int32_t gone = 1; face_at(&board, beyond) == 0; gone++) {
        for (point at = beyond; at.x != first.x || at.y != first.y; at = next(at, back)) {
            put(&board, at, face_at(&board, next(at, back)));
        }
        put(&board, first, 0);
        first = next(first, step);
        beyond = next(beyond, step);
        look_around(&board, first, step.x != 0 ? SLIDE_ALONG_ROW : SLIDE_ALONG_COLUMN, gone, found);
    }
}

static void search(const model *board, int32_t cell, findings *found) {
    const point first = {cell % board->width, cell / board->width};
    memset(found->length, 0, sizeof found->length);
    if (board->faces[cell] == 0) {
        return;
    }
    if (!board->rules.sliding) {
        walk(board, first, first, 3, 0, found);
        return;
    }
    look_around(board, first, SLIDE_NONE, 0, found);
    for (size_t i = 0; i < COUNT(steps); i++) {
        shove(*board, first, steps[i], found);
    }
}

/* Few faces, so that most come in far more than four copies. They straddle the flowers. */
static model random_model(rp_random *dice, shisen_rules rules, bool full_size) {
    model board = {.rules = rules};
    const point size = shisen_sizes[rp_random_below(dice, SIZE_COUNT)];
    board.width = full_size ? size.x : rp_random_between(dice, 1, 8);
    board.height = full_size ? size.y : rp_random_between(dice, 1, 6);
    const uint32_t filled = rp_random_below(dice, 80) + 25;
    const int32_t lowest = rp_random_between(dice, 28, 41);
    for (int32_t cell = 0; cell < board.width * board.height; cell++) {
        const int32_t face = rp_random_between(dice, lowest, 42);
        board.faces[cell] = (uint8_t)(rp_random_below(dice, 100) < filled ? face : 0);
    }
    return board;
}

/* The route that is drawn must be a real one, and as short as any. */
static void assert_route(const shisen_board *board, shisen_move move, int32_t shortest) {
    shisen_route route;
    assert_true(shisen_trace(board, move, &route));
    assert_true(same_place(route.corners[0], place_of(board, move.first)));
    assert_true(same_place(route.corners[route.lines], place_of(board, move.second)));
    int32_t length = 0;
    for (int32_t i = 0; i < route.lines; i++) {
        const point step = heading(route.corners[i], route.corners[i + 1]);
        assert_int_equal(magnitude(step.x) + magnitude(step.y), 1);
        for (point at = route.corners[i]; !same_place(at, route.corners[i + 1]);
             at = next(at, step)) {
            assert_true(length++ == 0 || move.slide != SLIDE_NONE || !has_tile(board, at));
        }
    }
    assert_int_equal(length, shortest);
}

/* Gives the number of moves. */
static int32_t compare_pair(const shisen_board *board, uint16_t first, uint16_t second,
                            const findings *found) {
    int32_t count = 0;
    for (int32_t slide = SLIDE_NONE; slide <= SLIDE_ALONG_COLUMN; slide++) {
        if (found->length[second][slide] > 0) {
            const shisen_move move = {first, second, (uint8_t)slide};
            shisen_board after = *board;
            assert_route(board, move, found->length[second][slide]);
            assert_true(shisen_make_move(&after, move));
            for (int32_t cell = 0; cell < board->cell_count; cell++) {
                assert_int_equal(after.cells[cell].face, found->after[second][slide].faces[cell]);
            }
            count++;
        }
    }
    shisen_route routes[MOST_ROUTES];
    assert_int_equal(shisen_find_routes(board, first, second, routes), count);
    return count;
}

static int32_t compare_board(const model *plain) {
    static findings found;
    shisen_board board;
    shisen_lay_out(&board, plain->rules, (point){plain->width, plain->height}, plain->faces);
    int32_t moves = 0;
    for (uint16_t first = 0; first < board.cell_count; first++) {
        search(plain, first, &found);
        for (uint16_t second = 0; second < board.cell_count; second++) {
            moves += compare_pair(&board, first, second, &found);
        }
    }
    shisen_move any;
    assert_int_equal(shisen_find_any(&board, board.cell_count / 2, &any), moves > 0);
    assert_true(moves == 0 || shisen_make_move(&board, any));
    return moves;
}

TEST(the_finder_agrees_with_brute_force_in_every_mode) {
    for (uint32_t mode = 0; mode < RULE_SETS; mode++) {
        const shisen_rules rules = {(mode & 1) != 0, (mode & 2) != 0, (mode & 4) != 0};
        rp_random dice = rp_random_seeded(9, mode);
        uint32_t dead_ends = 0;
        const uint32_t boards = (uint32_t)short_or_long(300, 10000);
        for (uint32_t i = 0; i < boards; i++) {
            const model board = random_model(&dice, rules, i % 200 == 0);
            dead_ends += compare_board(&board) == 0;
        }
        assert_in_range(dead_ends, boards / 50, boards / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_finder_agrees_with_brute_force_in_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
