#include "library/owl.h"

#include "story/story.h"

enum {
    SIGHT_IN_DARK = 110 * FINE,
    SIGHT_IN_LIGHT = 180 * FINE,
    SIGHT_BEHIND = 30 * FINE, /* of a patrol */
    SIGHT_WHEN_ROUSED = 150 * FINE,
    TALONS = 12 * FINE,
    BREAST_HEIGHT = 12 * FINE,
    AGILITY = 7,
    GLIDE_IN = 12, /* it slows for a landing this many ticks ahead */
    FLAP_TICKS = 24,
    NAP_LEAD = 40, /* a column, so that no two doze as one */
    MARK_END_OF_BEAT = ':',
};

/* What each step of the alert adds to their sight and speed, and takes from their cry. */
enum { KEENER = 5 * FINE, QUICKER = 5, CURTER = 3, TOP_SPEED = 220 + MOST_ALERT * QUICKER };

_Static_assert((int32_t)TOP_SPEED < RUN_SPEED, "a running thief gets away");

typedef struct breed {
    uint8_t mark;
    habit habit;
    int32_t least_alert;
} breed;

static const breed breeds[] = {
    {MARK_OWL, HABIT_WATCHES, 0}, {'V', HABIT_DOZES, 0}, {'U', HABIT_PATROLS, 0},
    {'Q', HABIT_SLEEPS, 0},       {'v', HABIT_DOZES, 1}, {'o', HABIT_WATCHES, 2},
    {'u', HABIT_PATROLS, 3},
};

/* All are slower than a running thief, and those of the manor and tower faster than one with a
 * ladder. */
static const int32_t speeds[] = {
    [PLACE_ABBEY] = 170, [PLACE_MANOR] = 195,       [PLACE_TOWER] = 220, [PLACE_CRYPT] = 150,
    [PLACE_ATTIC] = 160, [PLACE_HIDDEN_ROOM] = 160, [PLACE_STACKS] = 165};

static const char *const mood_names[] = {"perched", "crying",    "chasing",
                                         "lured",   "returning", NULL};

static const char *const habit_names[] = {"watches", "dozes", "patrols", "sleeps", NULL};

static const rp_field owl_fields[] = {
    RP_FIELD(owl, perch, .type = &cell_type),
    RP_FIELD(owl, x, .max = FARTHEST_X),
    RP_FIELD(owl, y, .max = FARTHEST_Y),
    RP_FIELD(owl, speed_x, .min = -TOP_SPEED, .max = TOP_SPEED),
    RP_FIELD(owl, speed_y, .min = -TOP_SPEED, .max = TOP_SPEED),
    RP_FIELD(owl, mood, .names = mood_names),
    RP_FIELD(owl, mood_ticks, .max = LURE_TICKS),
    RP_FIELD(owl, habit, .names = habit_names),
    RP_FIELD(owl, beat, .max = ROOM_COLUMNS),
    RP_FIELD(owl, watch_ticks, .max = WATCH_TICKS - 1, .hint = RP_HINT_NOISE),
};
const rp_type owl_type = RP_TYPE(owl, owl_fields);

static point above(point foot) {
    return (point){foot.x, foot.y - BREAST_HEIGHT};
}

/* Where it is while it counts as perched. */
static point post_of(const owl *bird) {
    const point seat = above(in_fine(foot_of(bird->perch.column, bird->perch.row)));
    const int32_t flown = least(bird->watch_ticks, WATCH_TICKS - bird->watch_ticks);
    return (point){least(seat.x + bird->beat * FINE_TILE * flown / (WATCH_TICKS / 2), FARTHEST_X),
                   seat.y};
}

static void take_post(owl *bird) {
    const point post = post_of(bird);
    bird->x = post.x;
    bird->y = post.y;
    bird->speed_x = bird->speed_y = 0;
}

owl owl_on(cell perch) {
    owl bird = {.perch = perch};
    take_post(&bird);
    return bird;
}

static owl owl_with(habit kept, const map *plan, cell perch) {
    owl bird = owl_on(perch);
    bird.habit = (uint8_t)kept;
    bird.watch_ticks = (uint16_t)(kept == HABIT_DOZES ? perch.column * NAP_LEAD % NAP_PERIOD : 0);
    while (kept == HABIT_PATROLS && bird.beat < ROOM_COLUMNS &&
           map_at(plan, perch.column + bird.beat, perch.row) != MARK_END_OF_BEAT) {
        bird.beat++;
    }
    return bird;
}

uint8_t owls_roost(owl *birds, place where, int32_t alert) {
    uint8_t count = 0;
    for (const breed *kind = breeds; kind < breeds + COUNT(breeds) && kind->least_alert <= alert;
         kind++) {
        cell perches[MOST_OWLS];
        const uint8_t found =
            map_find(map_of(where), kind->mark, perches, (uint8_t)(MOST_OWLS - count));
        for (uint8_t i = 0; i < found; i++) {
            birds[count++] = owl_with(kind->habit, map_of(where), perches[i]);
        }
    }
    return count;
}

bool mark_is_perch(uint8_t found, int32_t alert) {
    for (size_t i = 0; i < COUNT(breeds); i++) {
        if (breeds[i].mark == found) {
            return breeds[i].habit != HABIT_PATROLS && breeds[i].least_alert <= alert;
        }
    }
    return false;
}

static void set_mood(owl *bird, mood next) {
    bird->mood = (uint8_t)next;
    bird->mood_ticks = 0;
}

bool owl_shares_room(const owl *bird, const visit *here) {
    const map *plan = map_of(here->place);
    return map_room(plan, (point){bird->perch.column, bird->perch.row}) ==
           map_room(plan, cell_at(body_chest(&here->thief)));
}

int32_t owl_sleep_left(const owl *bird) {
    return bird->habit == HABIT_SLEEPS  ? NAP_TICKS
           : bird->habit == HABIT_DOZES ? most(NAP_TICKS - bird->watch_ticks % NAP_PERIOD, 0)
                                        : 0;
}

int32_t owl_range(int32_t alert, bool in_light) {
    return (in_light ? SIGHT_IN_LIGHT : SIGHT_IN_DARK) + alert * KEENER;
}

bool owl_covers(const owl *bird, const map *plan, point chest, int32_t range) {
    const point eye = {bird->x, bird->y};
    const int32_t ahead = owl_patrols_left(bird) ? eye.x - chest.x : chest.x - eye.x;
    return is_within(eye, chest, range) &&
           (bird->habit != HABIT_PATROLS || ahead > -SIGHT_BEHIND) &&
           map_has_view(plan, eye, chest);
}

static bool sees(const owl *bird, const visit *here, vigil night_watch) {
    const map *plan = map_of(here->place);
    const point eye = {bird->x, bird->y};
    const point prey = body_chest(&here->thief);
    if (night_watch.roused) {
        return is_within(eye, prey, SIGHT_WHEN_ROUSED);
    }
    return owl_sleep_left(bird) == 0 &&
           owl_covers(bird, plan, prey, owl_range(night_watch.alert, true)) &&
           owl_shares_room(bird, here) &&
           (is_within(eye, prey, owl_range(night_watch.alert, false)) ||
            is_lit(&here->traces, plan, body_cell(&here->thief)));
}

static int32_t speed_in(const visit *here, vigil night_watch) {
    return speeds[here->place] + night_watch.alert * QUICKER;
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

static bool chase(owl *bird, const visit *here, vigil night_watch, stage *on) {
    const point prey = body_chest(&here->thief);
    if (night_watch.roused) {
        bird->mood_ticks %= FLAP_TICKS;
    } else if (bird->mood_ticks >= CHASE_TICKS || !owl_shares_room(bird, here)) {
        set_mood(bird, OWL_RETURNING);
        return false;
    }
    if (bird->mood_ticks % FLAP_TICKS == 1) {
        stage_cue(on, CUE_FLAP);
    }
    fly_to(bird, prey, speed_in(here, night_watch));
    return is_within((point){bird->x, bird->y}, prey, TALONS);
}

static void go_home(owl *bird, int32_t speed) {
    fly_to(bird, post_of(bird), speed);
    if (is_within((point){bird->x, bird->y}, post_of(bird), 2 * FINE)) {
        take_post(bird);
        set_mood(bird, OWL_PERCHED);
    }
}

static void cry(owl *bird, stage *on) {
    set_mood(bird, OWL_CRYING);
    stage_cue(on, CUE_CRY);
}

bool owl_tick(owl *bird, const visit *here, vigil night_watch, point lure, stage *on) {
    bird->mood_ticks = (uint16_t)least(bird->mood_ticks + 1, LURE_TICKS);
    switch ((mood)bird->mood) {
    case OWL_PERCHED:
        if (bird->habit == HABIT_DOZES || bird->habit == HABIT_PATROLS) {
            bird->watch_ticks = (uint16_t)((bird->watch_ticks + 1) % WATCH_TICKS);
            take_post(bird);
        }
        if (sees(bird, here, night_watch)) {
            cry(bird, on);
        }
        break;
    case OWL_CRYING:
        if (bird->mood_ticks >= CRY_TICKS - night_watch.alert * CURTER) {
            set_mood(bird, OWL_CHASING);
        }
        break;
    case OWL_CHASING:
        return chase(bird, here, night_watch, on);
    case OWL_LURED:
        fly_to(bird, above(lure), speed_in(here, night_watch));
        if (bird->mood_ticks >= LURE_TICKS) {
            set_mood(bird, OWL_RETURNING);
        }
        break;
    case OWL_RETURNING:
        go_home(bird, speed_in(here, night_watch));
        break;
    }
    return false;
}

void owl_distract(owl *bird, const visit *here, vigil night_watch) {
    if (owl_shares_room(bird, here) || (night_watch.roused && bird->mood == OWL_CHASING)) {
        set_mood(bird, OWL_LURED);
    }
}

bool owl_startle(owl *bird, const visit *here, stage *on) {
    const bool hears = bird->mood == OWL_PERCHED && owl_shares_room(bird, here);
    if (hears) {
        cry(bird, on);
    }
    return hears;
}
