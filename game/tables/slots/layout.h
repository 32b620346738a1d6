/* Where the lever and the reels lie in the picture. */
#pragma once

#include "gfx/rect.h"

#include <stddef.h>

enum { SLOTS_PITCH = 48 };

static inline rect slots_lever(void) {
    return (rect){448, 88, 44, 160};
}

static inline rect slots_window(size_t reel) {
    return (rect){230 + 66 * (int32_t)reel, 128, 60, 108};
}
