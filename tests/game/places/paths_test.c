#include "hall/paths.h"
#include "support/check.h"

#include <reprise/random.h>

enum { CELLS = PLAN_SIDE * PLAN_SIDE, NO_WAY = -1 };

/* A textbook search with a queue, from the other end. */
static int32_t distance_by_queue(const cells *open, point from, point goal) {
    static const point steps[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    int32_t distances[PLAN_SIDE][PLAN_SIDE] = {{0}};
    point queue[CELLS] = {from};
    size_t length = 1;
    distances[from.y][from.x] = 1;
    for (size_t head = 0; head < length; head++) {
        for (size_t i = 0; i < COUNT(steps); i++) {
            const point next = {queue[head].x + steps[i].x, queue[head].y + steps[i].y};
            if (cells_hold(open, next) && distances[next.y][next.x] == 0) {
                distances[next.y][next.x] = distances[queue[head].y][queue[head].x] + 1;
                queue[length++] = next;
            }
        }
    }
    return distances[goal.y][goal.x] - 1;
}

static int32_t distance_walked(const cells *open, point at, point goal) {
    int32_t steps = 0;
    for (facing way; path_step(open, at, goal, &way); steps++) {
        at = point_moved(at, way, 1);
        assert_true(cells_hold(open, at) && steps < CELLS);
    }
    return at.x == goal.x && at.y == goal.y ? steps : NO_WAY;
}

TEST(paths_are_as_short_as_a_queue_finds_on_random_maps) {
    rp_random dice = rp_random_seeded(7, 0);
    uint32_t found = 0;
    const uint64_t maps = short_or_long(1000, 200000);
    for (uint64_t map = 0; map < maps; map++) {
        cells open = {0};
        for (int32_t number = 0; number < CELLS; number++) {
            cells_put(&open, cell_numbered(number), rp_random_below(&dice, 100) >= map % 50);
        }
        const point from = cell_numbered((int32_t)rp_random_below(&dice, CELLS));
        const point goal = cell_numbered((int32_t)rp_random_below(&dice, CELLS));
        const int32_t expected = distance_by_queue(&open, from, goal);
        assert_int_equal(distance_walked(&open, from, goal), expected);
        found += expected != NO_WAY;
    }
    assert_in_range(found, maps / 4, maps * 3 / 4);
}

TEST(ties_go_east_south_west_north) {
    cells open;
    for (size_t y = 0; y < PLAN_SIDE; y++) {
        open.rows[y] = UINT32_MAX;
    }
    const point goals[] = {{9, 9}, {1, 9}, {1, 1}, {9, 1}, {5, 1}};
    const facing expected[] = {EAST, SOUTH, WEST, EAST, NORTH};
    for (size_t i = 0; i < COUNT(goals); i++) {
        facing way = FACINGS;
        assert_true(path_step(&open, (point){5, 5}, goals[i], &way));
        assert_int_equal(way, expected[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_as_short_as_a_queue_finds_on_random_maps),
        cmocka_unit_test(ties_go_east_south_west_north),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
