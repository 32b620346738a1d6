#include "library/routes.h"

enum { DOOR_REACH = 16, THROW_BEHIND = TILE / 2, THROW_BELOW = 3 * TILE };
enum { LOCK_OF_VAULT = 1 << 0, LOCK_OF_SHORT_CUT = 1 << 1, LOCK_OF_GATE = 1 << 2 };

static const rp_field kit_fields[] = {
    RP_FIELD(kit, in_story),
    RP_FIELD(kit, alert, .max = MOST_ALERT),
    RP_ARRAY(kit, tools),
    RP_FIELD(kit, stacks_open),
    RP_FIELD(kit, picked, .max = 2 * LOCK_OF_GATE - 1),
};
const rp_type kit_type = RP_TYPE(kit, kit_fields);

kit kit_for(const story *tale, place where) {
    kit carried = {story_begun(tale), (uint8_t)story_alert(tale),
                   .stacks_open = where == PLACE_TOWER && story_awaits(tale, DEED_LEDGER, where)};
    for (size_t tool = 0; carried.in_story && tool < TOOL_COUNT; tool++) {
        carried.tools[tool] = tale->owned[tool];
    }
    return carried;
}

uint8_t lock_of(use door) {
    return door.which == MARK_VAULT_DOOR    ? LOCK_OF_VAULT
           : door.which == MARK_SHORT_CUT   ? LOCK_OF_SHORT_CUT
           : door.which == MARK_STACKS_GATE ? LOCK_OF_GATE
                                            : 0;
}

static passage open_if(bool holds) {
    return holds ? PASSAGE_OPEN : PASSAGE_BARRED;
}

passage route_passage(const kit *carried, place where, use route) {
    if (route.kind == USE_RING || route.which == MARK_ATTIC_RING) {
        return open_if(carried->tools[WARE_GRAPPLE]);
    }
    if (route.which == MARK_STACKS_DOOR) {
        return open_if(carried->stacks_open || where == PLACE_STACKS);
    }
    if (route.which == MARK_VAULT_DOOR && where != PLACE_ABBEY) {
        return open_if(carried->tools[WARE_LANTERN] || is_vault(where));
    }
    return (carried->picked & lock_of(route)) != 0 ? PASSAGE_OPEN
           : carried->tools[WARE_PICKLOCK]         ? PASSAGE_LOCKED
                                                   : PASSAGE_BARRED;
}

use door_in_reach(const visit *here) {
    const map *plan = map_of(here->place);
    const body *thief = &here->thief;
    const point at = body_cell(thief);
    if (thief->stance == STANCE_HANGING && map_at(plan, at.x, at.y - 1) == MARK_ATTIC_RING) {
        return (use){USE_INNER_DOOR, MARK_ATTIC_RING, foot_of(at.x, at.y - 1)};
    }
    for (int32_t column = at.x - 1; thief->stance == STANCE_GROUND && column <= at.x + 1;
         column++) {
        const uint8_t found = map_at(plan, column, at.y);
        const use door = {USE_INNER_DOOR, found, foot_of(column, at.y)};
        if ((found == MARK_STACKS_DOOR || lock_of(door) != 0) &&
            magnitude(door.at.x - thief->x / FINE) <= DOOR_REACH) {
            return door;
        }
    }
    return (use){USE_NOTHING};
}

static place place_beyond(place where, use door) {
    if (door.which == MARK_STACKS_DOOR) {
        return where == PLACE_STACKS ? PLACE_HIDDEN_ROOM : PLACE_STACKS;
    }
    if (door.which == MARK_VAULT_DOOR || door.which == MARK_ATTIC_RING) {
        return is_vault(where) ? library_of(where) : PLACE_CRYPT + where;
    }
    return where;
}

void door_pass(visit *here) {
    const use door = door_in_reach(here);
    if (door.kind == USE_NOTHING) {
        return;
    }
    const place from = here->place;
    here->place = (uint8_t)place_beyond(from, door);
    const int32_t far_side = from == PLACE_ATTIC          ? MARK_ATTIC_RING
                             : here->place == PLACE_ATTIC ? MARK_VAULT_DOOR
                                                          : door.which;
    cell ends[2] = {{0}};
    map_find(map_of(here->place), (uint8_t)far_side, ends, COUNT(ends));
    const cell near = use_cell(door);
    const cell far =
        ends[here->place == from && ends[0].column == near.column && ends[0].row == near.row];
    visit_put(here, far_side == MARK_ATTIC_RING ? body_hanging_from(far) : body_standing_in(far));
}

static bool can_catch(const visit *here, cell ring) {
    const body *thief = &here->thief;
    const point hand = in_pixels(body_chest(thief));
    const point iron = ring_point(ring);
    const bool is_held =
        body_is_roped(thief) && thief->ring.column == ring.column && thief->ring.row == ring.row;
    return !is_held && (thief->faces_left ? hand.x - iron.x : iron.x - hand.x) >= -THROW_BEHIND &&
           iron.y - hand.y <= THROW_BELOW && is_within(hand, iron, GRAPPLE_REACH) &&
           map_has_view(map_of(here->place), in_fine(hand), in_fine(iron));
}

use ring_in_reach(const visit *here) {
    const int32_t reach = GRAPPLE_REACH / TILE + 1;
    const point hand = in_pixels(body_chest(&here->thief));
    const point at = cell_at(body_chest(&here->thief));
    const map *plan = map_of(here->place);
    use nearest = {USE_NOTHING};
    int32_t best = INT32_MAX;
    for (int32_t row = at.y - reach; row <= at.y + reach; row++) {
        for (int32_t column = at.x - reach; column <= at.x + reach; column++) {
            const uint8_t found = map_at(plan, column, row);
            const cell ring = {(int16_t)column, (int16_t)row};
            if ((found != MARK_RING && found != MARK_ATTIC_RING) || !can_catch(here, ring)) {
                continue;
            }
            const point gap = {ring_point(ring).x - hand.x, ring_point(ring).y - hand.y};
            if (gap.x * gap.x + gap.y * gap.y < best) {
                best = gap.x * gap.x + gap.y * gap.y;
                nearest = (use){USE_RING, found, foot_of(column, row)};
            }
        }
    }
    return nearest;
}
