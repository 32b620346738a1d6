/* Keys by which one difference is known again in another place, frame or demo.
 *
 * Its shape alone will not do: a pixel more on an `e` and a 6 that became an 8 are both one pixel.
 * So a small difference is keyed by the figure that it was drawn as part of, whatever the colours.
 * Which colour is the ink cannot be known, so there is a key for each figure that it nears, and
 * two differences are alike if they share any. */
#pragma once

#include "capture/regions.h"

enum { RP_MOST_KEYS = 4 };

typedef enum rp_likeness_kind {
    RP_LIKE_DETAIL, /* small, such as part of a letter */
    RP_LIKE_COLOUR, /* one colour has wholly replaced another */
    RP_LIKE_AREA,   /* large, and so likely to differ from frame to frame */
} rp_likeness_kind;

typedef struct rp_likeness {
    rp_likeness_kind kind;
    uint64_t keys[RP_MOST_KEYS]; /* the most telling first */
    uint32_t count;
} rp_likeness;

rp_likeness rp_likeness_of(const rp_region *region, const rp_image *expected,
                           const rp_image *actual);
