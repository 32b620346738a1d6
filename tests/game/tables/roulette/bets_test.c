/* The bets and the felt, against a statement of them that shares nothing with the game's. */
#include "rig/rig.h"
#include "roulette/layout.h"
#include "roulette/scene.h"
#include "roulette/wording.h"

#include <string.h>

/* The felt as a player sees it: twelve cells by three, with 3, 2, 1 down the first street. */
enum { LEFT = 103, TOP = 170, WIDE = 36, HIGH = 28, BOTTOM = TOP + 3 * HIGH };

static const uint8_t reds[] = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36};

typedef struct stated {
    point spot;
    int32_t returns;
    bool wins[37];
} stated;

typedef struct statement {
    stated bets[157];
    size_t count;
} statement;

static bool is_red(int32_t number) {
    return memchr(reds, number, sizeof reds) != NULL;
}

static point middle_of(int32_t number) {
    return number == 0 ? (point){LEFT - WIDE / 2, TOP + 3 * HIGH / 2}
                       : (point){LEFT + (number - 1) / 3 * WIDE + WIDE / 2,
                                 BOTTOM - (number - 1) % 3 * HIGH - HIGH / 2};
}

static stated *state_bet(statement *all, int32_t x, int32_t y, int32_t returns) {
    assert_true(all->count < COUNT(all->bets));
    all->bets[all->count] = (stated){{x, y}, returns};
    return &all->bets[all->count++];
}

/* A chip on a line or crossing covers each cell that it touches; on the near edge, whole streets.
 */
static void state_inside(statement *all) {
    static const int32_t returns_by_count[] = {[1] = 36, [2] = 18, [3] = 12, [4] = 9, [6] = 6};
    state_bet(all, middle_of(0).x, middle_of(0).y, 36)->wins[0] = true;
    for (int32_t x = LEFT; x < LEFT + 12 * WIDE; x += WIDE / 2) {
        for (int32_t y = TOP + HIGH / 2; y <= BOTTOM; y += HIGH / 2) {
            stated *made = state_bet(all, x, y, 0);
            int32_t count = 0;
            for (int32_t number = 0; number <= 36; number++) {
                const point cell = middle_of(number);
                made->wins[number] = abs(cell.x - x) <= WIDE / 2 &&
                                     (number == 0 || y == BOTTOM || abs(cell.y - y) <= HIGH / 2);
                count += made->wins[number];
            }
            made->returns = returns_by_count[count];
        }
    }
}

static void state_outside(statement *all) {
    for (int32_t i = 0; i < 3; i++) {
        stated *dozen = state_bet(all, LEFT + (4 * i + 2) * WIDE, BOTTOM + 14, 3);
        stated *column = state_bet(all, LEFT + 12 * WIDE + WIDE / 2, middle_of(i + 1).y, 3);
        for (int32_t n = 1; n <= 36; n++) {
            dozen->wins[n] = (n - 1) / 12 == i;
            column->wins[n] = (n - 1) % 3 == i;
        }
    }
    for (int32_t i = 0; i < 6; i++) {
        stated *box = state_bet(all, LEFT + (2 * i + 1) * WIDE, BOTTOM + 39, 2);
        for (int32_t n = 1; n <= 36; n++) {
            const bool wins[] = {n <= 18, n % 2 == 0, is_red(n), !is_red(n), n % 2 == 1, n >= 19};
            box->wins[n] = wins[i];
        }
    }
}

static statement state_all(void) {
    statement all = {0};
    state_inside(&all);
    state_outside(&all);
    assert_int_equal(all.count, 157);
    return all;
}

TEST(the_statement_has_as_many_of_each_bet_as_the_rules_say) {
    const statement all = state_all();
    const int32_t expected[37] = {
        [36] = 37, [18] = 60, [12] = 14, [9] = 23, [6] = 11, [3] = 6, [2] = 6};
    int32_t counts[37] = {0};
    for (size_t i = 0; i < all.count; i++) {
        counts[all.bets[i].returns]++;
    }
    assert_memory_equal(counts, expected, sizeof counts);
}

TEST(a_click_on_each_spot_makes_a_bet_that_pays_as_stated_on_all_37_numbers) {
    const statement all = state_all();
    rig *bench = rig_open((rig_setup){"roulette", 1, 5000});
    const roulette *table = rig_scene(bench, "roulette");
    bool reached[BET_COUNT] = {0};
    for (const stated *made = all.bets; made < all.bets + all.count; made++) {
        rig_click(bench, made->spot);
        assert_int_equal(stakes_total(table->stakes), 50);
        assert_false(reached[table->cursor]);
        reached[table->cursor] = true;
        int64_t over_all_numbers = 0;
        for (uint32_t number = 0; number <= 36; number++) {
            const int64_t paid = stakes_return(table->stakes, number);
            assert_int_equal(paid, made->wins[number] ? 50 * made->returns : 0);
            over_all_numbers += paid;
        }
        assert_int_equal(over_all_numbers, 50 * 36);
        rig_tap(bench, CONTROL_CLEAR);
    }
    rig_close(bench);
}

TEST(several_bets_return_the_sum_of_their_returns) {
    const statement all = state_all();
    rp_random dice = rp_random_seeded(7, 0);
    for (int32_t round = 0; round < 50; round++) {
        int64_t stakes[BET_COUNT] = {0};
        int64_t expected[37] = {0};
        for (int32_t chips = 0; chips <= round; chips++) {
            const stated *made = &all.bets[rp_random_below(&dice, 157)];
            const int64_t amount = rp_random_between(&dice, 1, 2000000000);
            stakes[bet_under(made->spot)] += amount;
            for (size_t number = 0; number <= 36; number++) {
                expected[number] += made->wins[number] ? amount * made->returns : 0;
            }
        }
        int64_t best = 0;
        for (uint32_t number = 0; number <= 36; number++) {
            assert_int_equal(stakes_return(stakes, number), expected[number]);
            best = expected[number] > best ? expected[number] : best;
        }
        assert_int_equal(stakes_best_return(stakes), best);
    }
}

TEST(targets_are_large_enough_to_hit_and_never_overlap) {
    for (uint32_t i = 0; i < BET_COUNT; i++) {
        assert_true(bet_target(i).width >= 10 && bet_target(i).height >= 10);
        for (uint32_t j = 0; j < i; j++) {
            assert_int_equal(rect_overlap(bet_target(i), bet_target(j)).width, 0);
        }
    }
    assert_int_equal(bet_under((point){160, 102}), NO_BET);
    assert_int_equal(bet_under((point){-1, -1}), NO_BET);
}

TEST(the_arrows_lead_from_any_bet_to_every_other) {
    const point directions[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool leads[BET_COUNT][BET_COUNT] = {0};
    for (size_t i = 0; i < BET_COUNT * COUNT(directions); i++) {
        leads[i % BET_COUNT][bet_beside((uint8_t)(i % BET_COUNT), directions[i / BET_COUNT])] =
            true;
    }
    for (size_t via = 0; via < BET_COUNT; via++) {
        for (size_t from = 0; from < BET_COUNT; from++) {
            for (size_t to = 0; leads[from][via] && to < BET_COUNT; to++) {
                leads[from][to] = leads[from][to] || leads[via][to];
            }
        }
    }
    assert_null(memchr(leads, false, sizeof leads));
}

TEST(the_felt_is_printed_where_it_is_clicked) {
    rig *bench = rig_open((rig_setup){"roulette", 1, 5000});
    rig_run(bench, 1);
    const uint8_t *pixels = rig_draw(bench)->pixels;
    for (int32_t number = 0; number <= 36; number++) {
        const point middle = middle_of(number);
        const uint8_t colour = pixels[middle.y * SCREEN_WIDTH + middle.x - WIDE / 2 + 5];
        const int32_t ramp = is_red(number) ? RED : GREY;
        assert_int_equal(colour - colour % SHADES, number == 0 ? FELT : ramp);
        assert_int_equal(colour_of((uint32_t)number) == POCKET_RED, is_red(number));
    }
    rig_close(bench);
}

TEST(pointing_at_a_bet_lights_exactly_the_numbers_it_covers) {
    const statement all = state_all();
    rig *bench = rig_open((rig_setup){"roulette", 1, 5000});
    for (const stated *made = all.bets; made < all.bets + all.count; made++) {
        rig_event(bench, (rp_event){.kind = RP_EVENT_POINT, .x = made->spot.x, .y = made->spot.y});
        rig_run(bench, 1);
        const uint8_t *pixels = rig_draw(bench)->pixels;
        for (int32_t number = 0; number <= 36; number++) {
            const int32_t top = number == 0 ? TOP : middle_of(number).y - HIGH / 2;
            const uint8_t border = pixels[(top + 1) * SCREEN_WIDTH + middle_of(number).x];
            assert_int_equal(border - border % SHADES == GOLD, made->wins[number]);
        }
    }
    rig_close(bench);
}

TEST(bets_and_numbers_are_called_by_their_names) {
    static const struct {
        point spot;
        const char *name;
    } cases[] = {
        {{301, 212}, "Straight up 17"}, {{319, 212}, "Split 17/20"}, {{103, 184}, "Split 0/3"},
        {{301, 254}, "Street 16–18"},   {{103, 226}, "Trio 0/1/2"},  {{103, 198}, "Trio 0/2/3"},
        {{319, 198}, "Corner 17/21"},   {{103, 254}, "First four"},  {{139, 254}, "Six-line 1–6"},
        {{319, 268}, "Dozen 13–24"},    {{553, 184}, "Column 3"},    {{499, 293}, "High 19–36"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const line name = bet_name((uint32_t)bet_under(cases[i].spot), ENGLISH);
        assert_string_equal(name.text, cases[i].name);
    }
    const line calls[] = {number_call(0, ENGLISH), number_call(17, ENGLISH),
                          number_call(32, RUSSIAN)};
    assert_string_equal(calls[0].text, "Zero!");
    assert_string_equal(calls[1].text, "17, black, odd");
    assert_string_equal(calls[2].text, "32, красное, чёт");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_statement_has_as_many_of_each_bet_as_the_rules_say),
        cmocka_unit_test(a_click_on_each_spot_makes_a_bet_that_pays_as_stated_on_all_37_numbers),
        cmocka_unit_test(several_bets_return_the_sum_of_their_returns),
        cmocka_unit_test(targets_are_large_enough_to_hit_and_never_overlap),
        cmocka_unit_test(the_arrows_lead_from_any_bet_to_every_other),
        cmocka_unit_test(the_felt_is_printed_where_it_is_clicked),
        cmocka_unit_test(pointing_at_a_bet_lights_exactly_the_numbers_it_covers),
        cmocka_unit_test(bets_and_numbers_are_called_by_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
