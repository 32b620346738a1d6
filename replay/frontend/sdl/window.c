#include "sdl/window.h"

#include "capture/fit.h"
#include "sim/frame_size.h"

enum {
    SPARE_PERCENT = 90,
    STICK_IN_USE = 18000,
    ARM = 5, /* of a crosshair, in the overlay's pixels */
    ARM_GAP = 2,
    SETTLING = 200, /* milliseconds that a frame keeps its size before the window follows */
};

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

/* Some of the desktop is left free, unless the frame would then have to shrink. */
static SDL_Point size_for(rp_size frame, SDL_Rect desktop) {
    rp_placement shown = rp_fit(frame.width, frame.height, desktop.w * SPARE_PERCENT / 100,
                                desktop.h * SPARE_PERCENT / 100);
    if (SDL_RectEmpty(&desktop) || ((shown.width < frame.width || shown.height < frame.height) &&
                                    frame.width <= desktop.w && frame.height <= desktop.h)) {
        shown = (rp_placement){.width = frame.width, .height = frame.height};
    }
    return (SDL_Point){SDL_max(shown.width, RP_OVERLAY_WIDTH),
                       SDL_max(shown.height, RP_OVERLAY_HEIGHT)};
}

/* Of a frame that is too large for a texture, only each so many pixels are shown. */
static int32_t stride_of(const rp_window *window) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(window->renderer, &info);
    const int32_t most = SDL_min(info.max_texture_width, info.max_texture_height);
    return most > 0 ? (SDL_max(window->frame.width, window->frame.height) - 1) / most + 1 : 1;
}

static void take_size(rp_window *window, rp_size size) {
    if (window->picture != NULL && rp_sizes_match(window->frame, size)) {
        return;
    }
    if (window->picture != NULL) {
        SDL_DestroyTexture(window->picture);
    }
    window->frame = size;
    window->frame_since = SDL_GetTicks();
    const int32_t stride = stride_of(window);
    window->picture =
        SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          (size.width - 1) / stride + 1, (size.height - 1) / stride + 1);
}

static bool create(rp_window *window) {
    const rp_game *game = window->game;
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    window->sized_for = (rp_size){game->width, game->height};
    window->own_size = size_for(window->sized_for, desktop);
    window->handle = SDL_CreateWindow(game->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      window->own_size.x, window->own_size.y,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->renderer = window->handle != NULL
                           ? SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC)
                           : NULL;
    if (window->renderer == NULL) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT);
    SDL_StopTextInput(); /* or an input method would swallow keys */
    take_size(window, window->sized_for);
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
    const rp_placement place = rp_fit(width, height, room.x, room.y);
    return (SDL_Rect){place.x, place.y, place.width, place.height};
}

/* About its middle, as far as the desktop has room for it and its title bar. */
static void resize(SDL_Window *handle, SDL_Point from, SDL_Point to, SDL_Rect desktop) {
    SDL_Point place = {0};
    int title_bar = 0;
    SDL_GetWindowPosition(handle, &place.x, &place.y);
    SDL_GetWindowBordersSize(handle, &title_bar, NULL, NULL, NULL);
    SDL_SetWindowSize(handle, to.x, to.y);
    const int32_t x = SDL_min(place.x + (from.x - to.x) / 2, desktop.x + desktop.w - to.x);
    const int32_t y = SDL_min(place.y + (from.y - to.y) / 2, desktop.y + desktop.h - to.y);
    SDL_SetWindowPosition(handle, SDL_max(x, desktop.x), SDL_max(y, desktop.y + title_bar));
}

/* It waits while a button is down, as that may be dragging the viewer's timeline. */
static void follow_frame(rp_window *window) {
    const uint32_t taken = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    SDL_Point size = {0};
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    if (rp_sizes_match(window->sized_for, window->frame) ||
        SDL_GetTicks() - window->frame_since < SETTLING || SDL_GetMouseState(NULL, NULL) != 0 ||
        (SDL_GetWindowFlags(window->handle) & taken) != 0 || size.x != window->own_size.x ||
        size.y != window->own_size.y) {
        return;
    }
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window->handle), &desktop);
    window->sized_for = window->frame;
    window->own_size = size_for(window->frame, desktop);
    if (size.x != window->own_size.x || size.y != window->own_size.y) {
        resize(window->handle, size, window->own_size, desktop);
    }
}

static void show_frame(const rp_window *window, const rp_image *frame) {
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(window->picture, NULL, &pixels, &pitch) != 0) {
        return;
    }
    const size_t stride = (size_t)stride_of(window);
    for (size_t y = 0; y < frame->height; y += stride) {
        uint32_t *pixel = (void *)((uint8_t *)pixels + y / stride * (size_t)pitch);
        for (size_t x = 0; x < frame->width; x += stride) {
            *pixel++ = rp_image_colour(frame, y * frame->width + x);
        }
    }
    SDL_UnlockTexture(window->picture);
    const SDL_Rect place = placement(window, window->frame.width, window->frame.height);
    SDL_SetTextureScaleMode(window->picture, place.w < window->frame.width ? SDL_ScaleModeLinear
                                                                           : SDL_ScaleModeNearest);
    SDL_RenderCopy(window->renderer, window->picture, NULL, &place);
}

static void set_colour(SDL_Renderer *renderer, uint32_t colour) {
    SDL_SetRenderDrawColor(renderer, (uint8_t)(colour >> 16), (uint8_t)(colour >> 8),
                           (uint8_t)colour, SDL_ALPHA_OPAQUE);
}

static void show_mark(const rp_window *window) {
    static const rp_box arms[] = {{-ARM_GAP - ARM, 0, ARM, 1},
                                  {ARM_GAP + 1, 0, ARM, 1},
                                  {0, -ARM_GAP - ARM, 1, ARM},
                                  {0, ARM_GAP + 1, 1, ARM}};
    const rp_size size = window->frame;
    const SDL_Rect shown = placement(window, size.width, size.height);
    const int32_t unit =
        SDL_max(placement(window, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT).w / RP_OVERLAY_WIDTH, 1);
    const SDL_Point middle = {
        shown.x + (window->mark.x * shown.w + shown.w / 2) / size.width - unit / 2,
        shown.y + (window->mark.y * shown.h + shown.h / 2) / size.height - unit / 2};
    for (int32_t rim = 1; rim >= 0; rim--) {
        set_colour(window->renderer, rim > 0 ? RP_PAGE : RP_INK_MARK);
        for (size_t i = 0; i < RP_COUNT(arms); i++) {
            const rp_box arm = rp_box_grown(arms[i], rim);
            SDL_RenderFillRect(window->renderer,
                               &(SDL_Rect){middle.x + arm.x * unit, middle.y + arm.y * unit,
                                           arm.width * unit, arm.height * unit});
        }
    }
    set_colour(window->renderer, 0); /* which the borders are cleared to */
}

void rp_window_present(rp_window *window, const rp_image *frame) {
    if (frame != NULL) {
        take_size(window, rp_size_of(frame));
        follow_frame(window);
    }
    SDL_RenderClear(window->renderer);
    if (frame != NULL) {
        show_frame(window, frame);
    }
    if (window->has_mark) {
        show_mark(window);
    }
    window->has_mark = false;
    if (window->overlay.used) {
        const SDL_Rect place = placement(window, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT);
        SDL_UpdateTexture(window->cover, NULL, window->overlay.pixels,
                          sizeof window->overlay.pixels[0]);
        SDL_RenderCopy(window->renderer, window->cover, NULL, &place);
    }
    SDL_RenderPresent(window->renderer);
    rp_overlay_clear(&window->overlay);
}

/* Which of `size` pixels lies at `offset`, when they are shown as `shown`. */
static int32_t pixel_at(int32_t offset, int32_t size, int32_t shown) {
    const int64_t scaled = (int64_t)offset * size;
    const int64_t pixel = (scaled < 0 ? scaled - shown + 1 : scaled) / shown;
    return (int32_t)SDL_clamp(pixel, INT16_MIN, INT16_MAX);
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
        pixel_at(place.x * pixels.x / SDL_max(units.x, 1) - shown.x, width, shown.w),
        pixel_at(place.y * pixels.y / SDL_max(units.y, 1) - shown.y, height, shown.h)};
}

void rp_window_mark(rp_window *window, SDL_Point pixel) {
    window->has_mark = true;
    window->mark = pixel;
}
