/* Where two pictures of one size differ, by colour. */
#pragma once

#include "capture/image.h"

typedef struct rp_difference {
    uint32_t pixels;              /* how many differ */
    uint32_t x, y, width, height; /* the smallest rectangle around them */
} rp_difference;

rp_difference rp_difference_measure(const rp_image *expected, const rp_image *actual);

/* The actual picture in dim grey, with each differing pixel bright. The caller frees it. */
rp_image rp_difference_draw(const rp_image *expected, const rp_image *actual);
