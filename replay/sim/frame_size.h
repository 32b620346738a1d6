/* The size of a frame that has not been drawn. */
#pragma once

#include "sim/session.h"

/* That of the next draw. For one that is impossible it gives the last, and leaves the draw to fail.
 */
rp_size rp_next_frame_size(const rp_session *session);

static inline rp_size rp_size_of(const rp_image *image) {
    return (rp_size){(int32_t)image->width, (int32_t)image->height};
}

static inline bool rp_sizes_match(rp_size a, rp_size b) {
    return a.width == b.width && a.height == b.height;
}
