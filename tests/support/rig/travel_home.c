#include "rig/travel.h"

#include "library/home.h"

enum { MARK_WAY_OUT = 'x', MARK_HOME_DOOR = '0', MARK_CASINO_DOOR = '4', NEAR_ENOUGH = 6 * FINE };

static const body *thief_of(const rig *bench) {
    return &((const home *)rig_scene(bench, "home"))->visit.thief;
}

static point foot_of_mark(uint8_t wanted) {
    cell found = {0};
    assert_int_equal(map_find(map_of(PLACE_HOME), wanted, &found, 1), 1);
    return in_fine(foot_of(found.column, found.row));
}

static void run_to(rig *bench, int32_t x) {
    const body *thief = thief_of(bench);
    for (int32_t tick = 0; magnitude(x - thief->x) > NEAR_ENOUGH || thief->speed_x != 0; tick++) {
        const control way = x > thief->x ? CONTROL_RIGHT : CONTROL_LEFT;
        const int32_t side = sign(x - thief->x);
        assert_true(tick < 20);
        if (magnitude(x - thief->x) > NEAR_ENOUGH) {
            rig_press(bench, way);
            for (int32_t step = 0; (x - thief->x) * side > NEAR_ENOUGH; step++) {
                assert_true(step < 600);
                rig_run(bench, 1);
            }
            rig_release(bench, way);
        }
        rig_run(bench, 8);
    }
}

static void climb(rig *bench, bool up) {
    const control way = up ? CONTROL_UP : CONTROL_DOWN;
    const int32_t floor = foot_of_mark(up ? MARK_DESK : MARK_FIRST_TUNNEL).y;
    run_to(bench, foot_of_mark(MARK_HATCH).x);
    rig_press(bench, way);
    rig_until(bench, rp_word_format("table.home.visit.thief.y == %d", floor).text);
    rig_run(bench, 2);
    rig_release(bench, way);
}

static void go_through(rig *bench, uint8_t door) {
    travel_in_town(bench, door);
    rig_tap(bench, CONTROL_ACTION);
}

void travel_at_home(rig *bench, uint8_t wanted) {
    if (bench->world->scene == SCENE_hall) {
        go_through(bench, MARK_WAY_OUT);
    }
    if (bench->world->scene == SCENE_street) {
        go_through(bench, MARK_HOME_DOOR);
    }
    rig_until(bench, "table.home.visit.phase == roaming");
    if (rig_holds(bench, "table.home.desk.section != shut")) {
        rig_run(bench, TICKS_A_SECOND);
        rig_tap(bench, CONTROL_CANCEL);
    }
    const point goal = foot_of_mark(wanted);
    const int32_t upstairs = foot_of_mark(MARK_DESK).y;
    if ((goal.y <= upstairs) != (thief_of(bench)->y <= upstairs)) {
        climb(bench, goal.y <= upstairs);
    }
    run_to(bench, goal.x + (wanted == MARK_BED ? 2 * FINE_TILE : 0));
    rig_until(bench, "table.home.visit.thief.stance == ground");
}

void travel_in_hall(rig *bench, uint8_t wanted) {
    if (bench->world->scene == SCENE_home) {
        travel_at_home(bench, MARK_STREET_DOOR);
        rig_tap(bench, CONTROL_ACTION);
        rig_until(bench, "scene == street");
    }
    if (bench->world->scene == SCENE_street) {
        go_through(bench, MARK_CASINO_DOOR);
    }
    travel_in_town(bench, wanted);
}
