#include "review/groups.h"

#include "capture/hash.h"
#include "sim/frame_size.h"

enum {
    FRINGE = 4,               /* pixels around a path */
    LARGEST_PATH = 200 * 200, /* of a thing, rather than of a whole view */
};

rp_group *rp_groups_find(rp_groups *groups, rp_channel kind, const rp_likeness *like) {
    for (uint32_t key = 0; key < like->count; key++) {
        for (rp_group *group = groups->items; group < groups->items + RP_MOST_GROUPS; group++) {
            for (uint32_t i = 0; i < group->key_count && group->kind == kind; i++) {
                if (group->keys[i] == like->keys[key]) {
                    return group;
                }
            }
        }
    }
    return NULL;
}

rp_group *rp_groups_add(rp_groups *groups, rp_channel kind, const rp_likeness *like) {
    rp_group *group = groups->items;
    while (group->ticks > 0 && !rp_group_is_overflow(groups, group)) {
        group++;
    }
    if (!rp_group_is_overflow(groups, group)) {
        *group = (rp_group){kind, like->kind, .key_count = like->count};
        memcpy(group->keys, like->keys, sizeof group->keys);
    } else if (group->ticks == 0) {
        *group = (rp_group){kind,
                            RP_LIKE_AREA,
                            {rp_hash_pair(groups->salt, RP_MOST_GROUPS)},
                            .key_count = 1,
                            .what = {"all further changes of this demo"}};
    }
    return group;
}

void rp_group_count(rp_group *group, uint32_t tick) {
    if (group->ticks == 0) {
        group->first_tick = group->peak_tick = tick;
    }
    group->ticks += group->ticks == 0 || group->last_tick != tick;
    group->last_tick = tick;
}

rp_group *rp_groups_note(rp_groups *groups, rp_channel kind, uint64_t key, uint32_t tick) {
    const rp_likeness like = {RP_LIKE_COLOUR, {rp_hash_pair(kind, key)}, 1};
    rp_group *group = rp_groups_find(groups, kind, &like);
    group = group != NULL ? group : rp_groups_add(groups, kind, &like);
    rp_group_count(group, tick);
    return group;
}

void rp_group_add_region(rp_group *group, uint32_t tick, const rp_region *region) {
    rp_trail *trail = &group->trail;
    group->reach = trail->places > 0 ? rp_bounds_union(group->reach, region->box) : region->box;
    if (!rp_group_is_shown_on(group, tick)) {
        if (trail->places == 0 || tick - trail->tick > RP_MOST_PAUSE) {
            trail->first_tick = tick;
            trail->bounds = trail->place = region->box;
        }
        trail->tick = tick;
        trail->first = *region;
        trail->last_place = trail->place;
        trail->place = region->box;
        trail->last_look = trail->look;
        trail->look = trail->pixels = trail->places = 0;
    }
    trail->place = rp_bounds_union(trail->place, region->box);
    trail->bounds = rp_bounds_union(trail->bounds, region->box);
    trail->pixels += region->pixels;
    trail->places++;
}

/* An area is shown wherever it goes in its stretch, and anything else in one of its places. */
void rp_group_end_frame(rp_group *group, uint32_t tick, const rp_image *frame) {
    const rp_trail *trail = &group->trail;
    /* Of equal frames, one a little way in is past any fade. */
    const bool settles = trail->pixels == group->pixels &&
                         group->stretch.first == trail->first_tick &&
                         tick - trail->first_tick <= RP_MOST_PAUSE;
    if (trail->pixels > group->pixels || settles) {
        group->pixels = trail->pixels;
        group->places = trail->places;
        group->peak_tick = tick;
        group->peak_size = rp_size_of(frame);
        group->stretch.first = trail->first_tick;
        group->box = trail->first.box;
    }
    if (group->stretch.first == trail->first_tick) {
        group->stretch.last = tick;
        group->box = group->likeness == RP_LIKE_AREA ? trail->bounds : group->box;
    }
}

void rp_group_make_area(rp_group *group) {
    group->likeness = RP_LIKE_AREA;
    group->moves = true;
    group->keys[0] = rp_hash_pair(group->keys[0], RP_LIKE_AREA);
    group->key_count = 1;
    group->hits[0] = 0;
}

static uint64_t bit_of(const rp_groups *groups, const rp_group *group) {
    return UINT64_C(1) << (group - groups->items);
}

void rp_groups_link(rp_groups *groups, rp_group *a, rp_group *b) {
    if (a != b && a->likeness == b->likeness && a->kind == RP_CHANNEL_FRAME &&
        b->kind == RP_CHANNEL_FRAME && !rp_group_is_overflow(groups, a) &&
        !rp_group_is_overflow(groups, b)) {
        a->kin |= bit_of(groups, b);
        b->kin |= bit_of(groups, a);
    }
}

/* Ties go to the earlier place, so that of two groups one always outweighs the other. */
static bool outweighs(const rp_group *a, const rp_group *b) {
    const uint64_t weights[] = {(uint64_t)a->ticks + a->hits[0], (uint64_t)b->ticks + b->hits[0]};
    return weights[0] != weights[1] ? weights[0] > weights[1] : a < b;
}

/* The heir keeps its own keys: those of a half-hidden figure would match too much. Only brief kin
 * are passed on, so that no such figure joins two lasting changes. */
static void fold_into(rp_groups *groups, rp_group *group, rp_group *heir) {
    heir->ticks += group->lone_ticks;
    heir->lone_ticks += group->lone_ticks;
    heir->first_tick = group->first_tick < heir->first_tick ? group->first_tick : heir->first_tick;
    heir->last_tick = group->last_tick > heir->last_tick ? group->last_tick : heir->last_tick;
    heir->reach = rp_bounds_union(heir->reach, group->reach);
    heir->moves = heir->moves || group->moves;
    if (group->likeness == RP_LIKE_AREA && group->pixels > heir->pixels) {
        heir->pixels = group->pixels;
        heir->peak_tick = group->peak_tick;
        heir->peak_size = group->peak_size;
        heir->stretch = group->stretch;
        heir->box = group->box;
    }
    for (rp_group *other = groups->items; other < groups->items + RP_MOST_GROUPS; other++) {
        if ((group->kin & bit_of(groups, other)) != 0 &&
            (other->ticks <= RP_MOST_PAUSE || other->likeness == RP_LIKE_AREA)) {
            rp_groups_link(groups, other, heir);
        }
        other->kin &= ~bit_of(groups, group);
    }
    *group = (rp_group){0};
}

static rp_group *heir_of(rp_groups *groups, rp_group *group) {
    rp_group *heir = group;
    for (rp_group *other = groups->items; other < groups->items + RP_MOST_GROUPS; other++) {
        if ((group->kin & bit_of(groups, other)) != 0 && other->likeness == group->likeness &&
            outweighs(other, heir)) {
            heir = other;
        }
    }
    return heir;
}

void rp_groups_fold(rp_groups *groups) {
    for (;;) {
        rp_group *lightest = NULL;
        for (rp_group *group = groups->items; group < groups->items + RP_MOST_GROUPS; group++) {
            if (heir_of(groups, group) != group &&
                (lightest == NULL || outweighs(lightest, group))) {
                lightest = group;
            }
        }
        if (lightest == NULL) {
            return;
        }
        fold_into(groups, lightest, heir_of(groups, lightest));
    }
}

static bool is_moving_area(const rp_group *group) {
    return group->kind == RP_CHANNEL_FRAME && group->likeness == RP_LIKE_AREA && group->moves;
}

static bool is_fragment(const rp_group *group, const rp_group *area) {
    const rp_bounds *own = &group->reach;
    const rp_bounds *path = &area->reach;
    return group->kind == RP_CHANNEL_FRAME && group->likeness != RP_LIKE_AREA &&
           group->pixels > 0 && group->ticks < area->ticks &&
           group->first_tick + RP_MOST_PAUSE >= area->first_tick &&
           group->last_tick <= area->last_tick + RP_MOST_PAUSE &&
           own->left >= path->left - FRINGE && own->top >= path->top - FRINGE &&
           own->right <= path->right + FRINGE && own->bottom <= path->bottom + FRINGE;
}

/* It takes the place of the highest key, if there is no other. */
static void key_by_path(rp_group *area) {
    const rp_bounds *path = &area->reach;
    uint32_t place = 0;
    for (uint32_t i = 0; i < area->key_count; i++) {
        place = area->keys[i] > area->keys[place] ? i : place;
    }
    place = area->key_count < RP_MOST_KEYS ? area->key_count++ : place;
    area->keys[place] = rp_hash_pair((uint64_t)path->left << 32 | (uint64_t)path->top,
                                     (uint64_t)path->right << 32 | (uint64_t)path->bottom);
}

void rp_groups_finish(rp_groups *groups) {
    rp_groups_fold(groups);
    for (size_t i = 0; i < RP_MOST_GROUPS - 1; i++) {
        rp_group *area = &groups->items[i];
        const rp_bounds *path = &area->reach;
        if (!is_moving_area(area) ||
            (path->right - path->left) * (path->bottom - path->top) > LARGEST_PATH) {
            continue;
        }
        for (size_t other = 0; other < RP_MOST_GROUPS - 1; other++) {
            rp_group *group = &groups->items[other];
            if (is_fragment(group, area)) {
                /* Unless it came just before or after, the area has counted its ticks. */
                group->lone_ticks =
                    group->last_tick < area->first_tick || group->first_tick > area->last_tick
                        ? group->ticks
                        : 0;
                fold_into(groups, group, area);
            }
        }
        key_by_path(area);
    }
}
