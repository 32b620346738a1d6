/* A window that always has the focus, and the size that the game asked for. */
#include "calls.h"

static const Uint32 focus_flags = SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS;

enum { MOST_WINDOWS = 16 };

static SDL_Window *windows[MOST_WINDOWS];
static size_t count;

/* The oldest that is shown, as a later one is likely a tool's or a helper's. */
SDL_Window *window_focused(void) {
    count = sdl.WasInit(SDL_INIT_VIDEO) != 0 ? count : 0;
    for (size_t i = 0; i < count; i++) {
        if ((sdl.GetWindowFlags(windows[i]) & SDL_WINDOW_HIDDEN) == 0) {
            return windows[i];
        }
    }
    return count > 0 ? windows[0] : NULL;
}

bool window_exists(const SDL_Window *window) {
    bool exists = false;
    for (size_t i = 0; i < count; i++) {
        exists = exists || windows[i] == window;
    }
    return exists;
}

void window_tell(SDL_WindowEventID what) {
    input_push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

static SDL_Window *create(const char *title, int x, int y, int width, int height, Uint32 flags) {
    const bool is_first = window_focused() == NULL;
    const Uint32 dropped = width > 0 && height > 0 ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    SDL_Window *made = sdl.CreateWindow(title, x, y, width, height, flags & ~dropped);
    if (made == NULL && (flags & SDL_WINDOW_OPENGL) != 0) {
        host_refuse(
            "it uses OpenGL, which needs Mesa's EGL and software rasteriser (%s); on Debian, "
            "install libegl1 and libgl1-mesa-dri",
            sdl.GetError());
    }
    if (made != NULL && count < MOST_WINDOWS) {
        windows[count++] = made;
    }
    if (made != NULL && is_first && (sdl.GetWindowFlags(made) & focus_flags) != focus_flags) {
        window_tell(SDL_WINDOWEVENT_ENTER);
        window_tell(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
    if (made != NULL && is_first) {
        window_tell(SDL_WINDOWEVENT_EXPOSED);
    }
    return made;
}

static int create_with_renderer(int width, int height, Uint32 flags, SDL_Window **window,
                                SDL_Renderer **renderer) {
    *window = create(NULL, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width, height, flags);
    *renderer = *window != NULL ? frames_create_renderer(*window, -1, 0) : NULL;
    return *renderer != NULL ? 0 : -1;
}

static void destroy(SDL_Window *window) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        windows[kept] = windows[i];
        kept += windows[i] != window;
    }
    count = kept;
    sdl.DestroyWindow(window);
}

static Uint32 flags_of(SDL_Window *window) {
    return sdl.GetWindowFlags(window) | (window == window_focused() ? focus_flags : 0);
}

static int stay_windowed(SDL_Window *window, Uint32 flags) {
    (void)window, (void)flags;
    return 0;
}

void window_replace(sdl_calls *calls) {
    calls->CreateWindow = create;
    calls->CreateWindowAndRenderer = create_with_renderer;
    calls->DestroyWindow = destroy;
    calls->GetWindowFlags = flags_of;
    calls->GetKeyboardFocus = calls->GetMouseFocus = window_focused;
    calls->SetWindowFullscreen = stay_windowed;
}
