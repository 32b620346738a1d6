/* A message over the game, which goes by itself. */
#pragma once

#include "sdl/overlay.h"

typedef struct rp_toast {
    rp_error news;
    uint64_t until;
} rp_toast;

void rp_toast_show(rp_toast *toast, const rp_error *news);
void rp_toast_draw(const rp_toast *toast, rp_overlay *overlay);
