/* The separate places in which two pictures of one size differ. */
#pragma once

#include "capture/image.h"

/* Differing pixels this close are one region: a word is, and the dots of two i's are not. */
enum { RP_REGION_GAP = 3 };

typedef struct rp_region {
    rp_bounds box;
    uint32_t pixels;
    uint64_t shape;         /* a hash of which pixels of the box differ */
    uint32_t before, after; /* the colours of its first pixel */
    bool is_one_pair;       /* all its pixels have those */
} rp_region;

/* Zero is empty. The memory is used again for the next pair of pictures. */
typedef struct rp_regions {
    rp_region *items; /* from the top down */
    size_t count;
    struct rp_pixel_run *runs;
    size_t room; /* of both */
} rp_regions;

void rp_regions_find(rp_regions *regions, const rp_image *expected, const rp_image *actual);
void rp_regions_free(rp_regions *regions);
