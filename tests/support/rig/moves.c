#include "rig/moves.h"

#include <string.h>

enum { FULL_PRESS = 24, TAP = 6, ALWAYS = 400, LONGEST_RUN = 24 };

#define KEY(control) (UINT64_C(1) << CONTROL_##control)

static const move leaps[] = {
    {MOVE_RUN, .length = TILE, .steer_until = ALWAYS},
    {MOVE_RUN, .length = TILE / 2},
    {MOVE_JUMP, .length = FULL_PRESS, .steer_until = ALWAYS},
    {MOVE_JUMP, .length = FULL_PRESS, .steer_until = 24},
    {MOVE_JUMP, .length = FULL_PRESS, .steer_until = 12},
    {MOVE_JUMP, .length = FULL_PRESS, .steer_from = 12, .steer_until = ALWAYS},
    {MOVE_JUMP, .length = TAP, .steer_until = ALWAYS},
};

static size_t list_leaps(move *listed, bool climbs) {
    size_t count = 0;
    for (size_t i = 0; i < 2 * COUNT(leaps); i++) {
        listed[count] = leaps[i / 2];
        listed[count].way = i % 2 == 0 ? -1 : 1;
        listed[count++].climbs = climbs;
    }
    listed[count++] = (move){MOVE_JUMP, .length = FULL_PRESS, .climbs = climbs};
    return count;
}

size_t moves_list(const library *job, move *listed) {
    cell upright[MOST_LADDERS];
    const terrain around = library_terrain(job, upright);
    const point at = body_cell(&job->visit.thief);
    size_t count = list_leaps(listed, false);
    if (!around.laden && terrain_has_rung(&around, at.x, at.y)) {
        const bool is_rope = map_at(around.plan, at.x, at.y) == MARK_ROPE;
        const size_t added = list_leaps(&listed[count], true);
        count += is_rope ? 1 : added; /* a rope ends on a floor */
    }
    for (int32_t way = -1; way <= 1; way++) {
        if (map_at(around.plan, at.x, at.y + 1) != MARK_WALL) {
            listed[count++] = (move){MOVE_DROP, way, .steer_until = ALWAYS};
        }
        if (way != 0 && job->kit.tools[WARE_GRAPPLE] && !around.laden) {
            listed[count++] = (move){MOVE_GRAPPLE, way};
        }
    }
    listed[count++] = (move){MOVE_WAIT, .length = 16};
    listed[count++] = (move){MOVE_USE};
    return count;
}

static void hold_on_rig(player *hands, uint64_t held, uint64_t pressed) {
    for (control each = 0; each < CONTROL_COUNT; each++) {
        const uint64_t bit = UINT64_C(1) << each;
        if ((hands->held & (~held | pressed) & bit) != 0) {
            rig_release(hands->bench, each);
        }
        if ((held & (~hands->held | pressed) & bit) != 0) {
            rig_press(hands->bench, each);
        }
    }
    rig_run(hands->bench, 1);
}

void player_hold(player *hands, uint64_t held, uint64_t pressed) {
    static rp_store deaf = {.failed = true}; /* so that it takes no moments */
    static rp_input input;
    static rp_cues cues;
    if (hands->bench != NULL) {
        hold_on_rig(hands, held | pressed, pressed);
    } else {
        input.held = held | pressed;
        input.pressed = pressed;
        cues.count = 0;
        library_step(hands->job, &(stage){&input, &deaf, &cues});
    }
    hands->held = held | pressed;
    hands->ticks++;
}

static uint64_t towards(int32_t way) {
    return way < 0 ? KEY(LEFT) : way > 0 ? KEY(RIGHT) : 0;
}

static bool is_settled(const visit *here) {
    return visit_is_free(here) &&
           (here->thief.stance == STANCE_GROUND || here->thief.stance == STANCE_HANGING);
}

static void climb_to_top(player *hands) {
    const body *thief = &hands->job->visit.thief;
    int32_t before;
    do {
        before = thief->y;
        player_hold(hands, KEY(UP), 0);
    } while (thief->stance == STANCE_CLIMBING && thief->y != before);
}

static bool run_along(player *hands, move chosen) {
    const body *thief = &hands->job->visit.thief;
    const int32_t start = thief->x;
    for (int32_t tick = 0; tick < LONGEST_RUN && thief->stance != STANCE_AIR &&
                           (thief->x - start) * chosen.way < chosen.length * FINE;
         tick++) {
        player_hold(hands, towards(chosen.way), 0);
    }
    return thief->x != start;
}

/* The thief moves before he acts, so this first sees what would be on offer by then. */
static bool use_what_is_near(player *hands, move chosen) {
    static library ahead;
    memcpy(&ahead, hands->job, RULES_SIZE);
    player_hold(&(player){&ahead}, towards(chosen.way), 0);
    const use_kind offered = library_use(&ahead).kind;
    const bool is_useful = offered == USE_BOOK || offered == USE_LADDER ||
                           offered == USE_SET_DOWN || offered == USE_INNER_DOOR ||
                           offered == USE_BELL;
    if (chosen.kind == MOVE_GRAPPLE ? offered != USE_RING : !is_useful) {
        return false;
    }
    player_hold(hands, towards(chosen.way), KEY(ACTION));
    return true;
}

static bool set_off(player *hands, move chosen) {
    switch (chosen.kind) {
    case MOVE_RUN:
        return hands->job->visit.thief.stance != STANCE_HANGING && run_along(hands, chosen);
    case MOVE_JUMP:
        player_hold(hands, chosen.steer_from == 0 ? towards(chosen.way) : 0, KEY(JUMP));
        break;
    case MOVE_DROP:
        player_hold(hands, KEY(DOWN) | towards(chosen.way), KEY(JUMP));
        break;
    case MOVE_WAIT:
        for (int32_t tick = 0; tick < chosen.length; tick++) {
            player_hold(hands, 0, 0);
        }
        break;
    case MOVE_GRAPPLE:
    case MOVE_USE:
        return use_what_is_near(hands, chosen);
    }
    return true;
}

bool move_play(player *hands, move chosen) {
    const visit *here = &hands->job->visit;
    if (chosen.climbs) {
        climb_to_top(hands);
        if (is_settled(here)) {
            return true;
        }
    }
    if (!set_off(hands, chosen)) {
        return false;
    }
    for (int32_t tick = 1; !is_settled(here) && here->phase != PHASE_CAUGHT && tick < ALWAYS;
         tick++) {
        const bool steers = tick >= chosen.steer_from && tick < chosen.steer_until;
        const bool presses = chosen.kind == MOVE_JUMP && tick < chosen.length;
        player_hold(hands, (steers ? towards(chosen.way) : 0) | (presses ? KEY(JUMP) : 0), 0);
    }
    return is_settled(here);
}
