/* Sorting the regions of frame after frame into groups.
 *
 * A detail is known by its keys. When it is half hidden it has others, but it is still in its
 * place, and that makes the two groups kin. An area is followed as it moves. */
#pragma once

#include "review/groups.h"

enum { RP_PLACES_KEPT = 1024 };

/* Starts as zeros, with its groups. */
typedef struct rp_sorter {
    rp_groups *groups;
    rp_regions regions; /* of the frame in hand, for the owner to find and to free */
    rp_group *owner;    /* if set, it takes all but the details that are known already */
    struct rp_place {
        rp_region region;
        rp_group *group;
        uint32_t tick;
    } places[RP_PLACES_KEPT]; /* where details were last seen, by a hash of where */
} rp_sorter;

void rp_sorter_add_frame(rp_sorter *sorter, uint32_t tick, const rp_image *expected,
                         const rp_image *actual);
