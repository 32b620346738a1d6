#include "library/body.h"

/* Speeds are fine units a tick, and forces are what a tick adds to them. */
enum {
    HALF_WIDTH = 6 * FINE,
    LADEN_SPEED = 190,
    GROUND_PUSH = 26,
    GROUND_BRAKE = 42,
    AIR_PUSH = 20,
    AIR_BRAKE = 12,
    JUMP_SPEED = 570,
    BOUNCE_GAIN = 80,
    FASTEST_RISE = JUMP_SPEED + (MOST_BOUNCES - 1) * BOUNCE_GAIN,
    FASTEST_FALL = 700,
    GRAVITY = 32,
    APEX_GRAVITY = 18, /* a held jump hangs for a moment */
    APEX_SPEED = 70,
    CUT_GRAVITY = 90, /* and a released one ends early */
    CLIMB_SPEED = 160,
    HAUL_SPEED = 520,
    CORNER_SLIP = 5 * FINE, /* a head that clips a corner by this much slides past it */
    STEP_ACROSS = FINE_TILE / 2 - HALF_WIDTH + FINE, /* from a ladder to the ledge beside it */
};

static const char *const stance_names[] = {"ground", "air", "climbing", "hauling", "hanging", NULL};

static const rp_field body_fields[] = {
    RP_FIELD(body, x, .max = FARTHEST_X),
    RP_FIELD(body, y, .max = FARTHEST_Y),
    RP_FIELD(body, speed_x, .min = -RUN_SPEED, .max = RUN_SPEED),
    RP_FIELD(body, speed_y, .min = -FASTEST_RISE, .max = FASTEST_FALL),
    RP_FIELD(body, stance, .names = stance_names),
    RP_FIELD(body, faces_left),
    RP_FIELD(body, grace, .max = GRACE_TICKS),
    RP_FIELD(body, buffered, .max = BUFFER_TICKS),
    RP_FIELD(body, bounces, .max = MOST_BOUNCES),
    RP_FIELD(body, stride, .max = STRIDE - 1),
    RP_FIELD(body, ring, .type = &cell_type),
};
const rp_type body_type = RP_TYPE(body, body_fields);

body body_standing_in(cell at) {
    const point feet = in_fine(foot_of(at.column, at.row));
    return (body){.x = feet.x, .y = feet.y};
}

body body_hanging_from(cell ring) {
    body thief = body_standing_in((cell){ring.column, (int16_t)(ring.row + 1)});
    thief.stance = STANCE_HANGING;
    thief.ring = ring;
    return thief;
}

void body_grapple(body *thief, cell ring) {
    thief->stance = STANCE_HAULING;
    thief->ring = ring;
    thief->speed_x = thief->speed_y = 0;
}

bool terrain_has_rung(const terrain *around, int32_t column, int32_t row) {
    const uint8_t here = map_at(around->plan, column, row);
    bool found = here == MARK_ROPE || here == MARK_HATCH;
    for (uint8_t i = 0; i < around->ladder_count; i++) {
        const cell foot = around->ladders[i];
        found = found || (foot.column == column && row <= foot.row && row > foot.row - LADDER_ROWS);
    }
    return found && here != MARK_WALL;
}

static bool fits(const map *plan, int32_t x, int32_t y) {
    const point first = cell_at((point){x - HALF_WIDTH, y - BODY_HEIGHT});
    const point last = cell_at((point){x + HALF_WIDTH - 1, y - 1});
    bool clear = x >= HALF_WIDTH && y >= BODY_HEIGHT;
    for (int32_t row = first.y; row <= last.y; row++) {
        clear = clear && map_at(plan, first.x, row) != MARK_WALL &&
                map_at(plan, last.x, row) != MARK_WALL;
    }
    return clear;
}

static int32_t footing_at(const map *plan, int32_t x, int32_t y) {
    const int32_t tried[] = {x, x - HALF_WIDTH, x + HALF_WIDTH - 1};
    for (size_t i = 0; y % FINE_TILE == 0 && i < COUNT(tried); i++) {
        if (map_is_floor(plan, tried[i] / FINE_TILE, y / FINE_TILE)) {
            return tried[i] / FINE_TILE;
        }
    }
    return NONE;
}

int32_t body_footing(const body *thief, const map *plan) {
    return thief->stance == STANCE_GROUND ? footing_at(plan, thief->x, thief->y) : NONE;
}

static bool is_on_bed(const body *thief, const map *plan) {
    return map_at(plan, body_footing(thief, plan), thief->y / FINE_TILE) == MARK_BED;
}

/* Moves as far as walls allow, which is less than a tile. Gives whether it went the whole way. */
static bool slide(body *thief, const map *plan, point by) {
    const point wanted = by;
    while ((by.x != 0 || by.y != 0) && !fits(plan, thief->x + by.x, thief->y + by.y)) {
        /* Walls lie on whole pixels, so try only the places that do. */
        const int32_t way = sign(by.x + by.y);
        const int32_t end = by.x != 0 ? thief->x + by.x : thief->y + by.y;
        const int32_t back = least(wrap(way * end - 1, FINE) + 1, magnitude(by.x + by.y));
        by = (point){by.x - sign(by.x) * back, by.y - sign(by.y) * back};
    }
    thief->x += by.x;
    thief->y += by.y;
    return by.x == wanted.x && by.y == wanted.y;
}

static uint32_t add_stride(body *thief, int32_t distance) {
    const int32_t before = thief->stride;
    const int32_t after = before + distance;
    thief->stride = (uint16_t)(after % STRIDE);
    return after / (STRIDE / 4) != before / (STRIDE / 4) ? MOTION_SCUFFED : 0U;
}

static uint32_t run(body *thief, intent wish, const terrain *around) {
    const bool grounded = thief->stance == STANCE_GROUND;
    const int32_t target = wish.x * (around->laden ? LADEN_SPEED : RUN_SPEED);
    const int32_t push = grounded ? GROUND_PUSH : AIR_PUSH;
    const int32_t brake = grounded ? GROUND_BRAKE : AIR_BRAKE;
    const int32_t force = wish.x == 0 ? brake : push + (wish.x * thief->speed_x < 0 ? brake : 0);
    thief->speed_x = (int16_t)(thief->speed_x + clamp(target - thief->speed_x, -force, force));
    if (!slide(thief, around->plan, (point){thief->speed_x, 0})) {
        thief->speed_x = 0;
    }
    return grounded ? add_stride(thief, magnitude(thief->speed_x)) : 0;
}

static uint32_t leap(body *thief, const map *plan) {
    const bool sprung = is_on_bed(thief, plan);
    thief->bounces = (uint8_t)(sprung ? least(thief->bounces + 1, MOST_BOUNCES) : 0);
    thief->speed_y = (int16_t)(-JUMP_SPEED - most(thief->bounces - 1, 0) * BOUNCE_GAIN);
    thief->stance = STANCE_AIR;
    thief->grace = thief->buffered = 0;
    return sprung ? MOTION_BOUNCED : MOTION_JUMPED;
}

static uint32_t take_off(body *thief, intent wish, const map *plan) {
    const bool supported = thief->stance != STANCE_AIR;
    const bool rebounds = wish.jump_held && is_on_bed(thief, plan);
    if (!rebounds && (thief->buffered == 0 || (!supported && thief->grace == 0))) {
        thief->bounces = supported ? 0 : thief->bounces;
        return 0;
    }
    /* A shelf holds only feet that come from above, so a pixel lower he is through it. */
    if (wish.y > 0 && supported && fits(plan, thief->x, thief->y + FINE)) {
        thief->y += FINE;
        thief->stance = STANCE_AIR;
        thief->grace = thief->buffered = thief->bounces = 0;
        return 0;
    }
    return leap(thief, plan);
}

static void rise(body *thief, const map *plan) {
    for (int32_t slip = 0; slip <= CORNER_SLIP; slip = slip > 0 ? -slip : FINE - slip) {
        if (fits(plan, thief->x + slip, thief->y + thief->speed_y)) {
            thief->x += slip;
            break;
        }
    }
    if (!slide(thief, plan, (point){0, thief->speed_y})) {
        thief->speed_y = 0;
    }
}

/* The first line between rows at or below a height. */
static int32_t line_below(int32_t y) {
    return (y + FINE_TILE - 1) / FINE_TILE * FINE_TILE;
}

static uint32_t land(body *thief, int32_t floor) {
    thief->y = floor;
    thief->speed_y = 0;
    thief->stance = STANCE_GROUND;
    return MOTION_LANDED;
}

static uint32_t fly(body *thief, intent wish, const map *plan) {
    const bool hangs = wish.jump_held && magnitude(thief->speed_y) < APEX_SPEED;
    const bool cut = !wish.jump_held && thief->speed_y < 0 && thief->bounces <= 1;
    const int32_t pull = hangs ? APEX_GRAVITY : cut ? CUT_GRAVITY : GRAVITY;
    thief->speed_y = (int16_t)least(thief->speed_y + pull, FASTEST_FALL);
    const int32_t floor = line_below(thief->y);
    if (thief->speed_y < 0) {
        rise(thief, plan);
    } else if (thief->y + thief->speed_y >= floor && footing_at(plan, thief->x, floor) != NONE) {
        return land(thief, floor);
    } else {
        slide(thief, plan, (point){0, thief->speed_y});
    }
    return 0;
}

static bool grabs(const body *thief, intent wish, const terrain *around) {
    const point at = body_cell(thief);
    if (around->laden || thief->speed_y < -APEX_SPEED) {
        return false;
    }
    return wish.y < 0 ? terrain_has_rung(around, at.x, at.y)
                      : wish.y > 0 && thief->stance == STANCE_GROUND &&
                            terrain_has_rung(around, at.x, at.y + 1);
}

/* Letting go would drop him just short of a ledge that is level with his feet. */
static bool steps_across(body *thief, int32_t way, const map *plan) {
    const int32_t x = thief->x + way * STEP_ACROSS;
    const bool reaches = footing_at(plan, x, thief->y) != NONE && fits(plan, x, thief->y);
    thief->x = reaches ? x : thief->x;
    return reaches;
}

static void climb(body *thief, intent wish, const terrain *around) {
    const int32_t column = thief->x / FINE_TILE;
    const int32_t off_centre = column * FINE_TILE + FINE_TILE / 2 - thief->x;
    slide(thief, around->plan, (point){clamp(off_centre, -RUN_SPEED, RUN_SPEED), 0});

    /* Where the rungs run out, he stops on the line between the two rows. */
    const int32_t before = thief->y;
    const int32_t wanted = before + wish.y * CLIMB_SPEED;
    const int32_t row = (wish.y > 0 ? wanted : wanted - 1) / FINE_TILE;
    const bool ends = wish.y != 0 && !terrain_has_rung(around, column, row);
    const int32_t end = (wish.y < 0 ? row + 1 : row) * FINE_TILE;
    slide(thief, around->plan,
          (point){0, clamp((ends ? end : wanted) - before, -CLIMB_SPEED, CLIMB_SPEED)});

    const bool lets_go = wish.x != 0 && thief->y == before;
    if ((ends && footing_at(around->plan, thief->x, thief->y) != NONE) ||
        (lets_go && steps_across(thief, wish.x, around->plan))) {
        thief->stance = STANCE_GROUND;
    } else if ((ends && wish.y > 0) || lets_go) {
        thief->stance = STANCE_AIR;
        thief->grace = GRACE_TICKS;
    }
    add_stride(thief, 2 * magnitude(thief->y - before));
}

/* He slides along whatever is in the way, and lets go if it stops him. */
static void haul(body *thief, const map *plan) {
    const body goal = body_hanging_from(thief->ring);
    const point from = {thief->x, thief->y};
    const point gap = {goal.x - from.x, goal.y - from.y};
    const int32_t length =
        most(square_root((int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y), HAUL_SPEED);
    slide(thief, plan, (point){gap.x * HAUL_SPEED / length, 0});
    slide(thief, plan, (point){0, gap.y * HAUL_SPEED / length});
    if (thief->x == goal.x && thief->y == goal.y) {
        thief->stance = STANCE_HANGING;
    } else if (is_within(from, (point){thief->x, thief->y}, FINE / 2)) {
        thief->stance = STANCE_AIR;
    }
}

uint32_t body_move(body *thief, intent wish, const terrain *around) {
    thief->faces_left = wish.x != 0 ? wish.x < 0 : thief->faces_left;
    thief->buffered = (uint8_t)(wish.jump_pressed ? BUFFER_TICKS : most(thief->buffered - 1, 0));
    uint32_t motions = take_off(thief, wish, around->plan);
    count_down(&thief->grace);
    if (thief->stance == STANCE_HAULING) {
        haul(thief, around->plan);
    } else if (thief->stance == STANCE_HANGING && wish.y > 0) {
        thief->stance = STANCE_AIR;
    }
    if (body_is_roped(thief)) {
        return motions;
    }
    if (thief->stance != STANCE_CLIMBING && grabs(thief, wish, around)) {
        thief->stance = STANCE_CLIMBING;
        thief->speed_x = thief->speed_y = 0;
    }
    if (thief->stance == STANCE_CLIMBING) {
        climb(thief, wish, around);
        return motions;
    }
    motions |= run(thief, wish, around);
    if (thief->stance == STANCE_AIR) {
        motions |= fly(thief, wish, around->plan);
    } else if (body_footing(thief, around->plan) == NONE) {
        thief->stance = STANCE_AIR;
        thief->grace = GRACE_TICKS;
    }
    return motions;
}
