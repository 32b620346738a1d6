/* What the story changes in a library: deliveries, the alert, clean heists, times and ghosts. */
#include "drive.h"
#include "rig/heists.h"

static library *job_of(const rig *bench) {
    return rig_scene(bench, "library");
}

static bool was_raised(const rig *bench, common_moment kind) {
    const rp_moments *raised = &bench->session->store.moments;
    for (size_t i = 0; i < raised->count; i++) {
        if (raised->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static void go_home(rig *bench) {
    while (!is_in(bench, "home")) {
        assert_int_equal(rig_run(bench, 1), RP_PLAYING);
    }
}

/* Takes a book, lingers with it, and stops on the tick of its sale. */
static void fetch(rig *bench, int32_t book, uint32_t lingering) {
    library *job = job_of(bench);
    const place entered = job->visit.place;
    heist_stand(bench, book == RARE_BOOK ? PLACE_CRYPT + entered : entered,
                (uint8_t)(MARK_FIRST_BOOK + book));
    job->owl_count = 0;
    rig_tap(bench, CONTROL_ACTION);
    rig_run(bench, lingering);
    heist_stand(bench, entered, (uint8_t)(MARK_FIRST_TUNNEL + entered));
    rig_tap(bench, CONTROL_ACTION);
}

static void come_again(rig *bench, place where) {
    go_home(bench);
    heist_enter(bench, where);
}

static ghost ghost_of(const rig *bench, place where, int32_t book) {
    static ghosts kept;
    rp_store_read(&bench->session->store, ghost_keys[where], &kept);
    return kept.of[book];
}

TEST(before_the_story_a_sale_is_only_recorded) {
    rig *bench = break_into(PLACE_ABBEY, 1, 0);
    visit_arrive(visit_of(bench), MARK_VAULT_DOOR);
    assert_int_equal(library_use(job_of(bench)).kind, USE_NOTHING);
    fetch(bench, job_of(bench)->stock.wanted, 99);
    assert_false(was_raised(bench, MOMENT_CLEAN_HEIST) || was_raised(bench, MOMENT_RECORD));
    assert_int_equal(bench->world->wallet.bank, 300);
    assert_int_equal(bench->world->story.record.takings, 300);
    assert_int_equal(bench->world->story.record.quickest[PLACE_ABBEY], 100);
    for (size_t key = 0; stored_keys[key] != NULL; key++) {
        assert_false(stored_keys[key] == ghost_keys[PLACE_ABBEY] &&
                     bench->session->store.slots[key].touched);
    }
    rig_close(bench);
}

TEST(a_clean_heist_pays_half_as_much_again_and_one_cry_spoils_it) {
    rig *bench = heist_open((heist_setup){PLACE_ABBEY});
    fetch(bench, job_of(bench)->stock.wanted, 0);
    assert_true(was_raised(bench, MOMENT_CLEAN_HEIST));
    assert_int_equal(bench->world->wallet.bank, 450);
    come_again(bench, PLACE_ABBEY);
    visit_of(bench)->thief = body_standing_in((cell){50, 7});
    rig_run(bench, 1);
    fetch(bench, job_of(bench)->stock.wanted, 0);
    assert_false(was_raised(bench, MOMENT_CLEAN_HEIST));
    assert_int_equal(bench->world->wallet.bank, 750);
    assert_int_equal(bench->world->story.record.clean_heists, 1);
    rig_close(bench);
}

TEST(a_delivery_fills_the_shelves_once_and_an_awaited_rare_book_is_always_there) {
    rig *bench = heist_open((heist_setup){PLACE_ABBEY});
    story *tale = &bench->world->story;
    const stock first = job_of(bench)->stock;
    fetch(bench, first.wanted, 0);
    come_again(bench, PLACE_ABBEY);
    fetch(bench, RARE_BOOK, 0);
    assert_int_equal(bench->world->wallet.bank, 450 + 1350);
    come_again(bench, PLACE_ABBEY);
    assert_true(job_of(bench)->stock.rare_gone && job_of(bench)->stock.gone[first.wanted]);

    tale->deliveries++;
    for (int32_t visits = 0; visits < 2; visits++) {
        use_mark(bench, MARK_FIRST_TUNNEL);
        come_again(bench, PLACE_ABBEY);
        assert_false(job_of(bench)->stock.rare_gone || job_of(bench)->stock.gone[first.wanted]);
        assert_int_equal(job_of(bench)->stock.edition, (first.edition + 1) % BOOK_COUNT);
    }

    fetch(bench, RARE_BOOK, 0);
    for (size_t i = 0; nights[1].aims[i].deed != DEED_RARE_BOOK; i++) {
        tale->done[i] = nights[1].aims[i].needed;
    }
    come_again(bench, PLACE_ABBEY);
    fetch(bench, RARE_BOOK, 0);
    assert_true(story_is_due(tale));
    rig_close(bench);
}

TEST(each_alert_but_the_last_adds_an_owl_and_each_makes_them_keener) {
    for (place where = 0; where < LIBRARY_COUNT; where++) {
        owl birds[MOST_OWLS];
        const int32_t fewest = owls_roost(birds, where, 0);
        for (int32_t alert = 1; alert <= MOST_ALERT; alert++) {
            assert_int_equal(owls_roost(birds, where, alert),
                             fewest + least(alert, MOST_ALERT - 1));
            assert_true(owl_range(alert, false) > owl_range(alert - 1, false));
        }
    }
}

TEST(a_dozing_owl_sees_nothing_until_it_wakes_but_hears_a_step_on_bones) {
    for (int32_t treads = 0; treads < 2; treads++) {
        rig *bench = heist_open((heist_setup){PLACE_ABBEY});
        heist_stand(bench, PLACE_CRYPT, MARK_VAULT_DOOR);
        const owl *bird = &job_of(bench)->owls[0];
        visit_of(bench)->thief = body_standing_in((cell){treads ? 24 : 22, 15});
        const int32_t asleep = owl_sleep_left(bird);
        assert_true(asleep > 1);
        rig_run(bench, (uint32_t)(treads ? 0 : asleep - 1));
        assert_false(job_of(bench)->cried);
        rig_run(bench, 1);
        assert_int_equal(bird->mood, OWL_CRYING);
        rig_close(bench);
    }
}

TEST(the_lantern_shows_an_emblem_close_by_with_no_candle) {
    for (uint32_t tools = 0; tools <= LANTERN; tools += LANTERN) {
        rig *bench = heist_open((heist_setup){PLACE_ABBEY, 0, tools});
        visit_arrive(visit_of(bench), MARK_FIRST_BOOK);
        const point foot = library_use(job_of(bench)).at;
        assert_int_equal(library_can_read(job_of(bench), foot), tools != 0);
        assert_false(library_can_read(job_of(bench), (point){foot.x + ROOM_WIDTH / 2, foot.y}));
        rig_close(bench);
    }
}

TEST(an_inkwell_thrown_in_a_vault_is_back_in_its_library) {
    rig *bench = heist_open((heist_setup){PLACE_ABBEY});
    const stock fresh = job_of(bench)->stock;
    use_mark(bench, MARK_INKWELL);
    heist_stand(bench, PLACE_CRYPT, MARK_VAULT_DOOR);
    rig_tap(bench, CONTROL_THROW);
    rig_run(bench, 200);
    assert_int_equal(job_of(bench)->owls[0].mood, OWL_LURED);
    assert_int_equal(job_of(bench)->inkwell, NONE);
    assert_memory_equal(job_of(bench)->stock.inkwells, fresh.inkwells, sizeof fresh.inkwells);
    rig_close(bench);
}

TEST(only_a_quicker_run_replaces_the_ghost_and_the_longest_still_fits) {
    static const uint32_t lingerings[] = {9000, 200, 300, 100};
    static const uint32_t bests[] = {9001, 201, 201, 101};
    rig *bench = heist_open((heist_setup){PLACE_MANOR});
    for (size_t i = 0; i < COUNT(bests); i++) {
        fetch(bench, RARE_BOOK, lingerings[i]);
        assert_int_equal(was_raised(bench, MOMENT_RECORD), bests[i] == lingerings[i] + 1);
        const ghost best = ghost_of(bench, PLACE_MANOR, RARE_BOOK);
        assert_int_equal(best.ticks, bests[i]);
        assert_true((best.print_count * PRINT_TICKS << best.halvings) >= best.ticks);
        bench->world->story.deliveries++;
        come_again(bench, PLACE_MANOR);
    }
    rig_close(bench);
}

static uint32_t time_from(uint8_t entrance) {
    rig *bench = heist_open((heist_setup){PLACE_TOWER, MOST_ALERT});
    visit_arrive(visit_of(bench), entrance);
    rig_run(bench, entrance); /* waiting in the porch costs nothing either */
    rig_press(bench, CONTROL_RIGHT);
    while (body_cell(&visit_of(bench)->thief).x < ROOM_COLUMNS / 2) {
        rig_run(bench, 1);
    }
    const uint32_t ticks = job_of(bench)->race.clock;
    rig_close(bench);
    return ticks;
}

TEST(the_clock_is_the_same_from_the_door_and_from_the_tunnel) {
    const uint32_t six_tiles = 6 * FINE_TILE / RUN_SPEED;
    assert_in_range(time_from(MARK_STREET_DOOR), six_tiles, six_tiles + 1);
    assert_in_range(time_from(MARK_FIRST_TUNNEL + PLACE_TOWER), six_tiles, six_tiles + 1);
}

/* The same run is played twice, so the ghost should keep to the thief's own path. */
TEST(the_ghost_retraces_the_best_run_after_a_save) {
    rig *bench = heist_open((heist_setup){PLACE_ABBEY});
    const int8_t book = job_of(bench)->stock.wanted;
    for (int32_t lap = 0; lap < 2; lap++) {
        library *job = job_of(bench);
        job->stock.wanted = book;
        job->stock.gone[book] = false;
        rig_press(bench, CONTROL_RIGHT);
        for (int32_t tick = 0; tick < 300; tick++) {
            if (tick % 25 == 0) {
                (tick % 50 == 0 ? rig_press : rig_release)(bench, CONTROL_JUMP);
            }
            rig_run(bench, 1);
            const body *thief = &job->visit.thief;
            assert_int_equal(job->race.rival_place, lap == 0 ? PLACE_HOME : PLACE_ABBEY);
            assert_true(lap == 0 || job->race.clock == 0 || tick > 290 ||
                        is_within((point){thief->x, thief->y},
                                  (point){job->race.rival.x, job->race.rival.y},
                                  FINE_TILE * 2 / 3));
        }
        rig_release(bench, CONTROL_RIGHT);
        fetch(bench, book, 0);
        go_home(bench);
        rig_next_demo_in(bench, "home");
        heist_enter(bench, PLACE_ABBEY);
    }
    rig_close(bench);
}

/* He dawdles at the ledger, and then jumps only after he has run into something. */
static bool flees_the_stacks(uint32_t dawdling) {
    rig *bench = heist_open((heist_setup){PLACE_TOWER, .tools = ALL_TOOLS, .for_ledger = true});
    heist_stand(bench, PLACE_STACKS, MARK_FIRST_BOOK + LEDGER);
    const library *job = job_of(bench);
    const body *thief = &job->visit.thief;
    rig_tap(bench, CONTROL_ACTION);
    rig_run(bench, dawdling);
    rig_press(bench, CONTROL_RIGHT);
    while (visit_is_free(&job->visit) && thief->y < ROOM_HEIGHT * FINE) {
        rig_run(bench, 1);
    }
    rig_release(bench, CONTROL_RIGHT);
    rig_press(bench, CONTROL_LEFT);
    while (visit_is_free(&job->visit) && library_use(job).kind != USE_INNER_DOOR) {
        rig_run(bench, 1);
        if (thief->stance == STANCE_GROUND && thief->speed_x == 0) {
            rig_press(bench, CONTROL_JUMP);
            rig_run(bench, 20);
            rig_release(bench, CONTROL_JUMP);
        }
    }
    const bool fled = job->book == LEDGER;
    rig_close(bench);
    return fled;
}

TEST(the_chase_forgives_a_clumsy_runner_but_not_one_who_stands_still) {
    for (uint32_t dawdling = 0; dawdling <= 45; dawdling += 15) {
        assert_true(flees_the_stacks(dawdling));
    }
    assert_false(flees_the_stacks(3 * TICKS_A_SECOND));
}

TEST(the_ledger_cannot_be_swapped_pays_nothing_and_moves_the_story_on) {
    rig *bench = heist_open((heist_setup){PLACE_TOWER, .tools = ALL_TOOLS, .for_ledger = true});
    heist_stand(bench, PLACE_STACKS, MARK_FIRST_BOOK + LEDGER);
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_ACTION);
    heist_stand(bench, PLACE_TOWER, MARK_FIRST_BOOK);
    rig_tap(bench, CONTROL_ACTION);
    heist_stand(bench, PLACE_TOWER, MARK_STREET_DOOR);
    rig_tap(bench, CONTROL_ACTION);
    assert_true(was_raised(bench, MOMENT_LEDGER));
    assert_int_equal(bench->world->wallet.bank, 0);
    assert_true(story_awaits(&bench->world->story, DEED_LAST_GAME, 0));
    rig_close(bench);
}

TEST(closing_the_window_in_an_owls_grip_is_a_death_all_the_same) {
    rig *bench = heist_open((heist_setup){PLACE_ABBEY});
    bench->world->wallet = wallet_opened(500, 0);
    visit_begin(&job_of(bench)->visit, PHASE_CAUGHT);
    rig_run(bench, 1);
    rig_next_demo(bench);
    assert_int_equal(bench->world->wallet.bank, 450);
    rig_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closing_the_window_in_an_owls_grip_is_a_death_all_the_same),
        cmocka_unit_test(before_the_story_a_sale_is_only_recorded),
        cmocka_unit_test(a_clean_heist_pays_half_as_much_again_and_one_cry_spoils_it),
        cmocka_unit_test(
            a_delivery_fills_the_shelves_once_and_an_awaited_rare_book_is_always_there),
        cmocka_unit_test(each_alert_but_the_last_adds_an_owl_and_each_makes_them_keener),
        cmocka_unit_test(a_dozing_owl_sees_nothing_until_it_wakes_but_hears_a_step_on_bones),
        cmocka_unit_test(the_lantern_shows_an_emblem_close_by_with_no_candle),
        cmocka_unit_test(an_inkwell_thrown_in_a_vault_is_back_in_its_library),
        cmocka_unit_test(only_a_quicker_run_replaces_the_ghost_and_the_longest_still_fits),
        cmocka_unit_test(the_clock_is_the_same_from_the_door_and_from_the_tunnel),
        cmocka_unit_test(the_ghost_retraces_the_best_run_after_a_save),
        cmocka_unit_test(the_chase_forgives_a_clumsy_runner_but_not_one_who_stands_still),
        cmocka_unit_test(the_ledger_cannot_be_swapped_pays_nothing_and_moves_the_story_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
