/* Clover slots against its published shapes, drawn again here as pictures that slide over the grid.
 */
#include "onlooker.h"

#include "clover/layout.h"
#include "clover/picture.h"
#include "clover/scene.h"

#include <math.h>

enum { CELLS = 15, SYMBOLS = 7, SUBSETS = 1 << CELLS, STAKE = 50, BANK = 1000000 };

/* Acorn, toadstool, ale, pipe, harp, hat and clover. */
static const char letters[] = "0123456";
static const double chances[SYMBOLS] = {0.22, 0.20, 0.16, 0.14, 0.12, 0.09, 0.07};
static const int32_t values[SYMBOLS] = {1, 1, 2, 2, 3, 5, 7};

static const int32_t run_values[] = {0, 0, 0, 1, 3, 7};
static const struct {
    const char *rows[3];
    int32_t value;
} pictures[] = {
    {{"#", "#", "#"}, 1},
    {{"#..", ".#.", "..#"}, 1},
    {{"..#", ".#.", "#.."}, 1},
    {{".#.", "###", ".#."}, 4},
    {{"#...#", ".#.#.", "..#.."}, 5},
    {{"..#..", ".#.#.", "#...#"}, 5},
    {{"#.#", "#.#", "###"}, 20},
    {{"#####", "#...#", "#####"}, 100},
    {{"#####", "#####", "#####"}, 500},
};

/* What the shapes within one symbol's cells are worth. */
static int32_t worth_of(uint32_t cells) {
    int32_t worth = 0;
    for (uint32_t row = 0; row < 3; row++) {
        int32_t longest = 0;
        for (uint32_t run = cells >> 5 * row & 0x1F; run != 0; run &= run >> 1) {
            longest++;
        }
        worth += run_values[longest];
    }
    for (size_t i = 0; i < COUNT(pictures); i++) {
        const size_t width = strlen(pictures[i].rows[0]);
        uint32_t shape = 0;
        for (size_t at = 0; at < 3 * width; at++) {
            shape |= (uint32_t)(pictures[i].rows[at / width][at % width] == '#')
                     << (at / width * 5 + at % width);
        }
        for (size_t left = 0; left + width <= 5; left++) {
            worth += (cells >> left & shape) == shape ? pictures[i].value : 0;
        }
    }
    return worth;
}

static int32_t due_for(const uint8_t *grid) {
    uint32_t cells[SYMBOLS] = {0};
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        cells[grid[cell]] |= 1U << cell;
    }
    int32_t due = 0;
    for (size_t symbol = 0; symbol < SYMBOLS; symbol++) {
        due += values[symbol] * worth_of(cells[symbol]);
    }
    return due;
}

/* Each symbol pays by its own cells alone, so the mean is a sum over the subsets of the grid. */
static double exact_return(void) {
    double worth_by_size[CELLS + 1] = {0};
    for (uint32_t cells = 0; cells < SUBSETS; cells++) {
        worth_by_size[__builtin_popcount(cells)] += worth_of(cells);
    }
    double mean = 0;
    for (size_t symbol = 0; symbol < SYMBOLS; symbol++) {
        for (int32_t size = 0; size <= CELLS; size++) {
            mean += values[symbol] * worth_by_size[size] * pow(chances[symbol], size) *
                    pow(1 - chances[symbol], CELLS - size);
        }
    }
    return mean;
}

static void read_grid(rig *bench, uint8_t *seen) {
    rig_draw(bench);
    for (int32_t cell = 0; cell < CELLS; cell++) {
        const point centre = rect_centre(clover_tile(cell));
        seen[cell] = (uint8_t)(symbol_seen(bench, CLOVER_FACES, letters, centre) - '0');
    }
}

TEST(every_arrangement_of_a_symbol_pays_as_published) {
    rp_random random = rp_random_seeded(4, 0);
    for (uint32_t i = 0; i < short_or_long(1, SYMBOLS) * SUBSETS; i++) {
        const uint32_t symbol = i % SYMBOLS;
        uint8_t grid[CELLS];
        for (uint32_t cell = 0; cell < CELLS; cell++) {
            const uint32_t other = symbol + 1 + rp_random_below(&random, SYMBOLS - 1);
            grid[cell] = (uint8_t)((i >> cell & 1) != 0 ? symbol : other % SYMBOLS);
        }
        assert_int_equal(clover_wins_in(grid).stakes, due_for(grid));
    }
}

TEST(the_return_is_as_published) {
    const double exact = exact_return();
    print_message("exact return %.4f%%\n", 100 * exact);
    assert_true(exact > 0.94 && exact < 0.98);
    assert_int_equal(lround(exact * 10000), 9523);
    assert_non_null(strstr(clover_help[0].in[ENGLISH], "95.23%"));
    assert_non_null(strstr(clover_help[0].in[RUSSIAN], "95,23%"));
    assert_true(page_lists(&clover_help[1], (int32_t[]){7, 5, 3, 2, 2, 1, 1}, 7));
    assert_true(page_lists(&clover_help[2], (int32_t[]){1, 1, 1, 3, 4, 5, 7, 20, 100, 500}, 10));
}

TEST(real_spins_keep_to_the_chances_and_the_return) {
    const uint64_t count = short_or_long(200000, 100000000);
    const double spins = (double)count;
    rp_random random = rp_random_seeded(15, 0);
    double sum = 0, squares = 0, hits = 0, drawn[SYMBOLS] = {0};
    for (uint64_t i = 0; i < count; i++) {
        uint8_t grid[CELLS];
        clover_roll(grid, &random);
        const double stakes = clover_wins_in(grid).stakes;
        sum += stakes;
        squares += stakes * stakes;
        hits += stakes > 0;
        for (size_t cell = 0; cell < CELLS; cell++) {
            drawn[grid[cell]]++;
        }
    }
    const double mean = sum / spins;
    const double error = sqrt((squares / spins - mean * mean) / spins);
    print_message("%.0f spins: return %.3f%%, standard error %.3f, prizes on %.2f%%\n", spins,
                  100 * mean, 100 * error, 100 * hits / spins);
    assert_true(fabs(mean - exact_return()) < 4 * error);
    for (size_t symbol = 0; symbol < SYMBOLS; symbol++) {
        const double expected = spins * CELLS * chances[symbol];
        assert_true(fabs(drawn[symbol] - expected) < 4 * sqrt(expected));
    }
}

TEST(what_the_reels_show_is_what_is_paid) {
    rig *bench = rig_open((rig_setup){"clover", 1, BANK});
    const clover *machine = rig_scene(bench, "clover");
    uint8_t seen[CELLS];
    rig_run(bench, 1);
    read_grid(bench, seen);
    assert_int_equal(due_for(seen), 0);
    for (uint64_t spin = 0; spin < short_or_long(100, 10000); spin++) {
        const int64_t before = bench->world->wallet.bank;
        rig_tap(bench, CONTROL_CONFIRM);
        rig_tap(bench, CONTROL_CONFIRM);
        run_until_paid(bench);
        if (machine->play.phase == CABINET_TALLY) {
            rig_tap(bench, CONTROL_CONFIRM);
        }
        read_grid(bench, seen);
        assert_int_equal(bench->world->wallet.bank, before - STAKE + STAKE * due_for(seen));
    }
    assert_true(bench->world->wallet.paid > 0);
    rig_close(bench);
}

/* Grids are written row by row, with bars between. */
static char mark_at(const char *rows, int32_t cell) {
    return rows[cell + cell / 5];
}

static rig *spinning_to(const char *grid, uint8_t chip, language tongue) {
    rig *bench = rig_open((rig_setup){"clover", 1, BANK, tongue});
    clover *machine = rig_scene(bench, "clover");
    machine->play.chip = chip;
    rig_click(bench, rect_centre(clover_window()));
    for (int32_t cell = 0; cell < CELLS; cell++) {
        machine->grid[cell] = (uint8_t)(mark_at(grid, cell) - '0');
    }
    return bench;
}

/* The thread's bright core passes through the middle of each cell that it marks. */
static void assert_threaded(rig *bench, const char *cells) {
    const uint8_t *pixels = rig_draw(bench)->pixels;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        const point at = rect_centre(clover_tile(cell));
        assert_int_equal(pixels[at.y * SCREEN_WIDTH + at.x] == GOLD + 15,
                         mark_at(cells, cell) == '#');
    }
}

TEST(shapes_are_traced_one_by_one_and_paid_once) {
    static const char *const traced[] = {"#....|#....|#....", "#....|.#...|..#..",
                                         "....#|...#.|..#..", "#...#|.#.#.|..#.."};
    rig *bench = spinning_to("61236|66560|61624", 0, ENGLISH);
    run_until_paid(bench);
    const clover *machine = rig_scene(bench, "clover");
    for (size_t i = 0; i < COUNT(traced); i++) {
        rig_run(bench, CLOVER_TRACE_TICKS - 1);
        assert_threaded(bench, traced[i]);
        rig_run(bench, 1);
    }
    assert_int_equal(machine->play.phase, CABINET_RESULT);
    assert_threaded(bench, ".....|.....|.....");
    assert_int_equal(bench->world->wallet.paid, STAKE * 7 * (1 + 1 + 1 + 5));
    assert_int_equal(bench->world->matches, 1);
    rig_close(bench);
}

TEST(leaving_during_the_tally_keeps_the_whole_prize) {
    rig *bench = spinning_to("44440|01231|55502", 0, ENGLISH);
    run_until_paid(bench);
    rig_tap(bench, CONTROL_CANCEL);
    assert_string_not_equal(scene_names[bench->world->scene], "clover");
    assert_int_equal(bench->world->wallet.bank, BANK - STAKE + STAKE * (3 * 3 + 5));
    assert_int_equal(bench->world->matches, 1);
    rig_close(bench);
}

TEST(a_full_field_at_the_largest_stake_fits_in_both_languages) {
    for (language tongue = ENGLISH; tongue < LANGUAGE_COUNT; tongue++) {
        rig *bench = spinning_to("66666|66666|66666", 9, tongue);
        run_until_paid(bench);
        const clover *machine = rig_scene(bench, "clover");
        while (machine->play.phase == CABINET_TALLY) {
            rig_run(bench, CLOVER_TRACE_TICKS / 2);
            rig_draw(bench);
        }
        assert_int_equal(bench->world->wallet.bank, (int64_t)BANK * 7 * worth_of(SUBSETS - 1));
        rig_close(bench);
    }
}

TEST(contracts_hear_of_wins_and_of_shapes_of_four_cells) {
    static const struct {
        const char *grid;
        uint8_t feats;
    } cases[] = {
        {"00012|23456|56123", FEAT_PLAYED}, /* three acorns only return the stake */
        {"44412|23056|56123", FEAT_PLAYED | FEAT_WON},
        {"00002|23456|56123", FEAT_PLAYED | FEAT_WON | FEAT_SPECIAL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        rig *bench = spinning_to(cases[i].grid, 0, ENGLISH);
        assert_int_equal(feats_reported(bench), cases[i].feats);
        rig_close(bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_arrangement_of_a_symbol_pays_as_published),
        cmocka_unit_test(the_return_is_as_published),
        cmocka_unit_test(real_spins_keep_to_the_chances_and_the_return),
        cmocka_unit_test(what_the_reels_show_is_what_is_paid),
        cmocka_unit_test(shapes_are_traced_one_by_one_and_paid_once),
        cmocka_unit_test(leaving_during_the_tally_keeps_the_whole_prize),
        cmocka_unit_test(a_full_field_at_the_largest_stake_fits_in_both_languages),
        cmocka_unit_test(contracts_hear_of_wins_and_of_shapes_of_four_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
