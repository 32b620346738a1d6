/* Salvo as a player meets it. */
#include "rig/rig.h"
#include "salvo/layout.h"
#include "salvo/phases.h"
#include "salvo/timing.h"

#include <string.h>

static const scenario classic = {10, 10, {0, 1, 2, 1, 1}};
static const scenario ocean = {64, 64, {[4] = 32, [7] = 32}};

static rig *open_table(scenario plan, language tongue, salvo **table) {
    rig *bench = rig_open((rig_setup){"salvo", 7, 1000, tongue});
    *table = rig_scene(bench, "salvo");
    (*table)->plan = plan;
    rig_run(bench, 1); /* a scene is not drawn before its first tick */
    return bench;
}

static rig *open_battle(scenario plan, salvo **table) {
    rig *bench = open_table(plan, ENGLISH, table);
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_HINT);
    rig_tap(bench, CONTROL_ACTION);
    assert_int_equal((*table)->phase, SALVO_AIM);
    return bench;
}

static point place_of(const salvo *table, square at) {
    const grid laid = salvo_main_grid(&table->plan, table->scroll);
    return rect_centre(grid_square(&laid, at));
}

static void point_to(rig *bench, point at) {
    rig_event(bench, (rp_event){.kind = RP_EVENT_POINT, .x = at.x, .y = at.y});
}

static void drag_between(rig *bench, point from, point to) {
    point_to(bench, from);
    rig_press(bench, CONTROL_POINTER);
    rig_run(bench, 1);
    point_to(bench, to);
    rig_release(bench, CONTROL_POINTER);
    rig_run(bench, 1);
}

static void skip_to_next_turn(rig *bench, const salvo *table) {
    for (int32_t i = 0; table->phase != SALVO_AIM && table->phase != SALVO_OVER; i++) {
        assert_true(i < LONGEST_PHASE);
        rig_tap(bench, CONTROL_CONFIRM);
    }
}

/* Marks enemy decks, or else only open water, fills up at random and fires. */
static void fire_knowingly(rig *bench, salvo *table, bool to_hit) {
    for (int32_t i = 0; i < table->plan.width * table->plan.height; i++) {
        const square at = square_at(i % table->plan.width, i / table->plan.width);
        if ((waters_ship_at(&table->enemy, at) != NO_SHIP) == to_hit &&
            !squares_hold(&table->enemy.shelled, at) &&
            table->aimed.count < salvo_allowance(table)) {
            rig_click(bench, place_of(table, at));
        }
    }
    rig_tap(bench, CONTROL_HINT);
    rig_tap(bench, CONTROL_ACTION);
    assert_int_equal(table->phase, SALVO_FIRE);
}

static void fire_until_decided(rig *bench, salvo *table, bool to_hit) {
    while (!salvo_decided(table)) {
        fire_knowingly(bench, table, to_hit);
        if (!salvo_decided(table)) {
            skip_to_next_turn(bench, table);
        }
    }
}

static void come_back(rig *bench, salvo **table) {
    rig_next_demo_in(bench, "salvo");
    *table = rig_scene(bench, "salvo");
}

TEST(the_setup_edits_the_sea_and_fleet_and_refuses_a_misfit) {
    salvo *table;
    rig *bench = open_table(classic, ENGLISH, &table);
    const rect track = salvo_stepper(ROW_WIDTH).value;
    drag_between(bench, rect_centre(track), (point){SCREEN_WIDTH, 0});
    assert_int_equal(table->plan.width, 64);
    drag_between(bench, rect_centre(track), (point){0, 0});
    rig_tap(bench, CONTROL_DOWN);
    rig_tap(bench, CONTROL_LESS);
    rig_click(bench, rect_centre(salvo_stepper(FIRST_FLEET_ROW + 1).more));
    const scenario edited = {6, 6, {0, 1, 2, 1, 1, 0, 1}};
    assert_memory_equal(&table->plan, &edited, sizeof edited);
    assert_int_equal(table->fit, FIT_TOO_LONG);
    rig_tap(bench, CONTROL_ACTION);
    assert_int_equal(table->phase, SALVO_SETUP);
    rig_click(bench, rect_centre(salvo_stepper(ROW_HEIGHT).more));
    rig_click(bench, rect_centre(main_button));
    assert_int_equal(table->phase, SALVO_PLACE);
    rig_close(bench);
}

TEST(ships_are_placed_turned_and_moved_by_hand) {
    salvo *table;
    rig *bench = open_table((scenario){6, 6, {0, 1, 1}}, ENGLISH, &table);
    rig_tap(bench, CONTROL_ACTION);
    rig_click(bench, place_of(table, (square){5, 1}));
    assert_memory_equal(&table->own.ships[0], &((ship){{3, 1}, 3, false}), sizeof(ship));
    rig_tap(bench, CONTROL_ACTION);
    assert_int_equal(table->objection, OBJECTION_SHIPS_LEFT);
    rig_click(bench, place_of(table, (square){2, 1}));
    assert_int_equal(table->objection, OBJECTION_NO_ROOM);
    rig_tap(bench, CONTROL_REMOVE);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_memory_equal(&table->own.ships[1], &((ship){{2, 1}, 2, true}), sizeof(ship));

    rig_click(bench, place_of(table, (square){4, 1}));
    assert_int_equal(table->held, 3);
    rig_click(bench, place_of(table, (square){1, 5}));
    rig_tap(bench, CONTROL_CANCEL);
    assert_int_equal(table->phase, SALVO_SETUP);
    rig_tap(bench, CONTROL_ACTION);
    rig_tap(bench, CONTROL_ACTION);
    assert_int_equal(table->phase, SALVO_AIM);
    assert_int_not_equal(waters_ship_at(&table->own, (square){0, 5}), NO_SHIP);
    assert_int_equal(waters_ship_at(&table->own, (square){4, 1}), NO_SHIP);
    rig_close(bench);
}

TEST(a_salvo_is_marked_freely_and_lands_only_when_fired) {
    salvo *table;
    rig *bench = open_battle(classic, &table);
    drag_between(bench, place_of(table, (square){0, 0}), place_of(table, (square){1, 0}));
    rig_tap(bench, CONTROL_ACTION);
    assert_int_equal(table->objection, OBJECTION_SHOTS_LEFT);
    for (uint8_t x = 2; x < 6; x++) {
        rig_click(bench, place_of(table, (square){x, 0}));
    }
    assert_int_equal(table->objection, OBJECTION_NO_SHOTS);
    rig_click(bench, place_of(table, (square){1, 0}));
    rig_click(bench, place_of(table, (square){9, 0}));
    assert_int_equal(table->enemy.shelled.rows[0], 0);
    rig_tap(bench, CONTROL_ACTION);
    assert_int_equal(table->enemy.shelled.rows[0], 1 << 0 | 1 << 2 | 1 << 3 | 1 << 4 | 1 << 9);
    skip_to_next_turn(bench, table);
    rig_click(bench, place_of(table, (square){9, 0}));
    assert_int_equal(table->objection, OBJECTION_SHELLED);
    rig_close(bench);
}

TEST(each_side_has_a_shot_for_each_ship_afloat) {
    salvo *table;
    rig *bench = open_battle((scenario){10, 10, {0, 4}}, &table);
    squares_add_ship(&table->own.shelled, table->own.ships[0]);
    squares_add_ship(&table->enemy.shelled, table->enemy.ships[0]);
    rig_click(bench, place_of(table, ship_deck(table->enemy.ships[1], 0)));
    rig_click(bench, place_of(table, ship_deck(table->enemy.ships[1], 1)));
    fire_knowingly(bench, table, false);
    skip_to_next_turn(bench, table);
    assert_int_equal(table->enemy.latest.count, 3);
    assert_int_equal(table->own.latest.count, 2);
    rig_close(bench);
}

TEST(one_shot_a_turn_is_an_option_and_the_mark_moves) {
    salvo *table;
    rig *bench = open_table(classic, ENGLISH, &table);
    rig_click(bench, rect_centre(salvo_stepper(ROW_SHOTS).more));
    rig_click(bench, rect_centre(main_button));
    rig_click(bench, rect_centre(auto_button));
    rig_click(bench, rect_centre(main_button));
    rig_click(bench, place_of(table, (square){1, 0}));
    rig_click(bench, place_of(table, (square){2, 0}));
    rig_click(bench, rect_centre(main_button));
    skip_to_next_turn(bench, table);
    assert_int_equal(table->enemy.shelled.rows[0], 1 << 2);
    assert_int_equal(table->own.latest.count, 1);
    rig_close(bench);
}

TEST(a_salvo_never_needs_more_squares_than_are_left) {
    salvo *table;
    rig *bench = open_battle((scenario){6, 6, {5}}, &table);
    for (int32_t y = 0; y < 6; y++) {
        table->enemy.shelled.rows[y] = 0x3F;
    }
    squares_remove(&table->enemy.shelled, table->enemy.ships[0].stern);
    fire_knowingly(bench, table, true);
    assert_int_equal(table->enemy.latest.count, 1);
    rig_close(bench);
}

TEST(a_huge_sea_scrolls_by_keys_and_by_the_overview) {
    salvo *table;
    rig *bench = open_battle(ocean, &table);
    rig_press(bench, CONTROL_MORE);
    for (int32_t i = 0; i < 8; i++) {
        rig_tap(bench, CONTROL_RIGHT);
    }
    assert_int_equal(table->cursor.x, 63);
    assert_int_equal(table->scroll.x, 48);
    drag_between(bench, rect_centre(side_pane), (point){0, SCREEN_HEIGHT});
    rig_click(bench, (point){main_pane.x, main_pane.y + main_pane.height - 1});
    assert_int_equal(volley_find(&table->aimed, (square){0, 63}), 0);
    rig_close(bench);
}

TEST(the_computer_aims_one_shot_a_tick) {
    salvo *table;
    rig *bench = open_battle(ocean, &table);
    table->rival = GUNNER_DENSITY;
    rig_tap(bench, CONTROL_HINT);
    rig_tap(bench, CONTROL_ACTION);
    for (int32_t shots = 0; shots <= MOST_SHIPS; shots++) {
        rig_tap(bench, CONTROL_CONFIRM);
        assert_int_equal(table->phase, SALVO_THINK);
        assert_int_equal(table->aimed.count, shots);
    }
    rig_close(bench);
}

TEST(skipping_the_animation_changes_nothing_but_the_time) {
    salvo *tables[2];
    rig *benches[] = {open_battle(classic, &tables[0]), open_battle(classic, &tables[1])};
    fire_knowingly(benches[0], tables[0], true);
    fire_knowingly(benches[1], tables[1], true);
    skip_to_next_turn(benches[0], tables[0]);
    rig_run(benches[1], FIRST_IMPACT);
    assert_int_equal(tables[1]->phase, SALVO_FIRE);
    rig_run(benches[1], LONGEST_PHASE);
    assert_int_equal(tables[1]->phase, SALVO_AIM);
    assert_memory_equal(&tables[0]->own.shelled, &tables[1]->own.shelled, sizeof(squares));
    rig_close(benches[0]);
    rig_close(benches[1]);
}

TEST(the_picture_does_not_betray_the_enemy_fleet) {
    static uint8_t before[SCREEN_WIDTH * SCREEN_HEIGHT];
    const scenario plans[] = {classic, ocean};
    for (size_t i = 0; i < COUNT(plans); i++) {
        salvo *table;
        rig *bench = open_battle(plans[i], &table);
        rig_tap(bench, CONTROL_HINT);
        rig_run(bench, 20);
        memcpy(before, rig_draw(bench)->pixels, sizeof before);
        rp_random dice = rp_random_seeded(9, 9);
        assert_true(fleet_scatter(&table->plan, &table->enemy, &dice));
        assert_memory_equal(before, rig_draw(bench)->pixels, sizeof before);
        rig_close(bench);
    }
}

TEST(a_game_in_progress_survives_a_save_in_any_phase) {
    salvo *table;
    rig *bench = open_battle(classic, &table);
    rig_click(bench, place_of(table, (square){3, 3}));
    uint32_t phases = 0;
    for (int32_t i = 0; i < 12; i++) {
        const salvo before = *table;
        come_back(bench, &table);
        assert_int_equal(table->phase, before.phase);
        assert_int_equal(table->aimed.count, before.aimed.count);
        assert_memory_equal(table->enemy.ships, before.enemy.ships, 5 * sizeof(ship));
        assert_memory_equal(&table->enemy.shelled, &before.enemy.shelled, sizeof(squares));
        assert_memory_equal(&table->own.shelled, &before.own.shelled, sizeof(squares));
        phases |= 1U << table->phase;
        rig_tap(bench, CONTROL_HINT);
        rig_tap(bench, CONTROL_ACTION);
    }
    assert_int_equal(phases,
                     1 << SALVO_AIM | 1 << SALVO_FIRE | 1 << SALVO_THINK | 1 << SALVO_INCOMING);
    rig_close(bench);
}

TEST(a_finished_game_is_free_and_reported_once) {
    for (int32_t wins = 0; wins < 2; wins++) {
        salvo *table;
        rig *bench = open_battle(classic, &table);
        table->rival = GUNNER_DENSITY;
        fire_until_decided(bench, table, wins);
        rig_run(bench, LONGEST_PHASE);
        assert_int_equal(table->phase, SALVO_OVER);
        rig_click(bench, (point){600, BAR_HEIGHT / 2});
        assert_int_equal(bench->world->matches, 1);
        assert_int_equal(bench->world->wallet.bank, 1000);
        come_back(bench, &table);
        assert_int_equal(table->phase, SALVO_SETUP);
        assert_int_equal(table->rival, GUNNER_DENSITY);
        assert_int_equal(table->wins[GUNNER_DENSITY], wins);
        assert_int_equal(table->losses[GUNNER_DENSITY], !wins);
        rig_close(bench);
    }
}

TEST(leaving_during_the_winning_salvo_still_wins_once) {
    salvo *table;
    rig *bench = open_battle(classic, &table);
    fire_until_decided(bench, table, true);
    assert_int_equal(bench->world->matches, 0);
    rig_click(bench, (point){600, BAR_HEIGHT / 2});
    assert_int_equal(bench->world->matches, 1);
    come_back(bench, &table);
    assert_int_equal(table->phase, SALVO_SETUP);
    assert_int_equal(table->wins[GUNNER_HUNTER], 1);
    rig_close(bench);
}

static uint8_t feats_of(scenario plan, gunner rival, bool wins) {
    salvo *table;
    rig *bench = open_battle(plan, &table);
    table->rival = (uint8_t)rival;
    waters *loser = wins ? &table->enemy : &table->own;
    for (int32_t i = 0; i < loser->ship_count; i++) {
        squares_add_ship(&loser->shelled, loser->ships[i]);
    }
    rp_cues unheard = {0};
    stage on = {.cues = &unheard};
    salvo_conclude(table, &on);
    rig_close(bench);
    return on.match.feats;
}

TEST(the_special_feat_is_beating_the_admiral_on_an_open_sea) {
    const uint8_t won = FEAT_PLAYED | FEAT_WON;
    assert_int_equal(feats_of(classic, GUNNER_DENSITY, false), FEAT_PLAYED);
    assert_int_equal(feats_of(classic, GUNNER_HUNTER, true), won);
    assert_int_equal(feats_of((scenario){6, 6, {12}}, GUNNER_DENSITY, true), won | FEAT_SPECIAL);
    assert_int_equal(feats_of((scenario){6, 6, {13}}, GUNNER_DENSITY, true), won);
}

TEST(surrender_asks_first_and_is_not_a_finished_game) {
    salvo *table;
    rig *bench = open_battle(classic, &table);
    rig_tap(bench, CONTROL_LESS);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_int_equal(table->phase, SALVO_AIM);
    rig_tap(bench, CONTROL_LESS);
    rig_tap(bench, CONTROL_RIGHT);
    rig_tap(bench, CONTROL_CONFIRM);
    assert_int_equal(table->phase, SALVO_SETUP);
    assert_int_equal(table->losses[GUNNER_HUNTER], 1);
    assert_int_equal(bench->world->matches, 0);
    rig_close(bench);
}

TEST(an_impossible_state_is_rejected) {
    salvo *table;
    rig *bench = open_battle(classic, &table);
    salvo bad[8];
    for (size_t i = 0; i < COUNT(bad); i++) {
        bad[i] = *table;
    }
    bad[0].own.ships[0].stern = (square){63, 63};
    bad[1].enemy.ships[1].stern = bad[1].enemy.ships[0].stern;
    bad[2].enemy.ship_count--;
    bad[3].aimed = (volley){{{1, 1}, {1, 1}}, 2};
    bad[4].own.shelled.rows[10] = 1;
    bad[5].cursor.x = 10;
    bad[6].phase = SALVO_OVER;
    bad[7].held = 5;
    assert_null(salvo_type.check(table));
    for (size_t i = 0; i < COUNT(bad); i++) {
        assert_non_null(salvo_type.check(&bad[i]));
    }
    rig_close(bench);
}

static void draw_messages(rig *bench, salvo *table) {
    for (int32_t why = 0; why <= OBJECTION_SHOTS_LEFT; why++) {
        table->objection = (uint8_t)why;
        rig_draw(bench);
    }
}

TEST(every_message_fits_in_both_languages_with_the_largest_numbers) {
    for (int32_t i = 0; i < LANGUAGE_COUNT * GUNNER_COUNT; i++) {
        salvo *table;
        rig *bench = open_table((scenario){64, 64, {64, 64, 64, 64, 64, 64, 64, 64}},
                                (language)(i % LANGUAGE_COUNT), &table);
        table->rival = (uint8_t)(i / LANGUAGE_COUNT);
        table->wins[table->rival] = table->losses[table->rival] = UINT16_MAX;
        for (table->fit = FIT_TOO_TIGHT; table->fit > FIT_GOOD; table->fit--) {
            rig_draw(bench);
        }
        table->plan = (scenario){8, 8, {64}};
        rig_tap(bench, CONTROL_ACTION);
        draw_messages(bench, table);
        rig_tap(bench, CONTROL_HINT);
        rig_tap(bench, CONTROL_ACTION);
        rig_tap(bench, CONTROL_LESS);
        rig_draw(bench);
        rig_tap(bench, CONTROL_CANCEL);
        rig_tap(bench, CONTROL_HINT);
        rig_tap(bench, CONTROL_ACTION);
        rig_run(bench, FIRST_IMPACT + LONGEST_RIPPLE + FIRE_AFTERMATH - 1);
        rig_draw(bench);
        rig_run(bench, 1);
        assert_int_equal(table->phase, SALVO_OVER);
        rig_draw(bench);
        table->own = table->enemy;
        table->enemy.shelled.rows[0] = 0;
        rig_draw(bench);
        rig_close(bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_setup_edits_the_sea_and_fleet_and_refuses_a_misfit),
        cmocka_unit_test(ships_are_placed_turned_and_moved_by_hand),
        cmocka_unit_test(a_salvo_is_marked_freely_and_lands_only_when_fired),
        cmocka_unit_test(each_side_has_a_shot_for_each_ship_afloat),
        cmocka_unit_test(one_shot_a_turn_is_an_option_and_the_mark_moves),
        cmocka_unit_test(a_salvo_never_needs_more_squares_than_are_left),
        cmocka_unit_test(a_huge_sea_scrolls_by_keys_and_by_the_overview),
        cmocka_unit_test(the_computer_aims_one_shot_a_tick),
        cmocka_unit_test(skipping_the_animation_changes_nothing_but_the_time),
        cmocka_unit_test(the_picture_does_not_betray_the_enemy_fleet),
        cmocka_unit_test(a_game_in_progress_survives_a_save_in_any_phase),
        cmocka_unit_test(a_finished_game_is_free_and_reported_once),
        cmocka_unit_test(leaving_during_the_winning_salvo_still_wins_once),
        cmocka_unit_test(the_special_feat_is_beating_the_admiral_on_an_open_sea),
        cmocka_unit_test(surrender_asks_first_and_is_not_a_finished_game),
        cmocka_unit_test(an_impossible_state_is_rejected),
        cmocka_unit_test(every_message_fits_in_both_languages_with_the_largest_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
