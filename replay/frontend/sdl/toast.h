/* A message over the game, which goes by itself. */
#ifndef RP_SDL_TOAST_H
#define RP_SDL_TOAST_H

#include "sdl/overlay.h"

typedef struct rp_toast {
    rp_error news;
    uint64_t until;
} rp_toast;

void rp_toast_show(rp_toast *toast, const rp_error *news);
void rp_toast_draw(const rp_toast *toast, rp_overlay *overlay);

#endif
