/* One demo's differences, in groups that each stand for one change. It is of a fixed size, however
 * many ticks differ, and holds no pointer. */
#pragma once

#include "capture/likeness.h"
#include "check/verdict.h"

enum { RP_MOST_GROUPS = 64 };

typedef struct rp_group {
    rp_channel kind;
    uint64_t keys[RP_MOST_KEYS]; /* groups that share one are the same change, in any demo */
    uint32_t hits[RP_MOST_KEYS], key_count;
    rp_word what;             /* in words, where its size in pixels does not say it */
    rp_word expected, actual; /* of a moment or a sound */
    uint32_t ticks, first_tick, last_tick;

    /* Where it is best seen: the frame with the most pixels, within its unbroken stretch. */
    uint32_t pixels, places; /* 0 if no frame of it could be compared */
    uint32_t peak_tick;
    rp_stretch stretch;
    rp_bounds box;

    /* For following it from frame to frame. */
    struct rp_trail {
        rp_likeness_kind likeness;
        uint32_t first_tick, tick, moved_tick; /* of its last stretch */
        rp_bounds box;                         /* of that stretch */
        rp_bounds place, first_place; /* on that tick: of all its regions, and of the first */
        rp_bounds last_place;
        uint32_t pixels, places;
        uint64_t look, last_look;
    } trail;
} rp_group;

typedef struct rp_groups {
    rp_group items[RP_MOST_GROUPS];
    uint32_t count;
    uint64_t salt; /* for the key of what is particular to this demo */
} rp_groups;

/* Counts a tick in the group with that key, which is made if need be. Ticks must come in order. */
rp_group *rp_groups_note(rp_groups *groups, rp_channel kind, uint64_t key, uint32_t tick);

/* Sorts the regions of one frame into groups. With `owner`, all goes to that group but for details
 * that are known already. */
void rp_groups_add_frame(rp_groups *groups, uint32_t tick, const rp_regions *regions,
                         const rp_image *expected, const rp_image *actual, rp_group *owner);

/* Counts the whole frame in one group. */
void rp_group_add_whole(rp_group *group, uint32_t tick, const rp_regions *regions);
