#include "sdl/window.h"

enum { SPARE_PERCENT = 90, SMALLEST_SCALE = 1, STICK_IN_USE = 18000 };

/* With no display SDL falls back to a driver that shows nothing. One asked for by name is meant. */
static bool start_video(rp_error *error) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return RP_FAIL(error, RP_ENVIRONMENT, "there is no display: %s", SDL_GetError());
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* the keyboard works without it */
    if (unseen && SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL) {
        return RP_FAIL(
            error, RP_ENVIRONMENT,
            "there is no display to open a window on; record and verify work without one");
    }
    return true;
}

static int32_t whole_scale(SDL_Point room, int32_t width, int32_t height) {
    return SDL_max(SDL_min(room.x / width, room.y / height), SMALLEST_SCALE);
}

static bool create(rp_window *window) {
    const rp_game *game = window->game;
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int32_t scale =
        whole_scale((SDL_Point){desktop.w * SPARE_PERCENT / 100, desktop.h * SPARE_PERCENT / 100},
                    game->width, game->height);
    const SDL_Point least = {SDL_max(game->width, RP_OVERLAY_WIDTH),
                             SDL_max(game->height, RP_OVERLAY_HEIGHT)};
    window->handle = SDL_CreateWindow(game->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_max(game->width * scale, least.x),
                                      SDL_max(game->height * scale, least.y),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->renderer = window->handle != NULL
                           ? SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC)
                           : NULL;
    if (window->renderer == NULL) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, least.x, least.y);
    SDL_StopTextInput(); /* or an input method would swallow keys */
    window->picture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, game->width, game->height);
    window->cover =
        SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                          RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT);
    return window->picture != NULL &&
           SDL_SetTextureBlendMode(window->cover, SDL_BLENDMODE_BLEND) == 0;
}

rp_window *rp_window_open(const rp_game *game, rp_error *error) {
    rp_window *window = rp_allocate(1, sizeof *window);
    window->game = game;
    if (start_video(error)) {
        if (create(window)) {
            return window;
        }
        rp_error_set(error, RP_ENVIRONMENT, "cannot open a window: %s", SDL_GetError());
    }
    rp_window_close(window);
    return NULL;
}

void rp_window_close(rp_window *window) {
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    SDL_Quit();
    free(window);
}

bool rp_window_is_full_screen(const rp_window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
}

void rp_window_set_full_screen(rp_window *window, bool full) {
    SDL_SetWindowFullscreen(window->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void rp_window_set_title(rp_window *window, const char *text) {
    const rp_word title = rp_word_format("%s%s%s", text != NULL ? text : "",
                                         text != NULL ? " - " : "", window->game->title);
    if (strcmp(title.text, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, title.text);
    }
}

static bool asks_full_screen(const SDL_Event *event) {
    const SDL_Keysym *key = &event->key.keysym;
    return event->type == SDL_KEYDOWN &&
           (key->scancode == SDL_SCANCODE_F11 ||
            (key->scancode == SDL_SCANCODE_RETURN && (key->mod & KMOD_ALT) != 0));
}

static void note_device(rp_window *window, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN) {
        window->uses_pad = false;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN ||
               (event->type == SDL_CONTROLLERAXISMOTION &&
                abs(event->caxis.value) > STICK_IN_USE)) {
        window->uses_pad = true;
    }
}

bool rp_window_poll(rp_window *window, SDL_Event *event) {
    while (SDL_PollEvent(event)) {
        note_device(window, event);
        if (event->type == SDL_QUIT) {
            window->closed = true;
        } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
            rp_pads_plug_in(&window->pads, event->cdevice.which);
        } else if (!asks_full_screen(event)) {
            return true;
        } else if (!event->key.repeat) {
            rp_window_set_full_screen(window, !rp_window_is_full_screen(window));
        }
    }
    return false;
}

static SDL_Rect placement(const rp_window *window, int32_t width, int32_t height) {
    SDL_Point room = {0};
    SDL_GetRendererOutputSize(window->renderer, &room.x, &room.y);
    const int32_t scale = whole_scale(room, width, height);
    return (SDL_Rect){(room.x - width * scale) / 2, (room.y - height * scale) / 2, width * scale,
                      height * scale};
}

static void show_frame(const rp_window *window, const rp_image *frame) {
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(window->picture, NULL, &pixels, &pitch) != 0) {
        return;
    }
    for (size_t y = 0; y < frame->height; y++) {
        uint32_t *row = (void *)((uint8_t *)pixels + y * (size_t)pitch);
        for (size_t x = 0; x < frame->width; x++) {
            row[x] = rp_image_colour(frame, y * frame->width + x);
        }
    }
    SDL_UnlockTexture(window->picture);
    const SDL_Rect place = placement(window, window->game->width, window->game->height);
    SDL_RenderCopy(window->renderer, window->picture, NULL, &place);
}

void rp_window_present(rp_window *window, const rp_image *frame) {
    SDL_RenderClear(window->renderer);
    if (frame != NULL) {
        show_frame(window, frame);
    }
    if (window->overlay.used) {
        const SDL_Rect place = placement(window, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT);
        SDL_UpdateTexture(window->cover, NULL, window->overlay.pixels,
                          sizeof window->overlay.pixels[0]);
        SDL_RenderCopy(window->renderer, window->cover, NULL, &place);
    }
    SDL_RenderPresent(window->renderer);
    rp_overlay_clear(&window->overlay);
}

static int32_t pixel_at(int32_t offset, int32_t scale) {
    return SDL_clamp((offset < 0 ? offset - scale + 1 : offset) / scale, INT16_MIN, INT16_MAX);
}

/* On a dense display the mouse counts in larger units than the renderer does. */
SDL_Point rp_window_locate(const rp_window *window, SDL_Point place, int32_t width,
                           int32_t height) {
    SDL_Point units = {1, 1};
    SDL_Point pixels = {1, 1};
    SDL_GetWindowSize(window->handle, &units.x, &units.y);
    SDL_GetRendererOutputSize(window->renderer, &pixels.x, &pixels.y);
    const SDL_Rect shown = placement(window, width, height);
    return (SDL_Point){
        pixel_at(place.x * pixels.x / SDL_max(units.x, 1) - shown.x, shown.w / width),
        pixel_at(place.y * pixels.y / SDL_max(units.y, 1) - shown.y, shown.h / height)};
}

SDL_Point rp_window_frame_to_overlay(const rp_window *window, SDL_Point pixel) {
    const SDL_Rect frame = placement(window, window->game->width, window->game->height);
    const SDL_Rect cover = placement(window, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT);
    const int32_t frame_scale = frame.w / window->game->width;
    const int32_t cover_scale = cover.w / RP_OVERLAY_WIDTH;
    return (SDL_Point){pixel_at(frame.x + pixel.x * frame_scale - cover.x, cover_scale),
                       pixel_at(frame.y + pixel.y * frame_scale - cover.y, cover_scale)};
}
