#include "hall/crowd.h"
#include "hall/layout.h"
#include "support/check.h"

#include <string.h>

enum { MINUTE = 60 * TICKS_A_SECOND, HOUR = 60 * MINUTE };

typedef struct watch {
    uint32_t last_moved[VISITORS], arrivals[VISITORS];
} watch;

static void check_tick(const crowd *before, const crowd *after, const plan *place, watch *log,
                       uint32_t tick) {
    people listed;
    crowd_list(after, 0, 1, &listed);
    for (size_t i = 0; i < VISITORS; i++) {
        const visitor *was = &before->visitors[i];
        const visitor *now = &after->visitors[i];
        const uint8_t mark = plan_mark(place, cell_under(listed.all[i].at));
        assert_true(mark == '.' || mark == MARK_SPOT);
        log->last_moved[i] = now->x != was->x || now->y != was->y ? tick : log->last_moved[i];
        log->arrivals[i] += now->pastime == VISITOR_STAYING && was->pastime != VISITOR_STAYING;
        assert_true(tick - log->last_moved[i] < MINUTE);
        for (size_t other = 0; other < i; other++) {
            if (within_reach(listed.all[i].at, listed.all[other].at, ELBOW_ROOM)) {
                fail_msg("visitors %zu and %zu meet at tick %u", i, other, tick);
            }
        }
    }
}

/* The player barges about for ten seconds, then stands in the way for ten. */
static void barge(vantage *player, const crowd *guests, rp_random *dice, uint32_t tick) {
    people others;
    crowd_list(guests, 0, 1, &others);
    rp_input input = {.held = (uint64_t)(tick / 600 % 2) << CONTROL_FORWARD};
    input.move_x = tick % 50 == 0 ? rp_random_between(dice, -700, 700) : 0;
    walk(player, &input, &hall_plan, &others);
    for (size_t i = 0; i < VISITORS; i++) {
        if (within_reach(others.all[i].at, vantage_point(*player), BODY_RADIUS * 3 / 2)) {
            fail_msg("visitor %zu walks into the player at tick %u", i, tick);
        }
    }
}

TEST(for_an_hour_nobody_is_in_a_solid_cell_or_stuck_for_a_minute) {
    for (uint64_t seed = 0; seed < short_or_long(1, 40); seed++) {
        rp_random dice = rp_random_seeded(seed, 0);
        vantage player = {16 * CELL, 22 * CELL, 0};
        crowd guests;
        watch log = {0};
        crowd_gather(&guests, &hall_plan, vantage_point(player), &dice);
        for (uint32_t tick = 0; tick < HOUR; tick++) {
            const crowd before = guests;
            barge(&player, &guests, &dice, tick);
            crowd_tick(&guests, &hall_plan, vantage_point(player));
            check_tick(&before, &guests, &hall_plan, &log, tick);
        }
        /* Shuffling to and fro is no better than standing still. */
        for (size_t i = 0; i < VISITORS; i++) {
            assert_true(log.arrivals[i] >= HOUR / MINUTE);
        }
    }
}

TEST(a_goal_that_is_walled_off_is_given_up) {
    static plan_row ground[PLAN_SIDE];
    memcpy(ground, hall_plan.ground, sizeof ground);
    plan altered = hall_plan;
    altered.ground = (const plan_row *)ground;
    rp_random dice = rp_random_seeded(1, 0);
    crowd guests;
    crowd_gather(&guests, &altered, (point){0, 0}, &dice);

    const point tomb = {2, 28};
    assert_int_equal(plan_kind(&hall_plan, tomb)->bulk, BULK_WALL);
    ground[tomb.y][2 * tomb.x] = '.';
    visitor *guest = &guests.visitors[0];
    const uint16_t goal = guest->goal = (uint16_t)(tomb.y * PLAN_SIDE + tomb.x);
    guest->pastime = VISITOR_WAITING;
    crowd_tick(&guests, &altered, (point){0, 0});
    assert_int_equal(guest->goal, goal);
    for (int32_t tick = 0; tick < 3 * TICKS_A_SECOND; tick++) {
        crowd_tick(&guests, &altered, (point){0, 0});
    }
    assert_int_not_equal(guest->goal, goal);
    assert_int_equal(guest->pastime, VISITOR_STEPPING);
}

TEST(a_visitor_makes_room_for_the_player) {
    rp_random dice = rp_random_seeded(1, 0);
    crowd guests;
    crowd_gather(&guests, &hall_plan, (point){0, 0}, &dice);
    visitor *guest = &guests.visitors[1];
    guest->timer = 10 * TICKS_A_SECOND;
    const point beside =
        point_moved(cell_centre((point){guest->x, guest->y}), guest->way, ELBOW_ROOM + 10);
    for (int32_t tick = 0; tick < TICKS_A_SECOND; tick++) {
        crowd_tick(&guests, &hall_plan, beside);
    }
    assert_int_not_equal(guest->pastime, VISITOR_STAYING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(for_an_hour_nobody_is_in_a_solid_cell_or_stuck_for_a_minute),
        cmocka_unit_test(a_goal_that_is_walled_off_is_given_up),
        cmocka_unit_test(a_visitor_makes_room_for_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
