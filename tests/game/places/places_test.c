/* The two maps, and walking in them. */
#include "base/json.h"
#include "hall/layout.h"
#include "hall/paths.h"
#include "hall/scene.h"
#include "rig/rig.h"
#include "street/layout.h"
#include "street/scene.h"

#include <string.h>

enum { CELLS = PLAN_SIDE * PLAN_SIDE };

static const plan *const plans[] = {&street_plan, &hall_plan};

TEST(maps_are_whole_and_walled_and_use_only_their_legends) {
    for (size_t i = 0; i < COUNT(plans) * CELLS; i++) {
        const plan *place = plans[i / CELLS];
        const point cell = cell_numbered((int32_t)(i % CELLS));
        const cell_kind *kind = plan_kind(place, cell);
        assert_int_equal(strlen(place->ground[cell.y]), 2 * PLAN_SIDE);
        assert_int_equal(strlen(place->decor[cell.y]), 2 * PLAN_SIDE);
        assert_true(kind->bulk != BULK_CELL || kind->chart != CLEAR);
        assert_int_not_equal(plan_floor(place, cell)->chart, CLEAR);
        if (cell.x % (PLAN_SIDE - 1) == 0 || cell.y % (PLAN_SIDE - 1) == 0) {
            assert_int_equal(kind->bulk, BULK_WALL);
        }
    }
}

TEST(every_door_station_regular_and_spot_can_be_reached) {
    const point starts[] = {{5, 15}, {15, 29}};
    for (size_t i = 0; i < COUNT(plans) * CELLS; i++) {
        const plan *place = plans[i / CELLS];
        const point cell = cell_numbered((int32_t)(i % CELLS));
        const cells open = cells_open(place);
        facing way;
        if (plan_mark(place, cell) == MARK_SPOT) {
            assert_true(path_step(&open, starts[i / CELLS], cell, &way));
        }
        bool reached = !plan_kind(place, cell)->usable;
        for (int32_t side = 0; side < FACINGS * 2 && !reached; side++) {
            const point stand = point_moved(cell, (facing)(side % FACINGS), 1 + side / FACINGS);
            const point at = cell_centre(stand);
            const vantage looking = {(uint16_t)at.x, (uint16_t)at.y,
                                     (uint16_t)((side + 2) * QUARTER_TURN)};
            reached = path_step(&open, starts[i / CELLS], stand, &way) &&
                      walk_target(looking, place) == plan_mark(place, cell);
        }
        assert_true(reached);
    }
}

TEST(each_table_is_left_for_its_station_and_come_back_from_to_the_same_spot) {
    for (size_t id = 0; id < SCENE_COUNT; id++) {
        const uint8_t mark = (uint8_t)scenes[id]->station.mark;
        if (mark == 0) {
            continue;
        }
        assert_ptr_equal(station_scene(scenes, mark), scenes[id]);
        rig *bench = rig_open((rig_setup){scenes[id]->name, 1, 1000});
        rig_tap(bench, CONTROL_CANCEL);
        stroll *player = rig_scene(bench, "hall");
        assert_int_equal(player->target, mark);
        assert_true(plan_open(&hall_plan, cell_under(vantage_point(player->vantage))));
        rig_event(bench, (rp_event){.kind = RP_EVENT_MOVE, .x = 9});
        rig_run(bench, 1);
        const vantage spot = player->vantage;
        rig_tap(bench, CONTROL_ACTION);
        rig_scene(bench, scenes[id]->name);
        rig_tap(bench, CONTROL_CANCEL);
        assert_memory_equal(&((stroll *)rig_scene(bench, "hall"))->vantage, &spot, sizeof spot);
        rig_close(bench);
    }
}

TEST(every_point_of_every_route_is_in_an_empty_cell_and_no_other_route) {
    for (size_t route = 0; route < WALKERS; route++) {
        for (int32_t along = 0; along < route_length(route); along++) {
            facing way;
            const point at = route_point(route, along, &way);
            assert_int_equal(plan_mark(&street_plan, cell_under(at)), '.');
            assert_true(walk_fits(&street_plan, at));
            for (size_t other = 0; other < route && along % 128 == 0; other++) {
                for (int32_t theirs = 0; theirs < route_length(other); theirs += 128) {
                    assert_false(within_reach(at, route_point(other, theirs, &way), ELBOW_ROOM));
                }
            }
        }
    }
}

TEST(a_walker_stops_for_the_player_and_then_turns_back) {
    walker walkers[WALKERS] = {{0}};
    facing way;
    const point player = route_point(0, 2 * CELL, &way);
    for (int32_t tick = 0; tick < 3 * TICKS_A_SECOND; tick++) {
        walkers_tick(walkers, player);
        assert_false(within_reach(route_point(0, walkers[0].along, &way), player, ELBOW_ROOM));
    }
    assert_true(walkers[0].widdershins);
}

TEST(the_street_has_two_guards_and_no_indoor_guest) {
    int32_t guards = 0;
    for (int32_t number = 0; number < CELLS; number++) {
        guards += plan_mark(&street_plan, cell_numbered(number)) == MARK_GUARD;
    }
    assert_int_equal(guards, 2);
    json_t *pack = json_load_file(SOURCE_FOLDER "/game/assets/street/pack.json", 0, NULL);
    const char *const *names = scenes[SCENE_street]->art;
    for (size_t i = 0; names[i] != NULL; i++) {
        const char *file =
            json_string_value(json_object_get(json_object_get(pack, names[i]), "sheet"));
        assert_null(strstr(file, "guest"));
        assert_null(strstr(names[i], "guest"));
    }
    json_decref(pack);
    people listed;
    walkers_list((walker[WALKERS]){{0}}, &listed);
    for (size_t i = 0; i < listed.count; i++) {
        assert_non_null(strstr(names[listed.all[i].art], "walker_"));
    }
}

static vantage after(vantage player, rp_input input, int32_t ticks) {
    for (; ticks > 0; ticks--) {
        walk(&player, &input, &street_plan, &(people){.count = 0});
    }
    return player;
}

TEST(keys_mouse_and_stick_all_steer) {
    const vantage start = {16 * CELL, 10 * CELL, 0};
    assert_int_equal(after(start, (rp_input){.held = 1U << CONTROL_UP}, 10).x, start.x + 560);
    assert_int_equal(after(start, (rp_input){.held = 1U << CONTROL_BACK}, 10).x, start.x - 560);
    assert_int_equal(after(start, (rp_input){.held = 1U << CONTROL_STEP_RIGHT}, 10).y,
                     start.y + 560);
    assert_int_equal(after(start, (rp_input){.held = 1U << CONTROL_LEFT}, 1).heading,
                     TURN - KEY_TURN);
    assert_int_equal(after(start, (rp_input){.move_x = 512}, 1).heading, QUARTER_TURN);
    assert_int_equal(after(start, (rp_input){.axes = {5000}}, 10).heading, 0);
    assert_in_range(after(start, (rp_input){.axes = {INT16_MAX}}, 10).heading, 10 * KEY_TURN,
                    QUARTER_TURN);
}

TEST(the_player_slides_along_a_wall_and_round_a_post) {
    const rp_input forward = {.held = 1U << CONTROL_FORWARD};
    const vantage slid = after((vantage){5 * CELL, 9 * CELL, TURN * 7 / 8}, forward, 100);
    assert_in_range(slid.y, 8 * CELL + BODY_RADIUS, 8 * CELL + BODY_RADIUS + WALK_SPEED);
    assert_int_equal(slid.x, 5 * CELL + 100 * (WALK_SPEED * 707 / 1000));
    const point lamp = cell_centre((point){7, 12});
    const vantage past = after((vantage){5 * CELL, (uint16_t)(lamp.y - 100), 0}, forward, 80);
    assert_true(past.x > lamp.x && past.y < lamp.y - CELL / 2);
}

TEST(no_amount_of_barging_gets_into_anything_solid) {
    rp_random dice = rp_random_seeded(3, 0);
    for (size_t i = 0; i < COUNT(plans); i++) {
        vantage player = {18 * CELL, 16 * CELL, 0};
        for (uint64_t tick = 0; tick < short_or_long(200000, 20000000); tick++) {
            rp_input input = {.held = 1U << CONTROL_FORWARD};
            input.move_x = tick % 40 == 0 ? rp_random_between(&dice, -900, 900) : 0;
            walk(&player, &input, plans[i], &(people){.count = 0});
            const point cell = cell_under(vantage_point(player));
            assert_true(walk_fits(plans[i], vantage_point(player)));
            assert_true(plan_open(plans[i], cell) ||
                        !within_reach(vantage_point(player), cell_centre(cell), CELL / 2));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_are_whole_and_walled_and_use_only_their_legends),
        cmocka_unit_test(every_door_station_regular_and_spot_can_be_reached),
        cmocka_unit_test(each_table_is_left_for_its_station_and_come_back_from_to_the_same_spot),
        cmocka_unit_test(every_point_of_every_route_is_in_an_empty_cell_and_no_other_route),
        cmocka_unit_test(a_walker_stops_for_the_player_and_then_turns_back),
        cmocka_unit_test(the_street_has_two_guards_and_no_indoor_guest),
        cmocka_unit_test(keys_mouse_and_stick_all_steer),
        cmocka_unit_test(the_player_slides_along_a_wall_and_round_a_post),
        cmocka_unit_test(no_amount_of_barging_gets_into_anything_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
