/* Where the lever and the reels lie in the picture. */
#ifndef SLOTS_LAYOUT_H
#define SLOTS_LAYOUT_H

#include "gfx/rect.h"

#include <stddef.h>

enum { SLOTS_PITCH = 48 };

static inline rect slots_lever(void) {
    return (rect){448, 88, 44, 160};
}

static inline rect slots_window(size_t reel) {
    return (rect){230 + 66 * (int32_t)reel, 128, 60, 108};
}

#endif
