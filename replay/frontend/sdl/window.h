/* The window: a frame scaled by a whole number, with an overlay on top. */
#pragma once

#include "capture/image.h"
#include "sdl/overlay.h"
#include "sdl/pads.h"
#include "sdl/wording.h"
#include "sim/runtime.h"

#include <SDL.h>

typedef struct rp_window {
    const rp_game *game;
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *picture, *cover;
    rp_overlay overlay; /* drawn on before each present, which clears it */
    bool uses_pad;      /* rather than keys, so hints should name its buttons */
    bool closed;
    rp_pads pads;
} rp_window;

/* Fails if there is no display. */
rp_window *rp_window_open(const rp_game *game, rp_error *error);
void rp_window_close(rp_window *window);

/* The next event that is not the window's own: closing it, full screen, a controller plugged in. */
bool rp_window_poll(rp_window *window, SDL_Event *event);

bool rp_window_is_full_screen(const rp_window *window);
void rp_window_set_full_screen(rp_window *window, bool full);

/* What goes before the game's title, or NULL for nothing. */
void rp_window_set_title(rp_window *window, const char *text);

/* A NULL frame is black. */
void rp_window_present(rp_window *window, const rp_image *frame);

/* From a mouse event's place to a pixel of something of this size, as the window shows it. The
 * borders lie outside. */
SDL_Point rp_window_locate(const rp_window *window, SDL_Point place, int32_t width, int32_t height);

/* The overlay's pixel that lies over one of the frame's. */
SDL_Point rp_window_frame_to_overlay(const rp_window *window, SDL_Point pixel);
