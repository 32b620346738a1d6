/* Stealing, being caught, and what a library remembers. */
#include "drive.h"

static const int64_t prices[LIBRARY_COUNT] = {300, 500, 800};

static library *job_of(const rig *bench) {
    return rig_scene(bench, "library");
}

static library_file stored(const rig *bench, place where) {
    library_file file;
    assert_true(rp_store_read(&bench->session->store, library_keys[where], &file));
    return file;
}

static int32_t count_gone(const stock *held) {
    int32_t count = 0;
    for (int32_t book = 0; book < BOOK_COUNT; book++) {
        count += held->gone[book];
    }
    return count;
}

/* Two tiles to the side of the first owl, on whatever is below. */
static owl *provoke_owl(rig *bench) {
    owl *bird = &job_of(bench)->owls[0];
    visit_of(bench)->thief = body_standing_in((cell){(int16_t)(bird->perch.column + 2), 7});
    for (int32_t tick = 0; bird->mood == OWL_PERCHED; tick++) {
        assert_true(tick < TIMEOUT);
        rig_run(bench, 1);
    }
    return bird;
}

TEST(a_library_is_touched_only_once_it_is_entered) {
    rig *bench = rig_open((rig_setup){"home"});
    for (place next = 0; next < LIBRARY_COUNT; next++) {
        for (place where = 0; where < LIBRARY_COUNT; where++) {
            assert_int_equal(has_touched(bench, where), where < next);
        }
        take_tunnel(bench, next);
        assert_int_equal(job_of(bench)->visit.place, next);
        take_tunnel(bench, next);
    }
    rig_close(bench);
}

TEST(a_penniless_thief_can_earn_for_ever_and_each_book_is_reported_once) {
    for (place where = 0; where < LIBRARY_COUNT; where++) {
        rig *bench = break_into(where, where, 0);
        for (int32_t thefts = 1; thefts <= BOOK_COUNT + 2; thefts++) {
            assert_int_equal(count_gone(&job_of(bench)->stock), (thefts - 1) % BOOK_COUNT);
            use_mark(bench, MARK_FIRST_BOOK + job_of(bench)->stock.wanted);
            take_tunnel(bench, where);
            assert_int_equal(bench->world->wallet.bank, thefts * prices[where]);
            assert_int_equal(bench->world->matches, thefts);
            take_tunnel(bench, where);
        }
        rig_close(bench);
    }
}

TEST(another_book_pays_a_tenth_and_the_order_stands) {
    rig *bench = break_into(PLACE_MANOR, 1, 0);
    const int8_t wanted = job_of(bench)->stock.wanted;
    const int32_t other = (wanted + 1) % BOOK_COUNT;
    use_mark(bench, MARK_FIRST_BOOK + wanted);
    use_mark(bench, MARK_FIRST_BOOK + other);
    take_tunnel(bench, PLACE_MANOR);
    take_tunnel(bench, PLACE_MANOR);
    assert_int_equal(bench->world->wallet.bank, 50);
    assert_int_equal(bench->world->matches, 0);
    assert_int_equal(job_of(bench)->stock.wanted, wanted);
    assert_int_equal(count_gone(&job_of(bench)->stock), 1);
    use_mark(bench, MARK_FIRST_BOOK + other);
    assert_int_equal(job_of(bench)->book, NONE);
    rig_close(bench);
}

TEST(a_clue_fits_one_book_in_every_edition) {
    for (uint32_t edition = 0; edition < BOOK_COUNT; edition++) {
        bool seen[COLOUR_COUNT][EMBLEM_COUNT] = {{false}};
        for (int32_t book = 0; book < BOOK_COUNT; book++) {
            const cover design = stock_cover(&(stock){.edition = (uint8_t)edition}, book);
            assert_false(seen[design.colour][design.emblem]);
            seen[design.colour][design.emblem] = true;
        }
    }
}

/* The book is taken on tick 1, and the door or the owl is met on tick 3. */
static void play_until(rig *bench, int32_t last_tick, bool escapes) {
    for (int32_t tick = 0; tick <= last_tick && bench->session->outcome == RP_PLAYING; tick++) {
        if (tick == 1) {
            use_mark(bench, MARK_FIRST_BOOK + job_of(bench)->stock.wanted);
        } else if (tick == 3 && escapes) {
            use_mark(bench, MARK_FIRST_TUNNEL + PLACE_ABBEY);
        } else if (tick == 3) {
            provoke_owl(bench);
        } else {
            rig_run(bench, 1);
        }
    }
}

TEST(an_ending_on_any_tick_leaves_either_the_book_or_its_price) {
    for (int32_t i = 0; i < 2 * 240; i++) {
        const bool escapes = i % 2 == 0;
        rig *bench = break_into(PLACE_ABBEY, (uint64_t)i, 0);
        play_until(bench, i / 2, escapes);
        assert_true(escapes || i / 2 < 230 || bench->session->outcome == RP_DIED);
        rig_next_demo(bench);
        const library_file file = stored(bench, PLACE_ABBEY);
        const bool sold = escapes && i / 2 >= 3;
        assert_int_equal(count_gone(&file.stock), sold);
        assert_int_equal(bench->world->wallet.bank, sold * prices[PLACE_ABBEY]);
        rig_close(bench);
    }
}

TEST(an_owl_cries_before_it_chases_and_the_caught_thief_wakes_at_home) {
    rig *bench = break_into(PLACE_ABBEY, 1, 40);
    const owl *bird = provoke_owl(bench);
    const owl seated = owl_on(bird->perch);
    rig_run(bench, CRY_TICKS - 1);
    assert_int_equal(bird->mood, OWL_CRYING);
    assert_int_equal(bird->x, seated.x);
    rig_run(bench, 1);
    assert_int_equal(bird->mood, OWL_CHASING);
    assert_int_equal(rig_run(bench, TIMEOUT), RP_DIED);
    rig_next_demo(bench);
    assert_true(is_in(bench, "home"));
    assert_int_equal(visit_of(bench)->phase, PHASE_COMING_ROUND);
    assert_int_equal(bench->world->wallet.bank, 40);
    rig_close(bench);
}

TEST(an_owl_sees_farther_by_candlelight) {
    rig *bench = break_into(PLACE_ABBEY, 1, 0);
    visit_arrive(visit_of(bench), MARK_FIRST_BOOK + 9);
    visit_of(bench)->thief.x += 3 * FINE_TILE;
    const owl *bird = &job_of(bench)->owls[2];
    rig_run(bench, 30);
    assert_int_equal(bird->mood, OWL_PERCHED);
    visit_of(bench)->traces.lit[7] = true;
    rig_run(bench, 1);
    assert_int_equal(bird->mood, OWL_CRYING);
    rig_close(bench);
}

TEST(a_throw_breaks_off_a_chase_and_the_inkwell_can_be_recovered) {
    rig *bench = break_into(PLACE_ABBEY, 1, 0);
    library *job = job_of(bench);
    use_mark(bench, MARK_INKWELL);
    assert_int_equal(job->inkwell, 0);
    const owl *bird = provoke_owl(bench);
    rig_run(bench, CRY_TICKS + 5);
    rig_tap(bench, CONTROL_THROW);
    assert_int_equal(rig_run(bench, LURE_TICKS - 5), RP_PLAYING);
    assert_int_equal(job->inkwell, NONE);
    const point lying = in_fine((point){job->stock.inkwells[0].x, job->stock.inkwells[0].y});
    assert_true(is_within((point){bird->x, bird->y}, lying, FINE_TILE));
    assert_false(is_within((point){job->visit.thief.x, job->visit.thief.y}, lying, 4 * FINE_TILE));

    job->visit.thief = (body){.x = lying.x, .y = lying.y};
    rig_tap(bench, CONTROL_ACTION);
    assert_int_equal(job->inkwell, 0);
    visit_arrive(&job->visit, MARK_STREET_DOOR);
    rig_run(bench, TIMEOUT);
    assert_int_equal(bird->mood, OWL_PERCHED);
    rig_close(bench);
}

TEST(a_throw_from_any_floor_comes_to_rest_on_a_floor) {
    for (place where = 0; where < LIBRARY_COUNT; where++) {
        const map *plan = map_of(where);
        for (int32_t i = 0; i < 2 * plan->columns * plan->rows; i++) {
            const cell from = {(int16_t)(i / 2 % plan->columns), (int16_t)(i / 2 / plan->columns)};
            body thief = body_standing_in(from);
            thief.faces_left = i % 2 == 0;
            toss flying = toss_from(&thief);
            if (map_is_floor(plan, from.column, from.row + 1)) {
                for (int32_t tick = 0; toss_move(&flying, plan) != FLIGHT_ENDED; tick++) {
                    assert_true(tick < LURE_TICKS);
                }
                assert_int_equal(flying.y % FINE_TILE, 0);
                assert_true(map_is_floor(plan, flying.x / FINE_TILE, flying.y / FINE_TILE));
            }
        }
    }
}

static void carry_first_ladder(rig *bench) {
    use_mark(bench, MARK_LADDER);
    assert_int_equal(job_of(bench)->ladder, 0);
    rig_press(bench, CONTROL_RIGHT);
    rig_run(bench, 40);
    rig_release(bench, CONTROL_RIGHT);
    rig_run(bench, 10);
}

TEST(a_library_keeps_what_was_moved_until_the_bell_is_rung) {
    rig *bench = break_into(PLACE_ABBEY, 1, 0);
    const stock fresh = job_of(bench)->stock;
    use_mark(bench, MARK_FIRST_CANDLE);
    use_mark(bench, MARK_INKWELL);
    rig_tap(bench, CONTROL_THROW);
    rig_run(bench, 200);
    carry_first_ladder(bench);
    rig_tap(bench, CONTROL_ACTION);
    const library left = *job_of(bench);
    assert_int_not_equal(left.stock.ladders[0].column, fresh.ladders[0].column);
    assert_int_not_equal(left.stock.inkwells[0].x, fresh.inkwells[0].x);
    take_tunnel(bench, PLACE_ABBEY);
    use_mark(bench, MARK_BED);
    assert_int_equal(rig_run(bench, TIMEOUT), RP_SAVED);
    rig_next_demo(bench);
    wait_until_roaming(bench);

    take_tunnel(bench, PLACE_ABBEY);
    const library *job = job_of(bench);
    assert_int_equal(job->stock.ladders[0].column, left.stock.ladders[0].column);
    assert_int_equal(job->stock.inkwells[0].x, left.stock.inkwells[0].x);
    assert_memory_equal(job->visit.traces.swept, left.visit.traces.swept,
                        sizeof left.visit.traces.swept);
    assert_true(job->visit.traces.lit[0] && job->visit.swept > 0);
    use_mark(bench, MARK_BELL);
    assert_memory_equal(job->stock.ladders, fresh.ladders, fresh.ladder_count * sizeof(cell));
    assert_memory_equal(job->stock.inkwells, fresh.inkwells, fresh.inkwell_count * sizeof(spot));
    rig_close(bench);
}

TEST(what_is_in_hand_at_a_quit_stays_where_it_was_taken) {
    rig *bench = break_into(PLACE_ABBEY, 1, 0);
    const stock fresh = job_of(bench)->stock;
    use_mark(bench, MARK_INKWELL);
    carry_first_ladder(bench);
    rig_tap(bench, CONTROL_THROW);
    rig_next_demo(bench);
    const stock kept = stored(bench, PLACE_ABBEY).stock;
    assert_int_equal(kept.ladder_count, fresh.ladder_count);
    assert_memory_equal(kept.ladders, fresh.ladders, fresh.ladder_count * sizeof(cell));
    assert_memory_equal(kept.inkwells, fresh.inkwells, fresh.inkwell_count * sizeof(spot));
    rig_close(bench);
}

TEST(the_front_doors_lead_to_their_own_doors_of_the_street) {
    for (place where = 0; where <= PLACE_HOME; where++) {
        rig *bench = where == PLACE_HOME ? rig_open((rig_setup){"home"}) : break_into(where, 1, 0);
        use_mark(bench, MARK_STREET_DOOR);
        rig_run(bench, 30);
        assert_int_equal(bench->world->scene, scene_named("street"));
        assert_int_equal(bench->world->door, where == PLACE_HOME ? 0 : where + 1);
        rig_close(bench);
    }
}

/* Random play seldom gets far from the door, so this visits each thing that has a prompt. */
TEST(every_prompt_clue_and_room_name_fits) {
    for (uint32_t i = 0; i < LANGUAGE_COUNT * LIBRARY_COUNT; i++) {
        rig *bench = rig_open((rig_setup){"home", i, MOST_MONEY, i % LANGUAGE_COUNT});
        take_tunnel(bench, i / LANGUAGE_COUNT);
        job_of(bench)->owl_count = 0;
        int32_t book = 0;
        for (const char *next = "*R0123456789abcdefghijklLD"; *next != '\0'; next++) {
            job_of(bench)->stock.wanted = (int8_t)(book++ % BOOK_COUNT);
            visit_arrive(visit_of(bench), (uint8_t)*next);
            rig_draw(bench);
            rig_tap(bench, CONTROL_ACTION);
            rig_run(bench, 10);
            rig_draw(bench);
        }
        rig_close(bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_library_is_touched_only_once_it_is_entered),
        cmocka_unit_test(a_penniless_thief_can_earn_for_ever_and_each_book_is_reported_once),
        cmocka_unit_test(another_book_pays_a_tenth_and_the_order_stands),
        cmocka_unit_test(a_clue_fits_one_book_in_every_edition),
        cmocka_unit_test(an_ending_on_any_tick_leaves_either_the_book_or_its_price),
        cmocka_unit_test(an_owl_cries_before_it_chases_and_the_caught_thief_wakes_at_home),
        cmocka_unit_test(an_owl_sees_farther_by_candlelight),
        cmocka_unit_test(a_throw_breaks_off_a_chase_and_the_inkwell_can_be_recovered),
        cmocka_unit_test(a_throw_from_any_floor_comes_to_rest_on_a_floor),
        cmocka_unit_test(a_library_keeps_what_was_moved_until_the_bell_is_rung),
        cmocka_unit_test(what_is_in_hand_at_a_quit_stays_where_it_was_taken),
        cmocka_unit_test(the_front_doors_lead_to_their_own_doors_of_the_street),
        cmocka_unit_test(every_prompt_clue_and_room_name_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
