#include "hall/crowd.h"

#include "hall/paths.h"

enum { SHORTEST_STAY = 5 * TICKS_A_SECOND, LONGEST_STAY = 18 * TICKS_A_SECOND, WAIT_TICKS = 20 };
enum { SLOWEST = 17, PACES = 5, LONGEST_TRIP = 90, MOST_BALKS = 4 };

/* Those walking further off than this will have moved on, so a path need not go round them. */
enum { NOTICED_CELLS = 4 };

/* Someone whom the player crowds leaves within this many ticks. */
enum { COURTESY_TICKS = 30, CROWDED = ELBOW_ROOM + CENTIMETRES(15) };

static const char *const way_names[] = {"east", "south", "west", "north", NULL};
static const char *const pastime_names[] = {"staying", "stepping", "waiting", NULL};

static const rp_field visitor_fields[] = {
    RP_FIELD(visitor, random, .type = &rp_random_type),
    RP_FIELD(visitor, x, .max = PLAN_SIDE - 1),
    RP_FIELD(visitor, y, .max = PLAN_SIDE - 1),
    RP_FIELD(visitor, way, .names = way_names),
    RP_FIELD(visitor, pastime, .names = pastime_names),
    RP_FIELD(visitor, along, .max = CELL - 1),
    RP_FIELD(visitor, heading),
    RP_FIELD(visitor, goal, .max = PLAN_SIDE * PLAN_SIDE - 1),
    RP_FIELD(visitor, timer, .max = LONGEST_STAY),
    RP_FIELD(visitor, steps, .max = LONGEST_TRIP),
    RP_FIELD(visitor, balks, .max = MOST_BALKS),
};
static const rp_type visitor_type = RP_TYPE(visitor, visitor_fields);

static const rp_field crowd_fields[] = {RP_ARRAY(crowd, visitors, .type = &visitor_type)};
const rp_type crowd_type = RP_TYPE(crowd, crowd_fields);

static point cell_of(const visitor *guest) {
    return (point){guest->x, guest->y};
}

static point next_cell(const visitor *guest) {
    return point_moved(cell_of(guest), guest->way, guest->pastime == VISITOR_STEPPING);
}

static point place_of(const visitor *guest) {
    return point_moved(cell_centre(cell_of(guest)), guest->way, guest->along);
}

/* A spot that is nobody's goal, nor under the player. With none, the goal stays as it is. */
static void choose_goal(const crowd *guests, visitor *guest, const plan *place, point player) {
    cells taken = {0};
    for (size_t i = 0; i < VISITORS; i++) {
        cells_put(&taken, cell_numbered(guests->visitors[i].goal), true);
    }
    uint16_t spots[PLAN_SIDE * PLAN_SIDE];
    uint32_t count = 0;
    for (int32_t number = 0; number < PLAN_SIDE * PLAN_SIDE; number++) {
        const point cell = cell_numbered(number);
        if (plan_mark(place, cell) == MARK_SPOT && !cells_hold(&taken, cell) &&
            !within_reach(cell_centre(cell), player, CELL)) {
            spots[count++] = (uint16_t)number;
        }
    }
    if (count > 0) {
        guest->goal = spots[rp_random_below(&guest->random, count)];
    }
    guest->steps = guest->balks = 0;
}

static void settle(visitor *guest, const plan *place) {
    guest->pastime = VISITOR_STAYING;
    guest->way = (uint8_t)plan_facing(place, cell_of(guest));
    guest->timer = (uint16_t)rp_random_between(&guest->random, SHORTEST_STAY, LONGEST_STAY);
}

void crowd_gather(crowd *guests, const plan *place, point player, rp_random *random) {
    const uint32_t seed = rp_random_next(random);
    *guests = (crowd){0};
    for (size_t i = 0; i < VISITORS; i++) {
        visitor *guest = &guests->visitors[i];
        guest->random = rp_random_seeded(seed, i);
        choose_goal(guests, guest, place, player);
        guest->x = (uint8_t)cell_numbered(guest->goal).x;
        guest->y = (uint8_t)cell_numbered(guest->goal).y;
        settle(guest, place);
        guest->heading = (uint16_t)(guest->way * QUARTER_TURN);
        /* The evening is under way, so some are about to move. */
        guest->timer = (uint16_t)(i % 3 == 0 ? (int32_t)i : guest->timer - SHORTEST_STAY);
    }
}

static cells cells_free(const crowd *guests, const visitor *guest, const plan *place,
                        point player) {
    cells open = cells_open(place);
    for (size_t i = 0; i < VISITORS; i++) {
        const visitor *other = &guests->visitors[i];
        if (other->pastime != VISITOR_STEPPING ||
            within_reach(cell_of(other), cell_of(guest), NOTICED_CELLS)) {
            cells_put(&open, cell_of(other), false);
            cells_put(&open, next_cell(other), false);
        }
    }
    for (int32_t corner = 0; corner < 4; corner++) {
        const point edge = {player.x + (corner % 2 * 2 - 1) * BODY_RADIUS,
                            player.y + (corner / 2 * 2 - 1) * BODY_RADIUS};
        cells_put(&open, cell_under(edge), false);
    }
    return open;
}

/* In the middle of a cell: stay, step on, wait, or give the goal up. */
static void decide(const crowd *guests, visitor *guest, const plan *place, point player) {
    if (guest->pastime == VISITOR_STAYING || guest->steps == LONGEST_TRIP ||
        guest->balks == MOST_BALKS) {
        choose_goal(guests, guest, place, player);
    }
    const point goal = cell_numbered(guest->goal);
    if (goal.x == guest->x && goal.y == guest->y) {
        settle(guest, place);
        return;
    }
    guest->pastime = VISITOR_WAITING;
    const cells open = cells_free(guests, guest, place, player);
    facing way;
    if (path_step(&open, cell_of(guest), goal, &way)) {
        guest->pastime = VISITOR_STEPPING;
        guest->way = (uint8_t)way;
        guest->steps++;
        guest->balks = 0;
        guest->timer = 0;
    } else {
        guest->balks++;
        guest->timer = WAIT_TICKS;
    }
}

/* Returns whether the step is over. Someone who finds the player in the way stops, then turns back.
 */
static bool step(visitor *guest, int32_t pace, point player) {
    const point next = next_cell(guest);
    if (!player_in_the_way(place_of(guest), guest->way, player)) {
        guest->timer = 0;
        guest->along = (uint16_t)(guest->along + pace);
    } else if (++guest->timer >= WAIT_TICKS) {
        guest->timer = 0;
        guest->along = (uint16_t)(CELL - most(guest->along, 1));
        guest->way = (uint8_t)facing_back(guest->way);
        guest->x = (uint8_t)next.x;
        guest->y = (uint8_t)next.y;
    }
    if (guest->along < CELL) {
        return false;
    }
    guest->along = 0;
    guest->x = (uint8_t)next.x;
    guest->y = (uint8_t)next.y;
    return true;
}

/* Returns whether the stay or the wait is over. */
static bool linger(visitor *guest, point player) {
    if (guest->timer > COURTESY_TICKS && within_reach(place_of(guest), player, CROWDED)) {
        guest->timer = COURTESY_TICKS;
    }
    return guest->timer == 0 || --guest->timer == 0;
}

void crowd_tick(crowd *guests, const plan *place, point player) {
    for (int32_t i = 0; i < VISITORS; i++) {
        visitor *guest = &guests->visitors[i];
        if (guest->pastime == VISITOR_STEPPING ? step(guest, SLOWEST + i % PACES, player)
                                               : linger(guest, player)) {
            decide(guests, guest, place, player);
        }
        guest->heading = heading_eased(guest->heading, guest->way);
    }
}

uint32_t crowd_within(const crowd *guests, rect area) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < VISITORS; i++) {
        const visitor *guest = &guests->visitors[i];
        if (rect_holds(area, cell_of(guest)) || rect_holds(area, next_cell(guest))) {
            found |= 1U << i;
        }
    }
    return found;
}

bool crowd_fits(const crowd *guests, const plan *place) {
    for (size_t i = 0; i < VISITORS; i++) {
        const visitor *guest = &guests->visitors[i];
        if (!plan_open(place, cell_of(guest)) || !plan_open(place, next_cell(guest)) ||
            (guest->along > 0 && guest->pastime != VISITOR_STEPPING)) {
            return false;
        }
    }
    return true;
}

void crowd_list(const crowd *guests, uint8_t first_art, uint8_t looks, people *listed) {
    listed->count = VISITORS;
    for (uint32_t i = 0, look = 0; i < VISITORS; i++, look = look + 1 < looks ? look + 1 : 0) {
        const visitor *guest = &guests->visitors[i];
        const bool walks = guest->pastime == VISITOR_STEPPING && guest->timer == 0;
        const uint8_t art = (uint8_t)(first_art + look);
        listed->all[i] = (person){place_of(guest), guest->heading, art,
                                  walks ? posture_after(guest->steps * CELL + guest->along) : 0,
                                  (uint8_t)(art + looks)};
    }
}
