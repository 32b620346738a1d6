/* No library can be spoilt for good. A search with the game's own movement shows that:
 *
 *   1. the bell and both ways out can be reached from every floor, with no ladder at all;
 *   2. with the ladders where the bell puts them, every book, candle and floor can be reached.
 *
 * A ladder only ever adds moves, and the bell resets them all, so this covers every placement.
 *
 * For the story, the burglar's survey shows that each vault needs its tool and traps nobody. */
#include "library/body.h"
#include "library/stock.h"
#include "rig/heists.h"
#include "rig/survey.h"

#include <string.h>

enum { CELLS = MOST_ROOMS * ROOM_COLUMNS * ROOM_ROWS, LONGEST_MOVE = 400, CLIMB_TICKS = 200 };

/* Cells that the thief can stand in. */
typedef struct area {
    bool has[CELLS];
    cell cells[CELLS];
    int32_t count;
} area;

static void add(area *to, const map *plan, cell at) {
    bool *known = &to->has[at.row * plan->columns + at.column];
    if (!*known) {
        *known = true;
        to->cells[to->count++] = at;
    }
}

static bool holds_mark(const area *reached, const map *plan, int32_t wanted) {
    cell at;
    assert_int_equal(map_find(plan, (uint8_t)wanted, &at, 1), 1);
    return reached->has[at.row * plan->columns + at.column];
}

/* From rest in the middle of a cell: climb, then jump or not, then steer for a while. */
typedef struct attempt {
    int32_t climb, way, steer_ticks;
    bool jumps, drops;
    int32_t bounces;
} attempt;

static void try_move(area *reached, const terrain *around, cell from, attempt tried) {
    body thief = body_standing_in(from);
    for (int32_t tick = 0; tried.climb != 0 && tick < CLIMB_TICKS; tick++) {
        body_move(&thief, (intent){.y = tried.climb}, around);
    }
    thief.bounces = (uint8_t)tried.bounces;
    for (int32_t tick = 0; tick < LONGEST_MOVE; tick++) {
        const intent wish = {tick < tried.steer_ticks ? tried.way : 0, tick == 0 && tried.drops,
                             tick == 0 && (tried.jumps || tried.drops),
                             tried.jumps && (tick == 0 || thief.stance == STANCE_AIR)};
        body_move(&thief, wish, around);
        const int32_t footing = body_footing(&thief, around->plan);
        if (footing != NONE && tick >= tried.steer_ticks && thief.speed_x == 0) {
            add(reached, around->plan, (cell){(int16_t)footing, (int16_t)body_cell(&thief).y});
            return;
        }
    }
}

static void try_moves(area *reached, const terrain *around, cell from) {
    static const int32_t steerings[] = {0, 10, 20, 30, 45};
    const bool on_bed = map_at(around->plan, from.column, from.row + 1) == MARK_BED;
    try_move(reached, around, from, (attempt){.drops = true});
    for (int32_t climb = -1; climb <= 1; climb++) {
        if (climb != 0 && !terrain_has_rung(around, from.column, from.row + (climb > 0))) {
            continue;
        }
        for (size_t i = 0; i < 4 * COUNT(steerings); i++) {
            try_move(reached, around, from,
                     (attempt){climb, i % 2 == 0 ? -1 : 1, steerings[i / 4], i / 2 % 2 == 0,
                               .bounces = on_bed ? MOST_BOUNCES : 0});
        }
    }
}

/* Adds all that can be reached from the cells listed at `first` and later. */
static void spread(area *reached, const terrain *around, int32_t first) {
    for (int32_t i = first; i < reached->count; i++) {
        try_moves(reached, around, reached->cells[i]);
    }
}

static bool is_floor_cell(const map *plan, int32_t index) {
    return map_is_floor(plan, index % plan->columns, index / plan->columns + 1);
}

static bool ladder_fits(const map *plan, cell foot) {
    bool fits = true;
    for (int32_t up = 0; up < LADDER_ROWS; up++) {
        fits = fits && map_at(plan, foot.column, foot.row - up) != MARK_WALL;
    }
    return fits;
}

/* Every floor leads, move by move, to floors that are already known to lead to the bell. */
TEST(the_bell_and_the_ways_out_need_no_ladder_from_anywhere) {
    static area safe;
    static area next;
    for (place where = 0; where < LIBRARY_COUNT; where++) {
        const map *plan = map_of(where);
        cell bell;
        assert_int_equal(map_find(plan, MARK_BELL, &bell, 1), 1);
        memset(&next, 0, sizeof next);
        add(&next, plan, bell);
        spread(&next, &(terrain){plan}, 0);
        assert_true(holds_mark(&next, plan, MARK_STREET_DOOR));
        assert_true(holds_mark(&next, plan, MARK_FIRST_TUNNEL + (int32_t)where));

        memset(&safe, 0, sizeof safe);
        add(&safe, plan, bell);
        for (int32_t index = 0; index < plan->columns * plan->rows; index++) {
            const cell from = {(int16_t)(index % plan->columns), (int16_t)(index / plan->columns)};
            if (!is_floor_cell(plan, index)) {
                continue;
            }
            memset(&next, 0, sizeof next);
            add(&next, plan, from);
            for (int32_t i = 0; !safe.has[next.cells[i].row * plan->columns + next.cells[i].column];
                 i++) {
                try_moves(&next, &(terrain){plan}, next.cells[i]);
                if (i + 1 == next.count) {
                    fail_msg("%s: no way back from %d,%d", place_names[where], from.column,
                             from.row);
                }
            }
            add(&safe, plan, from);
        }
    }
}

/* Fetches a ladder, tries it in each place that it can be carried to, and adds what that opens. */
static void spread_with_ladder(area *reached, const map *plan, cell ladder) {
    static area carried;
    memset(&carried, 0, sizeof carried);
    add(&carried, plan, ladder);
    spread(&carried, &(terrain){plan, .laden = true}, 0);
    const int32_t known = reached->count;
    for (int32_t i = 0; i < carried.count; i++) {
        if (ladder_fits(plan, carried.cells[i])) {
            try_moves(reached, &(terrain){plan, &carried.cells[i], 1}, carried.cells[i]);
        }
    }
    spread(reached, &(terrain){plan}, known);
}

static void search_from_door(area *reached, const map *plan) {
    cell door;
    assert_int_equal(map_find(plan, MARK_STREET_DOOR, &door, 1), 1);
    memset(reached, 0, sizeof *reached);
    add(reached, plan, door);
    spread(reached, &(terrain){plan}, 0);
}

static void assert_every_floor(const area *reached, place where) {
    const map *plan = map_of(where);
    for (int32_t index = 0; index < plan->columns * plan->rows; index++) {
        if (is_floor_cell(plan, index) && !reached->has[index]) {
            fail_msg("%s: no way to %d,%d", place_names[where], index % plan->columns,
                     index / plan->columns);
        }
    }
}

/* Each ladder is fetched once, while it still stands where the bell put it. A route that is found
 * never leans on a ladder but the one just set down. */
TEST(after_the_bell_every_book_can_be_reached_and_some_only_by_ladder) {
    static area reached;
    for (place where = 0; where < LIBRARY_COUNT; where++) {
        const map *plan = map_of(where);
        search_from_door(&reached, plan);
        int32_t easy_books = 0;
        for (int32_t book = 0; book < BOOK_COUNT; book++) {
            easy_books += holds_mark(&reached, plan, MARK_FIRST_BOOK + book);
        }
        assert_in_range(easy_books, 0, BOOK_COUNT - 2);

        stock held = {0};
        stock_tidy(&held, plan);
        bool fetched[MOST_LADDERS] = {false};
        for (int32_t turn = 0; turn < MOST_LADDERS * held.ladder_count; turn++) {
            const int32_t which = turn % held.ladder_count;
            const cell ladder = held.ladders[which];
            if (!fetched[which] && reached.has[ladder.row * plan->columns + ladder.column]) {
                fetched[which] = true;
                spread_with_ladder(&reached, plan, ladder);
            }
        }
        assert_every_floor(&reached, where);
        for (int32_t i = 0; i < BOOK_COUNT + CANDLE_COUNT; i++) {
            assert_true(holds_mark(&reached, plan,
                                   i < BOOK_COUNT ? MARK_FIRST_BOOK + i
                                                  : MARK_FIRST_CANDLE + i - BOOK_COUNT));
        }
    }
}

TEST(all_of_home_can_be_reached) {
    static area reached;
    search_from_door(&reached, map_of(PLACE_HOME));
    assert_every_floor(&reached, PLACE_HOME);
}

TEST(maps_are_whole_rooms_and_a_candle_can_light_each_book) {
    traces ablaze = {0};
    memset(ablaze.lit, true, sizeof ablaze.lit);
    for (place where = 0; where < PLACE_COUNT; where++) {
        const map *plan = map_of(where);
        assert_int_equal(plan->rows % ROOM_ROWS, 0);
        assert_true(where < LIBRARY_COUNT ? plan->rows * plan->columns == CELLS
                                          : plan->rows * plan->columns <= CELLS);
        for (int32_t row = 0; row < plan->rows; row++) {
            assert_int_equal(strlen(plan->lines[row]), plan->columns);
        }
        for (int32_t book = 0; where < LIBRARY_COUNT && book < BOOK_COUNT; book++) {
            cell at[2];
            assert_int_equal(map_find(plan, (uint8_t)(MARK_FIRST_BOOK + book), at, 2), 1);
            if (!is_lit(&ablaze, plan, (point){at[0].column, at[0].row})) {
                fail_msg("%s: book %c is dark", place_names[where], MARK_FIRST_BOOK + book);
            }
        }
    }
}

typedef struct vault {
    place where;
    int32_t book;
    uint32_t tools;
} vault;

static const vault vaults[] = {{PLACE_CRYPT, RARE_BOOK, PICKLOCK},
                               {PLACE_ATTIC, RARE_BOOK, GRAPPLE},
                               {PLACE_HIDDEN_ROOM, RARE_BOOK, LANTERN},
                               {PLACE_STACKS, LEDGER, ALL_TOOLS}};

/* Gives NULL if there is no way to its book and back. */
static survey *survey_vault(vault goal, uint32_t tools, bool for_ledger, library *job) {
    rig *bench = heist_open((heist_setup){library_of(goal.where), MOST_ALERT, tools, for_ledger});
    *job = *(library *)rig_scene(bench, "library");
    rig_close(bench);
    survey *graph = survey_new(job, false);
    survey_aim(graph, goal.where, (uint8_t)(MARK_FIRST_BOOK + goal.book));
    if (survey_estimate(graph, job, false) < UNREACHABLE) {
        return graph;
    }
    survey_free(graph);
    return NULL;
}

TEST(no_vault_can_be_reached_without_each_of_its_tools_nor_the_stacks_before_their_time) {
    static library job;
    for (const vault *goal = vaults; goal < vaults + COUNT(vaults); goal++) {
        for (uint32_t tool = 1; tool < ALL_TOOLS; tool *= 2) {
            if ((goal->tools & tool) != 0) {
                assert_null(survey_vault(*goal, ALL_TOOLS - tool, true, &job));
            }
        }
    }
    assert_null(survey_vault(vaults[COUNT(vaults) - 1], ALL_TOOLS, false, &job));
}

TEST(with_its_tools_every_floor_and_ring_of_a_vault_can_be_reached_and_leads_home) {
    static library job;
    for (const vault *goal = vaults; goal < vaults + COUNT(vaults); goal++) {
        survey *graph = survey_vault(*goal, goal->tools, true, &job);
        assert_non_null(graph);
        const map *plan = map_of(goal->where);
        job.visit.place = (uint8_t)goal->where;
        for (int32_t index = 0; index < plan->columns * plan->rows; index++) {
            const cell at = {(int16_t)(index % plan->columns), (int16_t)(index / plan->columns)};
            const bool is_ring = map_at(plan, at.column, at.row) == MARK_RING;
            job.visit.thief = is_ring ? body_hanging_from(at) : body_standing_in(at);
            if ((is_ring || is_floor_cell(plan, index)) &&
                survey_estimate(graph, &job, true) >= UNREACHABLE) {
                fail_msg("%s: no way to or from %d,%d", place_names[goal->where], at.column,
                         at.row);
            }
        }
        survey_free(graph);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bell_and_the_ways_out_need_no_ladder_from_anywhere),
        cmocka_unit_test(after_the_bell_every_book_can_be_reached_and_some_only_by_ladder),
        cmocka_unit_test(all_of_home_can_be_reached),
        cmocka_unit_test(maps_are_whole_rooms_and_a_candle_can_light_each_book),
        cmocka_unit_test(
            no_vault_can_be_reached_without_each_of_its_tools_nor_the_stacks_before_their_time),
        cmocka_unit_test(
            with_its_tools_every_floor_and_ring_of_a_vault_can_be_reached_and_leads_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
