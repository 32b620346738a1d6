#include "review/sorter.h"

#include "capture/hash.h"

enum {
    NEAR = 12, /* pixels between two regions of one moving thing */
    EDGE = 8,  /* pixels from the frame's edge, within which a figure may be cut off */
    BRIEF = 8, /* ticks */
    MOST_REGIONS = 2048,
};

typedef struct frame {
    rp_sorter *sorter;
    rp_groups *groups;
    uint32_t tick;
    const rp_image *expected, *actual;
} frame;

static uint64_t hash_place(const rp_region *region) {
    return rp_hash_pair(region->shape,
                        (uint64_t)region->box.top << 16 | (uint64_t)region->box.left);
}

static struct rp_place *place_of(const frame *now, const rp_region *region) {
    return &now->sorter->places[hash_place(region) % RP_PLACES_KEPT];
}

/* The group that lately had this very region, or NULL. */
static rp_group *last_there(const frame *now, const rp_region *region) {
    const struct rp_place *place = place_of(now, region);
    return place->group != NULL && now->tick - place->tick <= RP_MOST_PAUSE &&
                   hash_place(&place->region) == hash_place(region)
               ? place->group
               : NULL;
}

static bool is_area_near(const rp_group *group, rp_bounds box) {
    return group->kind == RP_CHANNEL_FRAME && group->likeness == RP_LIKE_AREA &&
           group->trail.places > 0 &&
           (rp_bounds_are_near(group->trail.place, box, NEAR) ||
            rp_bounds_are_near(group->trail.last_place, box, NEAR));
}

/* An area keeps the lowest keys of all its frames, so two runs of one animation share some. */
static void note_keys(rp_group *group, const rp_likeness *like) {
    uint32_t highest = 0;
    bool known = false;
    for (uint32_t i = 0; i < group->key_count; i++) {
        highest = group->keys[i] > group->keys[highest] ? i : highest;
        for (uint32_t key = 0; key < like->count; key++) {
            known = known || group->keys[i] == like->keys[key];
            group->hits[i] += group->keys[i] == like->keys[key] && like->kind == RP_LIKE_DETAIL;
        }
    }
    if (known || like->kind != RP_LIKE_AREA) {
        return;
    }
    if (group->key_count < RP_MOST_KEYS) {
        group->keys[group->key_count++] = like->keys[0];
    } else if (like->keys[0] < group->keys[highest]) {
        group->keys[highest] = like->keys[0];
    }
}

/* Makes a group if `group` is NULL, and gives the one that it used. */
static rp_group *assign(const frame *now, rp_group *group, const rp_region *region,
                        const rp_likeness *like) {
    group = group != NULL ? group : rp_groups_add(now->groups, RP_CHANNEL_FRAME, like);
    assert(group != NULL);
    if (group != now->sorter->owner) {
        rp_group_count(group, now->tick);
    }
    if (group != now->sorter->owner && !rp_group_is_overflow(now->groups, group)) {
        note_keys(group, like);
    }
    rp_group_add_region(group, now->tick, region);
    if (group->likeness == RP_LIKE_DETAIL) {
        rp_group *before = last_there(now, region);
        rp_groups_link(now->groups, before != NULL ? before : group, group);
        *place_of(now, region) = (struct rp_place){*region, group, now->tick};
    }
    return group;
}

/* A plain thing that has moved differs only where it left and where it arrived. */
static bool is_opposite_edge(const rp_group *group, uint32_t tick, const rp_region *region) {
    const rp_region *edge = &group->trail.first;
    return group->kind == RP_CHANNEL_FRAME && group->likeness == RP_LIKE_AREA &&
           rp_group_is_shown_on(group, tick) && edge->shape == region->shape &&
           edge->before == region->after && edge->after == region->before &&
           (edge->box.left == region->box.left || edge->box.top == region->box.top);
}

static void add_area(const frame *now, const rp_region *region, const rp_likeness *like) {
    rp_group *const all = now->groups->items;
    rp_group *group = rp_groups_find(now->groups, RP_CHANNEL_FRAME, like);
    for (rp_group *other = all; other < all + RP_MOST_GROUPS; other++) {
        if ((is_area_near(other, region->box) && now->tick - other->trail.tick <= RP_MOST_PAUSE) ||
            is_opposite_edge(other, now->tick, region)) {
            group = group != NULL ? group : other;
            rp_groups_link(now->groups, group, other);
        }
    }
    assign(now, group, region, like)->trail.look += hash_place(region);
}

/* Returns false for a detail that is not known, which waits until the areas have their places. */
static bool add_if_plain(const frame *now, const rp_region *region) {
    const rp_likeness like = rp_likeness_of(region, now->expected, now->actual);
    rp_group *group =
        like.kind != RP_LIKE_AREA ? rp_groups_find(now->groups, RP_CHANNEL_FRAME, &like) : NULL;
    group = group != NULL ? group : now->sorter->owner;
    if (group != NULL || like.kind == RP_LIKE_COLOUR) {
        assign(now, group, region, &like);
    } else if (like.kind == RP_LIKE_AREA) {
        add_area(now, region, &like);
    }
    return group != NULL || like.kind != RP_LIKE_DETAIL;
}

static rp_group *moving_area_near(const frame *now, rp_bounds box) {
    rp_group *const all = now->groups->items;
    for (rp_group *group = all; group < all + RP_MOST_GROUPS; group++) {
        if (is_area_near(group, box) && now->tick - group->trail.moved_tick <= 1) {
            return group;
        }
    }
    return NULL;
}

/* A still area takes in no detail: that may well be another change, which lies beside it. Something
 * small that moves looks new on each frame, so its group becomes an area.
 */
static rp_group *mover_near(const frame *now, rp_bounds box) {
    rp_group *const all = now->groups->items;
    rp_group *area = moving_area_near(now, box);
    if (area != NULL) {
        return area;
    }
    for (rp_group *group = all; group < all + RP_MOST_GROUPS; group++) {
        const rp_trail *trail = &group->trail;
        if (group->kind == RP_CHANNEL_FRAME && group->likeness == RP_LIKE_DETAIL &&
            trail->places == 1 && trail->tick + 1 == now->tick && group->ticks <= BRIEF &&
            group->kin == 0 && rp_bounds_are_near(trail->place, box, NEAR)) {
            rp_group_make_area(group);
            group->trail.moved_tick = now->tick;
            return group;
        }
    }
    return NULL;
}

static void add_unknown_detail(const frame *now, const rp_region *region) {
    const rp_likeness like = rp_likeness_of(region, now->expected, now->actual);
    rp_group *group = rp_groups_find(now->groups, RP_CHANNEL_FRAME, &like); /* from this frame */
    if (group == NULL && last_there(now, region) == NULL) {
        group = mover_near(now, region->box);
    }
    group = assign(now, group, region, &like);
    if (group->likeness == RP_LIKE_AREA && group->trail.look == 0) {
        group->trail.moved_tick = now->tick; /* it is made of details alone */
    }
}

static bool is_at_edge(const rp_image *image, rp_bounds box) {
    return box.left < EDGE || box.top < EDGE || box.right + EDGE >= (int32_t)image->width ||
           box.bottom + EDGE >= (int32_t)image->height;
}

/* A figure that slides in or out is cut off for a moment, in line with where it is whole. */
static void link_if_sliding(const frame *now, rp_group *group) {
    const rp_region *cut = &group->trail.first;
    if (group->likeness != RP_LIKE_DETAIL || group->trail.places == 0 || group->ticks > BRIEF ||
        now->tick - group->trail.tick > 1 || !is_at_edge(now->actual, cut->box)) {
        return;
    }
    for (size_t i = 0; i < RP_PLACES_KEPT; i++) {
        const struct rp_place *place = &now->sorter->places[i];
        const rp_region *seen = &place->region;
        if (place->group != NULL && now->tick - place->tick <= 1 &&
            place->tick != group->trail.tick && seen->shape == cut->shape &&
            seen->before == cut->before && seen->after == cut->after &&
            (seen->box.top == cut->box.top || seen->box.left == cut->box.left)) {
            rp_groups_link(now->groups, group, place->group);
        }
    }
}

static void end_frame(const frame *now) {
    rp_group *const all = now->groups->items;
    rp_group *longest[RP_LIKE_AREA + 1] = {NULL};
    size_t used = 0;
    for (rp_group *group = all; group < all + RP_MOST_GROUPS; group++) {
        used += group->ticks > 0;
        link_if_sliding(now, group);
        if (rp_group_is_shown_on(group, now->tick)) {
            rp_group **best = &longest[group->likeness];
            *best = *best == NULL || group->ticks > (*best)->ticks ? group : *best;
            rp_group_end_frame(group, now->tick, now->actual);
        }
    }
    for (size_t i = 0; i < RP_COUNT(longest); i++) {
        if (longest[i] != NULL) {
            longest[i]->lone_ticks++;
        }
    }
    if (used < RP_MOST_GROUPS * 3 / 4) {
        return;
    }
    rp_groups_fold(now->groups);
    for (size_t i = 0; i < RP_PLACES_KEPT; i++) {
        struct rp_place *place = &now->sorter->places[i];
        place->group = place->group != NULL && place->group->ticks > 0 ? place->group : NULL;
    }
}

/* So many places are noise over the picture, and count as one area. */
static void join_all(rp_regions *regions) {
    rp_region *whole = &regions->items[0];
    for (size_t i = 1; i < regions->count; i++) {
        whole->box = rp_bounds_union(whole->box, regions->items[i].box);
        whole->pixels += regions->items[i].pixels;
        whole->shape = rp_hash_pair(whole->shape, regions->items[i].shape);
    }
    whole->is_one_pair = false;
    regions->count = 1;
}

void rp_sorter_add_frame(rp_sorter *sorter, uint32_t tick, const rp_image *expected,
                         const rp_image *actual) {
    const frame now = {sorter, sorter->groups, tick, expected, actual};
    rp_regions *regions = &sorter->regions;
    if (regions->count > MOST_REGIONS) {
        join_all(regions);
    }
    const size_t count = regions->count;
    bool waits[MOST_REGIONS];
    for (size_t i = 0; i < count; i++) {
        waits[i] = !add_if_plain(&now, &regions->items[i]);
    }
    for (rp_group *group = now.groups->items; group < now.groups->items + RP_MOST_GROUPS; group++) {
        if (rp_group_is_shown_on(group, tick) && group->trail.first_tick != tick &&
            group->trail.look != group->trail.last_look) {
            group->trail.moved_tick = tick;
            group->moves = true;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (waits[i]) {
            add_unknown_detail(&now, &regions->items[i]);
        }
    }
    end_frame(&now);
}
