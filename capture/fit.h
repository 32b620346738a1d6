/* A picture in a space of another size, as a window or a video shows it. */
#pragma once

#include "capture/image.h"

typedef struct rp_placement {
    int32_t x, y, width, height;
} rp_placement;

/* In the middle: enlarged by the largest whole number that has room, or else shrunk, in its own
 * proportions, until it has. */
rp_placement rp_fit(int32_t width, int32_t height, int32_t room_width, int32_t room_height);

/* Draws `from` so on `to`, which is not indexed, with black borders. Shrinking averages. */
void rp_image_fit(rp_image *to, const rp_image *from);
