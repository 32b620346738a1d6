/* Where the grid lies in the picture. */
#pragma once

#include "clover/rules.h"
#include "gfx/rect.h"

enum { CLOVER_PITCH = 56 };

static inline rect clover_window(void) {
    return (rect){186, 98, CLOVER_COLUMNS * CLOVER_PITCH, CLOVER_ROWS * CLOVER_PITCH};
}

static inline rect clover_tile(int32_t cell) {
    return (rect){clover_window().x + cell % CLOVER_COLUMNS * CLOVER_PITCH,
                  clover_window().y + cell / CLOVER_COLUMNS * CLOVER_PITCH, CLOVER_PITCH,
                  CLOVER_PITCH};
}
