/* A window that always has the focus, and the size that the game asked for. */
#include "calls.h"

static const Uint32 focus_flags = SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS;

static SDL_Window *focused;

SDL_Window *window_focused(void) {
    focused = sdl.WasInit(SDL_INIT_VIDEO) != 0 ? focused : NULL;
    return focused;
}

static void tell(SDL_WindowEventID what) {
    input_push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

static SDL_Window *create(const char *title, int x, int y, int width, int height, Uint32 flags) {
    const Uint32 dropped = width > 0 && height > 0 ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    SDL_Window *made = sdl.CreateWindow(title, x, y, width, height, flags & ~dropped);
    if (made == NULL && (flags & SDL_WINDOW_OPENGL) != 0) {
        host_refuse(
            "it uses OpenGL, which needs Mesa's EGL and software rasteriser (%s); on Debian, "
            "install libegl1 and libgl1-mesa-dri",
            sdl.GetError());
    }
    if (made == NULL) {
        return NULL;
    }
    focused = made;
    if ((sdl.GetWindowFlags(made) & focus_flags) != focus_flags) {
        tell(SDL_WINDOWEVENT_ENTER);
        tell(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
    tell(SDL_WINDOWEVENT_EXPOSED);
    input_deliver();
    return made;
}

static int create_with_renderer(int width, int height, Uint32 flags, SDL_Window **window,
                                SDL_Renderer **renderer) {
    *window = create(NULL, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width, height, flags);
    *renderer = *window != NULL ? sdl.CreateRenderer(*window, -1, SDL_RENDERER_SOFTWARE) : NULL;
    return *renderer != NULL ? 0 : -1;
}

static void destroy(SDL_Window *window) {
    focused = focused != window ? focused : NULL;
    sdl.DestroyWindow(window);
}

static Uint32 flags_of(SDL_Window *window) {
    return sdl.GetWindowFlags(window) | (window == focused ? focus_flags : 0);
}

static int stay_windowed(SDL_Window *window, Uint32 flags) {
    (void)window, (void)flags;
    return 0;
}

static int print_message(Uint32 flags, const char *title, const char *text, SDL_Window *window) {
    (void)flags, (void)window;
    fprintf(stderr, "%s: %s\n", title != NULL ? title : "", text != NULL ? text : "");
    return 0;
}

void window_replace(sdl_calls *calls) {
    calls->CreateWindow = create;
    calls->CreateWindowAndRenderer = create_with_renderer;
    calls->DestroyWindow = destroy;
    calls->GetWindowFlags = flags_of;
    calls->GetKeyboardFocus = calls->GetMouseFocus = window_focused;
    calls->SetWindowFullscreen = stay_windowed;
    calls->ShowSimpleMessageBox = print_message;
}
