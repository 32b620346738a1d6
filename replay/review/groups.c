#include "review/groups.h"

#include "capture/hash.h"

enum {
    NEAR = 12,       /* pixels between two regions of one moving thing */
    MOST_PAUSE = 30, /* ticks that an area may match for, and still be the same change */
    BRIEF = 8,       /* ticks: a detail that is replaced this soon was something moving */
    MOST_REGIONS = 2048,
};

static rp_group *find(rp_groups *groups, rp_channel kind, const rp_likeness *like) {
    for (uint32_t key = 0; key < like->count; key++) {
        for (rp_group *group = groups->items; group < groups->items + groups->count; group++) {
            for (uint32_t i = 0; group->kind == kind && i < group->key_count; i++) {
                if (group->keys[i] == like->keys[key]) {
                    return group;
                }
            }
        }
    }
    return NULL;
}

/* The last place takes in all that has no room, under a key that no other demo has. */
static rp_group *add(rp_groups *groups, rp_channel kind, const rp_likeness *like) {
    if (groups->count == RP_MOST_GROUPS) {
        return &groups->items[RP_MOST_GROUPS - 1];
    }
    rp_group *group = &groups->items[groups->count++];
    *group = (rp_group){kind, .key_count = like->count, .trail = {like->kind}};
    memcpy(group->keys, like->keys, sizeof group->keys);
    if (groups->count == RP_MOST_GROUPS) {
        *group = (rp_group){kind,
                            {rp_hash_pair(groups->salt, RP_MOST_GROUPS)},
                            .key_count = 1,
                            .trail = {RP_LIKE_AREA}};
    }
    return group;
}

static void count_tick(rp_groups *groups, rp_group *group, uint32_t tick) {
    if (groups != NULL && group == &groups->items[RP_MOST_GROUPS - 1]) {
        group->what = (rp_word){"all further changes of this demo"};
    }
    if (group->ticks == 0) {
        group->first_tick = group->peak_tick = tick;
    }
    group->ticks += group->ticks == 0 || group->last_tick != tick;
    group->last_tick = tick;
}

rp_group *rp_groups_note(rp_groups *groups, rp_channel kind, uint64_t key, uint32_t tick) {
    const rp_likeness like = {RP_LIKE_COLOUR, {rp_hash_pair(kind, key)}, 1};
    rp_group *group = find(groups, kind, &like);
    group = group != NULL ? group : add(groups, kind, &like);
    count_tick(groups, group, tick);
    return group;
}

static bool is_shown_on(const rp_group *group, uint32_t tick) {
    return group->trail.places > 0 && group->trail.tick == tick;
}

static void add_region(rp_group *group, uint32_t tick, const rp_region *region) {
    struct rp_trail *trail = &group->trail;
    if (!is_shown_on(group, tick)) {
        if (trail->places == 0 || tick - trail->tick > MOST_PAUSE) {
            trail->first_tick = tick;
            trail->box = trail->place = region->box;
        }
        trail->tick = tick;
        trail->last_place = trail->place;
        trail->place = trail->first_place = region->box;
        trail->last_look = trail->look;
        trail->look = trail->pixels = trail->places = 0;
    }
    trail->place = rp_bounds_union(trail->place, region->box);
    trail->box = rp_bounds_union(trail->box, region->box);
    trail->pixels += region->pixels;
    trail->places++;
}

/* An area is shown wherever it goes in its stretch, and a detail in one of its places. */
static void end_frame(rp_group *group, uint32_t tick) {
    const struct rp_trail *trail = &group->trail;
    if (trail->pixels > group->pixels) {
        group->pixels = trail->pixels;
        group->places = trail->places;
        group->peak_tick = tick;
        group->stretch.first = trail->first_tick;
        group->box = trail->first_place;
    }
    if (group->stretch.first == trail->first_tick) {
        group->stretch.last = tick;
        group->box = trail->likeness == RP_LIKE_AREA ? trail->box : group->box;
    }
}

void rp_group_add_whole(rp_group *group, uint32_t tick, const rp_regions *regions) {
    group->trail.likeness = RP_LIKE_AREA;
    for (size_t i = 0; i < regions->count; i++) {
        add_region(group, tick, &regions->items[i]);
    }
    end_frame(group, tick);
}

static bool passes_by(const rp_group *group, rp_bounds box) {
    return rp_bounds_are_near(group->trail.place, box, NEAR) ||
           rp_bounds_are_near(group->trail.last_place, box, NEAR);
}

/* A still area takes in no detail: that may well be another change, which lies beside it. */
static rp_group *area_near(rp_groups *groups, uint32_t tick, rp_bounds box, bool moving_only) {
    for (rp_group *group = groups->items; group < groups->items + groups->count; group++) {
        const struct rp_trail *trail = &group->trail;
        if (group->kind == RP_CHANNEL_FRAME && trail->likeness == RP_LIKE_AREA &&
            trail->places > 0 &&
            tick - (moving_only ? trail->moved_tick : trail->tick) <=
                (moving_only ? BRIEF : MOST_PAUSE) &&
            passes_by(group, box)) {
            return group;
        }
    }
    return NULL;
}

/* Something small that moves looks new on each frame. Its group becomes an area, with a key that
 * no detail has. */
static rp_group *moving_detail_near(rp_groups *groups, uint32_t tick, rp_bounds box) {
    for (rp_group *group = groups->items; group < groups->items + groups->count; group++) {
        struct rp_trail *trail = &group->trail;
        if (group->kind == RP_CHANNEL_FRAME && trail->likeness == RP_LIKE_DETAIL &&
            trail->places == 1 && trail->tick + 1 == tick && group->ticks <= BRIEF &&
            rp_bounds_are_near(trail->place, box, NEAR)) {
            trail->likeness = RP_LIKE_AREA;
            trail->moved_tick = tick;
            group->keys[0] = rp_hash_pair(group->keys[0], RP_LIKE_AREA);
            group->key_count = 1;
            return group;
        }
    }
    return NULL;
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

static void assign(rp_groups *groups, rp_group *group, uint32_t tick, const rp_region *region,
                   const rp_likeness *like) {
    if (group->kind == RP_CHANNEL_FRAME) {
        count_tick(groups, group, tick);
    }
    if (group->kind == RP_CHANNEL_FRAME && group != &groups->items[RP_MOST_GROUPS - 1]) {
        note_keys(group, like);
    }
    add_region(group, tick, region);
}

static void add_unknown_detail(rp_groups *groups, uint32_t tick, const rp_region *region,
                               const rp_likeness *like) {
    rp_group *group = find(groups, RP_CHANNEL_FRAME, like); /* from earlier in this frame */
    group = group != NULL ? group : area_near(groups, tick, region->box, true);
    group = group != NULL ? group : moving_detail_near(groups, tick, region->box);
    assign(groups, group != NULL ? group : add(groups, RP_CHANNEL_FRAME, like), tick, region, like);
}

/* Returns false for a detail that is not known, which must wait until the areas have their places.
 */
static bool add_if_plain(rp_groups *groups, uint32_t tick, const rp_region *region,
                         const rp_likeness *like, rp_group *owner) {
    rp_group *group =
        owner != NULL && like->kind == RP_LIKE_AREA ? NULL : find(groups, RP_CHANNEL_FRAME, like);
    group = group != NULL ? group : owner;
    if (group == NULL && like->kind == RP_LIKE_DETAIL) {
        return false;
    }
    if (group == NULL && like->kind == RP_LIKE_AREA) {
        group = area_near(groups, tick, region->box, false);
    }
    group = group != NULL ? group : add(groups, RP_CHANNEL_FRAME, like);
    assign(groups, group, tick, region, like);
    group->trail.look +=
        rp_hash_pair(region->shape, (uint64_t)region->box.top << 16 | (uint64_t)region->box.left);
    return true;
}

/* So many places are noise over the picture, and count as one area. */
static rp_region all_as_one(const rp_regions *regions) {
    rp_region whole = {regions->items[0].box};
    for (size_t i = 0; i < regions->count; i++) {
        whole.box = rp_bounds_union(whole.box, regions->items[i].box);
        whole.pixels += regions->items[i].pixels;
        whole.shape = rp_hash_pair(whole.shape, regions->items[i].shape);
    }
    return whole;
}

void rp_groups_add_frame(rp_groups *groups, uint32_t tick, const rp_regions *regions,
                         const rp_image *expected, const rp_image *actual, rp_group *owner) {
    const bool is_noise = regions->count > MOST_REGIONS;
    const rp_region whole = is_noise ? all_as_one(regions) : (rp_region){{0}};
    const rp_region *items = is_noise ? &whole : regions->items;
    const size_t count = is_noise ? 1 : regions->count;
    bool waits[MOST_REGIONS];
    if (owner != NULL) {
        owner->trail.likeness = RP_LIKE_AREA;
    }
    for (size_t i = 0; i < count; i++) {
        const rp_likeness like = rp_likeness_of(&items[i], expected, actual);
        waits[i] = !add_if_plain(groups, tick, &items[i], &like, owner);
    }
    for (rp_group *group = groups->items; group < groups->items + groups->count; group++) {
        if (is_shown_on(group, tick) && group->trail.look != group->trail.last_look) {
            group->trail.moved_tick = tick;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (waits[i]) {
            const rp_likeness like = rp_likeness_of(&items[i], expected, actual);
            add_unknown_detail(groups, tick, &items[i], &like);
        }
    }
    for (rp_group *group = groups->items; group < groups->items + groups->count; group++) {
        if (is_shown_on(group, tick)) {
            end_frame(group, tick);
        }
    }
}
