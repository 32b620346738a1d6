#include "library/owl.h"

enum {
    SIGHT_IN_DARK = 110 * FINE,
    SIGHT_IN_LIGHT = 180 * FINE,
    SIGHT_STEPS = 24, /* along a line of sight: enough not to step over a wall */
    TALONS = 12 * FINE,
    BREAST_HEIGHT = 12 * FINE,
    TOP_SPEED = 220,
    AGILITY = 7,
    GLIDE_IN = 12, /* it slows for a landing this many ticks ahead */
    FLAP_TICKS = 24,
};

/* All are slower than a running thief, and the last two faster than one with a ladder. */
static const int32_t speeds[] = {
    [PLACE_ABBEY] = 170, [PLACE_MANOR] = 195, [PLACE_TOWER] = TOP_SPEED, [PLACE_HOME] = 0};

static const char *const mood_names[] = {"perched", "crying",    "chasing",
                                         "lured",   "returning", NULL};

static const rp_field owl_fields[] = {
    RP_FIELD(owl, perch, .type = &cell_type),
    RP_FIELD(owl, x, .max = FARTHEST_X),
    RP_FIELD(owl, y, .max = FARTHEST_Y),
    RP_FIELD(owl, speed_x, .min = -TOP_SPEED, .max = TOP_SPEED),
    RP_FIELD(owl, speed_y, .min = -TOP_SPEED, .max = TOP_SPEED),
    RP_FIELD(owl, mood, .names = mood_names),
    RP_FIELD(owl, mood_ticks, .max = LURE_TICKS),
};
const rp_type owl_type = RP_TYPE(owl, owl_fields);

static point above(point foot) {
    return (point){foot.x, foot.y - BREAST_HEIGHT};
}

owl owl_on(cell perch) {
    const point seat = above(in_fine(foot_of(perch.column, perch.row)));
    return (owl){.perch = perch, .x = seat.x, .y = seat.y};
}

static void set_mood(owl *bird, mood next) {
    bird->mood = (uint8_t)next;
    bird->mood_ticks = 0;
}

static bool shares_room(const owl *bird, const visit *here) {
    const map *plan = map_of(here->place);
    return map_room(plan, (point){bird->perch.column, bird->perch.row}) ==
           map_room(plan, cell_at(body_chest(&here->thief)));
}

static bool sees(const owl *bird, const visit *here) {
    const map *plan = map_of(here->place);
    const point eye = {bird->x, bird->y};
    const point prey = body_chest(&here->thief);
    if (!shares_room(bird, here) || !is_within(eye, prey, SIGHT_IN_LIGHT)) {
        return false;
    }
    for (int32_t step = 1; step < SIGHT_STEPS; step++) {
        const point at = cell_at(point_between(eye, prey, progress(step, SIGHT_STEPS)));
        if (map_at(plan, at.x, at.y) == MARK_WALL) {
            return false;
        }
    }
    return is_within(eye, prey, SIGHT_IN_DARK) ||
           is_lit(&here->traces, plan, body_cell(&here->thief));
}

static int16_t steered(int32_t speed, int32_t wanted) {
    return (int16_t)(speed + clamp(wanted - speed, -AGILITY, AGILITY));
}

/* It turns slowly, so a swoop overshoots and can be dodged. */
static void fly_to(owl *bird, point goal, int32_t speed) {
    const point gap = {goal.x - bird->x, goal.y - bird->y};
    const int32_t distance = most(square_root((int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y), 1);
    if (bird->mood != OWL_CHASING) {
        speed = least(speed, distance / GLIDE_IN);
    }
    bird->speed_x = steered(bird->speed_x, gap.x * speed / distance);
    bird->speed_y = steered(bird->speed_y, gap.y * speed / distance);
    bird->x = clamp(bird->x + bird->speed_x, 0, FARTHEST_X);
    bird->y = clamp(bird->y + bird->speed_y, 0, FARTHEST_Y);
}

static bool chase(owl *bird, const visit *here, stage *on) {
    const point prey = body_chest(&here->thief);
    if (bird->mood_ticks >= CHASE_TICKS || !shares_room(bird, here)) {
        set_mood(bird, OWL_RETURNING);
        return false;
    }
    if (bird->mood_ticks % FLAP_TICKS == 1) {
        stage_cue(on, CUE_FLAP);
    }
    fly_to(bird, prey, speeds[here->place]);
    return is_within((point){bird->x, bird->y}, prey, TALONS);
}

static void go_home(owl *bird, int32_t speed) {
    const owl seated = owl_on(bird->perch);
    fly_to(bird, (point){seated.x, seated.y}, speed);
    if (is_within((point){bird->x, bird->y}, (point){seated.x, seated.y}, 2 * FINE)) {
        *bird = seated;
    }
}

bool owl_tick(owl *bird, const visit *here, point lure, stage *on) {
    bird->mood_ticks = (uint16_t)least(bird->mood_ticks + 1, LURE_TICKS);
    switch ((mood)bird->mood) {
    case OWL_PERCHED:
        if (sees(bird, here)) {
            set_mood(bird, OWL_CRYING);
            stage_cue(on, CUE_CRY);
        }
        break;
    case OWL_CRYING:
        if (bird->mood_ticks >= CRY_TICKS) {
            set_mood(bird, OWL_CHASING);
        }
        break;
    case OWL_CHASING:
        return chase(bird, here, on);
    case OWL_LURED:
        fly_to(bird, above(lure), speeds[here->place]);
        if (bird->mood_ticks >= LURE_TICKS) {
            set_mood(bird, OWL_RETURNING);
        }
        break;
    case OWL_RETURNING:
        go_home(bird, speeds[here->place]);
        break;
    }
    return false;
}

void owl_distract(owl *bird, const visit *here) {
    if (shares_room(bird, here)) {
        set_mood(bird, OWL_LURED);
    }
}
