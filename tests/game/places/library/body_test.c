/* The feel of movement, on a map made for it. */
#include "library/body.h"
#include "support/check.h"

#include <reprise/random.h>

static const char *const yard_lines[] = {
    "####################", "#..................#", "#..................#", "#..................#",
    "#..................#", "#..................#", "#..................#", "#.=+===......#.....#",
    "#..H...............#", "#..H...............#", "#..H............BBB#", "####################"};
static const map yard = {yard_lines, 20, COUNT(yard_lines)};
static const terrain bare = {&yard};

enum { SHELF_TOP = 7 * FINE_TILE, BED_TOP = 10 * FINE_TILE, FLOOR_TOP = 11 * FINE_TILE };

static const intent rest = {0};
static const intent rightward = {.x = 1};
static const intent press = {.jump_pressed = true, .jump_held = true};
static const intent hold = {.jump_held = true};

static void repeat(body *thief, intent wish, int32_t ticks, const terrain *around) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        body_move(thief, wish, around);
    }
}

/* Of one jump from where he stands, in fine units. */
static int32_t height_of_jump(body *thief, intent start, int32_t ticks_held) {
    const int32_t floor = thief->y;
    int32_t top = floor;
    body_move(thief, start, &bare);
    for (int32_t tick = 0; thief->stance == STANCE_AIR; tick++) {
        body_move(thief, tick < ticks_held ? hold : rest, &bare);
        top = least(top, thief->y);
    }
    return floor - top;
}

TEST(he_gathers_speed_and_loses_it_over_several_ticks) {
    body thief = body_standing_in((cell){5, 10});
    repeat(&thief, rightward, 4, &bare);
    assert_in_range(thief.speed_x, 1, RUN_SPEED / 2);
    repeat(&thief, rightward, 8, &bare);
    assert_int_equal(thief.speed_x, RUN_SPEED);
    repeat(&thief, rest, 2, &bare);
    assert_in_range(thief.speed_x, 1, RUN_SPEED - 1);
    repeat(&thief, rest, 6, &bare);
    assert_int_equal(thief.speed_x, 0);
}

TEST(a_longer_press_jumps_higher_and_the_best_clears_two_tiles_but_not_three) {
    body thief = body_standing_in((cell){9, 10});
    int32_t last = 0;
    for (int32_t held = 0; held <= 20; held += 5) {
        const int32_t height = height_of_jump(&thief, press, held);
        assert_in_range(height, last + 1,
                        held == 0 ? FINE_TILE + FINE_TILE / 4 : 3 * FINE_TILE - 1);
        last = height;
    }
    assert_true(last > 2 * FINE_TILE);
}

TEST(a_jump_works_for_a_few_ticks_after_a_ledge) {
    for (int32_t late = 1; late <= GRACE_TICKS + 3; late++) {
        body thief = body_standing_in((cell){5, 6});
        while (thief.stance == STANCE_GROUND) {
            body_move(&thief, rightward, &bare);
        }
        repeat(&thief, rightward, late - 1, &bare);
        body_move(&thief, press, &bare);
        assert_int_equal(thief.speed_y < 0, late <= GRACE_TICKS);
    }
}

TEST(a_jump_pressed_just_before_landing_is_kept) {
    const body falling = {.x = 9 * FINE_TILE, .y = SHELF_TOP, .stance = STANCE_AIR};
    int32_t fall_ticks = 0;
    for (body thief = falling; thief.stance == STANCE_AIR; fall_ticks++) {
        body_move(&thief, rest, &bare);
    }
    for (int32_t early = 1; early <= BUFFER_TICKS + 3; early++) {
        body thief = falling;
        repeat(&thief, rest, fall_ticks - early, &bare);
        body_move(&thief, press, &bare);
        repeat(&thief, rest, early, &bare);
        assert_int_equal(thief.y < FLOOR_TOP, early < BUFFER_TICKS);
    }
}

TEST(down_and_jump_drops_through_a_shelf_but_not_a_floor) {
    const intent drop = {.y = 1, .jump_pressed = true};
    body thief = body_standing_in((cell){5, 6});
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        body_move(&thief, drop, &bare);
        repeat(&thief, rest, 60, &bare);
        assert_int_equal(thief.y, FLOOR_TOP);
    }
}

TEST(ropes_and_ladders_lead_up_and_down_but_not_with_full_hands) {
    const cell ladder = {5, 10};
    const cell feet[] = {{3, 10}, ladder};
    for (size_t i = 0; i < COUNT(feet); i++) {
        body thief = body_standing_in(feet[i]);
        repeat(&thief, (intent){.y = -1}, 70, &(terrain){&yard, &ladder, 1, true});
        assert_int_equal(thief.y, FLOOR_TOP);
        for (int32_t way = -1; way <= 1; way += 2) {
            repeat(&thief, (intent){.y = way}, 70, &(terrain){&yard, &ladder, 1, false});
            assert_int_equal(thief.y, way < 0 ? SHELF_TOP : FLOOR_TOP);
            assert_int_equal(thief.stance, STANCE_GROUND);
        }
    }
}

TEST(each_bounce_on_the_bed_is_higher_up_to_a_limit_and_a_pause_starts_afresh) {
    body thief = body_standing_in((cell){17, 9});
    const int32_t first = height_of_jump(&thief, press, 999);
    int32_t last = first;
    for (int32_t bounce = 2; bounce <= MOST_BOUNCES + 2; bounce++) {
        const int32_t height = height_of_jump(&thief, hold, 999);
        assert_int_equal(sign(height - last), bounce <= MOST_BOUNCES);
        assert_int_equal(thief.y, BED_TOP);
        last = height;
    }
    body_move(&thief, rest, &bare);
    assert_int_equal(height_of_jump(&thief, press, 999), first);
}

TEST(no_input_puts_him_in_a_wall_or_leaves_him_standing_on_air) {
    rp_random dice = rp_random_seeded(3, 0);
    for (place where = 0; where <= PLACE_HOME; where++) {
        const map *plan = map_of(where);
        cell spots[4];
        const terrain around = {plan, spots, map_find(plan, MARK_LADDER, spots, COUNT(spots))};
        cell door;
        map_find(plan, MARK_STREET_DOOR, &door, 1);
        body thief = body_standing_in(door);
        intent wish = rest;
        for (uint64_t tick = 0; tick < short_or_long(100000, 5000000); tick++) {
            const uint32_t roll = rp_random_below(&dice, 60);
            wish.x = roll < 3 ? (int32_t)roll - 1 : wish.x;
            wish.y = roll >= 3 && roll < 6 ? (int32_t)roll - 4 : wish.y;
            wish.jump_pressed = roll >= 56 && !wish.jump_held;
            wish.jump_held ^= roll >= 56;
            body_move(&thief, wish, &around);
            const point feet = body_cell(&thief);
            const point head = cell_at((point){thief.x, thief.y - BODY_HEIGHT});
            assert_int_not_equal(map_at(plan, feet.x, feet.y), MARK_WALL);
            assert_int_not_equal(map_at(plan, head.x, head.y), MARK_WALL);
            assert_true(thief.stance != STANCE_GROUND || body_footing(&thief, plan) != NONE);
        }
    }
}

TEST(he_steps_off_a_ladders_top_onto_a_shelf_beside_it) {
    const terrain around = {&yard, &(cell){7, 10}, 1};
    for (int32_t trial = 0; trial < 4; trial++) {
        const intent step = {.x = trial % 2 == 0 ? -1 : 1, .y = -(trial / 2)};
        body thief = body_standing_in((cell){7, 10});
        repeat(&thief, (intent){.y = -1}, 80, &around);
        assert_int_equal(thief.y, SHELF_TOP);
        repeat(&thief, step, 14, &around);
        repeat(&thief, rest, 60, &around);
        assert_int_equal(thief.y, step.x < 0 ? SHELF_TOP : FLOOR_TOP);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_gathers_speed_and_loses_it_over_several_ticks),
        cmocka_unit_test(a_longer_press_jumps_higher_and_the_best_clears_two_tiles_but_not_three),
        cmocka_unit_test(a_jump_works_for_a_few_ticks_after_a_ledge),
        cmocka_unit_test(a_jump_pressed_just_before_landing_is_kept),
        cmocka_unit_test(down_and_jump_drops_through_a_shelf_but_not_a_floor),
        cmocka_unit_test(ropes_and_ladders_lead_up_and_down_but_not_with_full_hands),
        cmocka_unit_test(he_steps_off_a_ladders_top_onto_a_shelf_beside_it),
        cmocka_unit_test(each_bounce_on_the_bed_is_higher_up_to_a_limit_and_a_pause_starts_afresh),
        cmocka_unit_test(no_input_puts_him_in_a_wall_or_leaves_him_standing_on_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
