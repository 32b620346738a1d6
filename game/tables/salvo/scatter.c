/* Placing a fleet at random. */
#include "salvo/fleet.h"

enum { ATTEMPTS = 8, SHAKES = 3 };

/* The squares of row `y` where the stern of a ship could lie. */
static uint64_t berths(const scenario *plan, const squares *taken, ship hull, int32_t y) {
    if (hull.down && y + hull.length > plan->height) {
        return 0;
    }
    uint64_t sterns = UINT64_MAX;
    for (int32_t deck = 0; deck < hull.length; deck++) {
        const uint64_t open = ~taken->rows[hull.down ? y + deck : y] & scenario_row(plan);
        sterns &= hull.down ? open : open >> deck;
    }
    return sterns;
}

/* Moves the ship to a free berth, each as likely as another, and marks its squares taken. */
static bool moor(const scenario *plan, squares *taken, ship *hull, rp_random *random) {
    uint64_t sterns[2 * LARGEST_SIDE] = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < 2 * plan->height; i++) {
        sterns[i] = berths(plan, taken, (ship){.length = hull->length, .down = i % 2 == 1}, i / 2);
        count += squares_in_row(sterns[i]);
    }
    if (count == 0) {
        return false;
    }
    int32_t chosen = rp_random_between(random, 0, count - 1);
    int32_t i = 0;
    for (; chosen >= squares_in_row(sterns[i]); i++) {
        chosen -= squares_in_row(sterns[i]);
    }
    int32_t x = 0;
    for (; (sterns[i] >> x & 1U) == 0 || chosen > 0; x++) {
        chosen -= (int32_t)(sterns[i] >> x & 1U);
    }
    *hull = (ship){square_at(x, i / 2), hull->length, i % 2 == 1};
    squares_add_ship(taken, *hull);
    return true;
}

static bool drop_longest_first(const scenario *plan, waters *sea, rp_random *random) {
    squares taken = {{0}};
    *sea = (waters){0};
    for (uint8_t length = LONGEST_SHIP; length > 0; length--) {
        for (int32_t i = 0; i < plan->counts[length - 1]; i++) {
            ship hull = {.length = length};
            if (!moor(plan, &taken, &hull, random)) {
                return false;
            }
            sea->ships[sea->ship_count++] = hull;
        }
    }
    return true;
}

/* Makes a packed fleet hard to guess: mirrors it, then lets each ship move where it can. */
static void shake(const scenario *plan, waters *sea, rp_random *random) {
    const uint32_t mirrors = rp_random_below(random, 4);
    squares taken = {{0}};
    for (int32_t i = 0; i < sea->ship_count; i++) {
        const rect area = ship_area(sea->ships[i]);
        sea->ships[i].stern =
            square_at(mirrors % 2 == 1 ? plan->width - area.x - area.width : area.x,
                      mirrors / 2 == 1 ? plan->height - area.y - area.height : area.y);
        squares_add_ship(&taken, sea->ships[i]);
    }
    for (int32_t i = 0; i < SHAKES * sea->ship_count; i++) {
        ship *hull = &sea->ships[i % sea->ship_count];
        for (int32_t deck = 0; deck < hull->length; deck++) {
            squares_remove(&taken, ship_deck(*hull, deck));
        }
        moor(plan, &taken, hull, random);
    }
}

bool fleet_scatter(const scenario *plan, waters *sea, rp_random *random) {
    if (fleet_fit(plan, sea) != FIT_GOOD) {
        return false;
    }
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        waters loose;
        if (drop_longest_first(plan, &loose, random)) {
            *sea = loose;
            return true;
        }
    }
    shake(plan, sea, random);
    return true;
}
