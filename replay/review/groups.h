/* One demo's differences, in groups that each stand for one change. It is of a fixed size, however
 * many ticks differ, and holds no pointer. */
#pragma once

#include "capture/likeness.h"
#include "check/verdict.h"

enum {
    RP_MOST_GROUPS = 64,
    RP_MOST_PAUSE = 30, /* ticks that a change may be out of sight for, within one stretch */
};

/* Where a group's regions have been, for following it from frame to frame. */
typedef struct rp_trail {
    uint32_t first_tick, tick; /* of its last stretch */
    rp_bounds bounds;          /* of that stretch */
    rp_region first;           /* on that tick */
    rp_bounds place, last_place;
    uint32_t pixels, places;
    uint64_t look, last_look;
    uint32_t moved_tick;
} rp_trail;

typedef struct rp_group {
    rp_channel kind;
    rp_likeness_kind likeness;
    uint64_t keys[RP_MOST_KEYS]; /* groups that share one are the same change, in any demo */
    uint32_t hits[RP_MOST_KEYS], key_count;
    rp_word what;             /* in words, where its size in pixels does not say it */
    rp_word expected, actual; /* of a moment or a sound */
    uint32_t ticks;           /* 0 for a free place */
    uint32_t first_tick, last_tick;

    /* Where it is best seen: the frame with the most pixels, within its unbroken stretch. */
    uint32_t pixels, places; /* 0 if no frame of it could be compared */
    uint32_t peak_tick;
    rp_size peak_size;
    rp_stretch stretch;
    rp_bounds box;

    rp_trail trail;
    rp_bounds reach; /* of all its frames */
    bool moves;
    uint64_t kin;        /* a bit for each group that may be this change, seen otherwise */
    uint32_t lone_ticks; /* on which no longer-lived group like it was shown */
} rp_group;

typedef struct rp_groups {
    rp_group items[RP_MOST_GROUPS];
    uint64_t salt; /* for the key of what is particular to this demo */
} rp_groups;

/* The group that has one of the keys, or NULL. */
rp_group *rp_groups_find(rp_groups *groups, rp_channel kind, const rp_likeness *like);

/* A new one, in which a tick must then be counted. The last place takes in all that has no room. */
rp_group *rp_groups_add(rp_groups *groups, rp_channel kind, const rp_likeness *like);

static inline bool rp_group_is_overflow(const rp_groups *groups, const rp_group *group) {
    return group == &groups->items[RP_MOST_GROUPS - 1];
}

/* Ticks must come in order. */
void rp_group_count(rp_group *group, uint32_t tick);

/* Counts a tick in the group with that key, which is made if need be. */
rp_group *rp_groups_note(rp_groups *groups, rp_channel kind, uint64_t key, uint32_t tick);

/* Each region of a frame is added, and then the frame is ended. */
void rp_group_add_region(rp_group *group, uint32_t tick, const rp_region *region);
void rp_group_end_frame(rp_group *group, uint32_t tick, const rp_image *frame);

static inline bool rp_group_is_shown_on(const rp_group *group, uint32_t tick) {
    return group->trail.places > 0 && group->trail.tick == tick;
}

/* Makes a detail an area that moves, under a key that no detail has. */
void rp_group_make_area(rp_group *group);

void rp_groups_link(rp_groups *groups, rp_group *a, rp_group *b);

/* Folds each group into the most often seen of its kin, if that was seen more than itself. */
void rp_groups_fold(rp_groups *groups);

/* After the last frame. What was only ever seen in the path of a moving area, and while that moved,
 * is a fragment of it. Areas that take one path are one change, whatever is drawn along it. */
void rp_groups_finish(rp_groups *groups);
