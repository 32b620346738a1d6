#include "library/visit.h"

enum { REACH = 16, HEARTH_REACH = 28, LANDING_PUFFS = 5, STEP_PUFFS = 2 };

static const char *const phase_names[] = {"entering", "roaming",      "selling",
                                          "leaving",  "caught",       "sleeping",
                                          "waking",   "coming_round", NULL};

static const uint8_t phase_lengths[] = {
    [PHASE_ENTERING] = 24, [PHASE_SELLING] = 90, [PHASE_LEAVING] = 24,      [PHASE_CAUGHT] = 90,
    [PHASE_SLEEPING] = 70, [PHASE_WAKING] = 40,  [PHASE_COMING_ROUND] = 70,
};

static const rp_field visit_fields[] = {
    RP_FIELD(visit, place, .names = place_names),
    RP_FIELD(visit, phase, .names = phase_names),
    RP_FIELD(visit, phase_ticks),
    RP_FIELD(visit, clock),
    RP_FIELD(visit, thief, .type = &body_type),
    RP_FIELD(visit, traces, .type = &traces_type),
    RP_FIELD(visit, swept, .max = 100),
    RP_FIELD(visit, tunnel, .min = NONE, .max = LIBRARY_COUNT - 1),
};
const rp_type visit_type = RP_TYPE(visit, visit_fields);

static void measure_dust(visit *here) {
    here->swept =
        (uint8_t)dust_swept(&here->traces, map_of(here->place), cell_at(body_chest(&here->thief)));
}

void visit_arrive(visit *here, uint8_t on_mark) {
    cell start = {0};
    map_find(map_of(here->place), on_mark, &start, 1);
    here->thief = body_standing_in(start);
    here->thief.faces_left = start.column % ROOM_COLUMNS > ROOM_COLUMNS / 2;
    measure_dust(here);
}

void visit_begin(visit *here, phase next) {
    here->phase = (uint8_t)next;
    here->phase_ticks = 0;
}

int32_t visit_progress(const visit *here) {
    const int32_t length = phase_lengths[here->phase];
    return length > 0 ? progress(here->phase_ticks, length) : 0;
}

bool visit_advance(visit *here) {
    here->clock++;
    here->phase_ticks = (uint8_t)least(here->phase_ticks + 1, phase_lengths[here->phase]);
    return visit_progress(here) == UNIT;
}

static bool is_down(const rp_input *input, control arrow, control letter) {
    return rp_held(input, arrow) || rp_pressed(input, arrow) || rp_held(input, letter) ||
           rp_pressed(input, letter);
}

static intent intent_of(const rp_input *input) {
    return (intent){
        is_down(input, CONTROL_RIGHT, CONTROL_STEP_RIGHT) -
            is_down(input, CONTROL_LEFT, CONTROL_STEP_LEFT),
        is_down(input, CONTROL_DOWN, CONTROL_BACK) - is_down(input, CONTROL_UP, CONTROL_FORWARD),
        rp_pressed(input, CONTROL_JUMP),
        rp_held(input, CONTROL_JUMP),
    };
}

static void kick_dust(visit *here, const body *feet, int32_t puffs, stage *on) {
    const map *plan = map_of(here->place);
    if (dust_kick(&here->traces, plan, (point){body_footing(feet, plan), feet->y / FINE_TILE})) {
        cue_at(on, CUE_DUST, in_pixels((point){feet->x, feet->y}), puffs);
        measure_dust(here);
    }
}

void visit_move(visit *here, const terrain *around, stage *on) {
    const body before = here->thief;
    const uint32_t motions = body_move(&here->thief, intent_of(on->input), around);
    if (motions & MOTION_JUMPED) {
        stage_cue(on, CUE_JUMP);
        kick_dust(here, &before, STEP_PUFFS, on);
    }
    if (motions & MOTION_BOUNCED) {
        stage_cue(on, here->thief.bounces > MOST_BOUNCES / 2 ? CUE_HIGH_BOUNCE : CUE_BOUNCE);
    }
    if (motions & MOTION_LANDED) {
        stage_cue(on, CUE_LAND);
    }
    if (motions & (MOTION_LANDED | MOTION_SCUFFED)) {
        kick_dust(here, &here->thief, motions & MOTION_LANDED ? LANDING_PUFFS : STEP_PUFFS, on);
    }
    const point from = room_corner(cell_at(body_chest(&before)));
    const point to = room_corner(cell_at(body_chest(&here->thief)));
    if (from.x != to.x || from.y != to.y) {
        cue_at(on, CUE_NEW_ROOM, (point){(to.x - from.x) * TILE, (to.y - from.y) * TILE}, 0);
        measure_dust(here);
    }
}

static use use_of(uint8_t found, point at) {
    if (mark_fire(found) != NONE) {
        return (use){USE_FIRE, mark_fire(found), at};
    }
    if (mark_book(found) != NONE) {
        return (use){USE_BOOK, mark_book(found), at};
    }
    if (mark_tunnel(found) != NONE) {
        return (use){USE_TUNNEL, mark_tunnel(found), at};
    }
    const use_kind kind = found == MARK_STREET_DOOR ? USE_STREET_DOOR
                          : found == MARK_BED       ? USE_BED
                          : found == MARK_DESK      ? USE_DESK
                          : found == MARK_BELL      ? USE_BELL
                                                    : USE_NOTHING;
    return (use){kind, 0, at};
}

use visit_use(const visit *here) {
    const map *plan = map_of(here->place);
    const point at = body_cell(&here->thief);
    use nearest = {USE_NOTHING};
    int32_t best = INT32_MAX;
    if (!visit_is_free(here) || here->thief.stance != STANCE_GROUND) {
        return nearest;
    }
    for (int32_t column = at.x - 1; column <= at.x + 1; column++) {
        const bool on_bed = map_at(plan, column, at.y + 1) == MARK_BED;
        const uint8_t found = on_bed ? MARK_BED : map_at(plan, column, at.y);
        const use offered = use_of(found, foot_of(column, at.y));
        const int32_t distance = magnitude(offered.at.x - here->thief.x / FINE);
        if (offered.kind != USE_NOTHING && distance < best &&
            distance <= (found == MARK_HEARTH ? HEARTH_REACH : REACH)) {
            nearest = offered;
            best = distance;
        }
    }
    return nearest;
}

void visit_toggle_fire(visit *here, use fire, stage *on) {
    bool *lit = &here->traces.lit[fire.which];
    *lit = !*lit;
    cue_at(on, *lit ? CUE_KINDLE : CUE_SNUFF, fire.at, fire.which);
}

void visit_step_out(visit *here, use door, stage *on) {
    here->tunnel = (int8_t)(door.kind == USE_TUNNEL ? door.which : NONE);
    here->thief.speed_x = 0;
    visit_begin(here, PHASE_LEAVING);
    stage_cue(on, CUE_DOOR);
}

void visit_listen(const visit *here, soundscape *heard) {
    enum { TIPTOE = 55, WIDEST_PAN = 70 };
    const int32_t across = here->thief.x / FINE % ROOM_WIDTH;
    heard->footing =
        here->place == PLACE_HOME || here->place == PLACE_MANOR ? FOOTING_BOARDS : FOOTING_STONE;
    heard->treads[0] = (tread){here->thief.stride < STRIDE / 2 ? FOOT_LEFT : FOOT_RIGHT, TIPTOE,
                               (int8_t)(2 * WIDEST_PAN * across / ROOM_WIDTH - WIDEST_PAN)};
    if (here->phase == PHASE_CAUGHT || here->phase == PHASE_SLEEPING) {
        soundscape_hush(heard);
    }
}
