/* The window: a frame, enlarged by a whole number or shrunk to fit, with an overlay on top. */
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
    bool has_mark;
    SDL_Point mark;

    rp_size frame;        /* of the one that is shown, or was last */
    uint32_t frame_since; /* as SDL_GetTicks counts */
    rp_size sized_for;    /* the frame that the window last took its size from */
    SDL_Point own_size;   /* that size. Any other is the user's choice, and stays */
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

/* A NULL frame is black. The window follows a frame that keeps a new size. */
void rp_window_present(rp_window *window, const rp_image *frame);

/* From a mouse event's place to a pixel of something of this size, as the window shows it. The
 * borders lie outside. */
SDL_Point rp_window_locate(const rp_window *window, SDL_Point place, int32_t width, int32_t height);

/* Has the next present draw a crosshair on a pixel of its frame. The overlay may not reach there.
 */
void rp_window_mark(rp_window *window, SDL_Point pixel);
