/* Taking each frame as it is presented: by the renderer, the window's surface or OpenGL. */
#include "calls.h"

#include <SDL_opengl.h>

enum { PARTIAL_UPDATE_TIME = MILLISECOND };

static Uint32 renderer_flags;
static int swap_interval = 1;

static uint32_t *new_frame(const SDL_Window *window, int width, int height) {
    static const SDL_Window *last, *before_last;
    if (window != last && window == before_last && window_exists(last)) {
        host_refuse("it draws in two windows by turns, and only one could be checked");
    }
    before_last = window != last ? last : before_last;
    last = window;
    if (width > LINK_MOST_SIDE || height > LINK_MOST_SIDE) {
        host_refuse("its window of %dx%d is past the limit of %d a side", width, height,
                    LINK_MOST_SIDE);
    }
    link_memory *memory = host_memory();
    memory->width = width;
    memory->height = height;
    return memory->pixels;
}

static int take_surface(SDL_Window *window) {
    const SDL_Surface *surface = window != NULL ? sdl.GetWindowSurface(window) : NULL;
    if (surface == NULL) {
        return -1;
    }
    sdl.ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                      surface->pitch, SDL_PIXELFORMAT_RGB888,
                      new_frame(window, surface->w, surface->h),
                      surface->w * (int)sizeof(uint32_t));
    return 0;
}

static int update_surface(SDL_Window *window) {
    const int result = take_surface(window);
    clock_present(false);
    return result;
}

/* One frame may take many of these. */
static int update_parts(SDL_Window *window, const SDL_Rect *parts, int count) {
    (void)parts, (void)count;
    const int result = take_surface(window);
    clock_sleep(PARTIAL_UPDATE_TIME);
    return result;
}

/* SDL would imitate vsync by sleeping, at a rate of its own. */
SDL_Renderer *frames_create_renderer(SDL_Window *window, int index, Uint32 flags) {
    (void)index;
    const bool is_hinted = sdl.GetHintBoolean(SDL_HINT_RENDER_VSYNC, SDL_FALSE) != SDL_FALSE;
    renderer_flags = flags | (is_hinted ? SDL_RENDERER_PRESENTVSYNC : 0);
    sdl.SetHintWithPriority(SDL_HINT_RENDER_VSYNC, "0", SDL_HINT_OVERRIDE);
    SDL_Renderer *made = sdl.CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    sdl.SetHintWithPriority(SDL_HINT_RENDER_VSYNC, is_hinted ? "1" : "0", SDL_HINT_OVERRIDE);
    return made;
}

/* The software renderer gives no largest texture, which games take for a largest of 0. */
static int describe_renderer(SDL_Renderer *renderer, SDL_RendererInfo *info) {
    const int result = sdl.GetRendererInfo(renderer, info);
    if (result == 0) {
        info->flags |= renderer_flags;
        info->max_texture_width = info->max_texture_height = LINK_MOST_SIDE;
    }
    return result;
}

static int set_vsync(SDL_Renderer *renderer, int on) {
    (void)renderer;
    renderer_flags &= ~(Uint32)SDL_RENDERER_PRESENTVSYNC;
    renderer_flags |= on != 0 ? SDL_RENDERER_PRESENTVSYNC : 0;
    return 0;
}

static void present(SDL_Renderer *renderer) {
    sdl.RenderPresent(renderer);
    if (take_surface(sdl.RenderGetWindow(renderer)) == 0) {
        clock_present((renderer_flags & SDL_RENDERER_PRESENTVSYNC) != 0);
    }
}

#define GL(name, type) ((type)sdl.GL_GetProcAddress(#name))

/* Leaves the game's own settings for reading as they were. */
static void read_back_buffer(int width, int height, uint32_t *pixels) {
    static const GLenum packing[] = {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS,
                                     GL_PACK_ALIGNMENT};
    static const GLint plain[RP_COUNT(packing)] = {0, 0, 0, 4};
    __typeof__(glGetIntegerv) *get = GL(glGetIntegerv, __typeof__(glGetIntegerv) *);
    __typeof__(glPixelStorei) *store = GL(glPixelStorei, __typeof__(glPixelStorei) *);
    const PFNGLBINDFRAMEBUFFERPROC bind_source = GL(glBindFramebuffer, PFNGLBINDFRAMEBUFFERPROC);
    const PFNGLBINDBUFFERPROC bind_target = GL(glBindBuffer, PFNGLBINDBUFFERPROC);
    GLint before[RP_COUNT(packing)];
    GLint source = 0;
    GLint target = 0;
    get(GL_READ_FRAMEBUFFER_BINDING, &source);
    get(GL_PIXEL_PACK_BUFFER_BINDING, &target);
    bind_source(GL_READ_FRAMEBUFFER, 0);
    bind_target(GL_PIXEL_PACK_BUFFER, 0);
    for (size_t i = 0; i < RP_COUNT(packing); i++) {
        get(packing[i], &before[i]);
        store(packing[i], plain[i]);
    }
    GL(glReadPixels, __typeof__(glReadPixels) *)
    (0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < RP_COUNT(packing); i++) {
        store(packing[i], before[i]);
    }
    bind_target(GL_PIXEL_PACK_BUFFER, (GLuint)target);
    bind_source(GL_READ_FRAMEBUFFER, (GLuint)source);
}

/* OpenGL counts rows from the bottom. */
static void turn_over(uint32_t *pixels, size_t width, size_t height) {
    static uint32_t row[LINK_MOST_SIDE];
    for (size_t y = 0; y < height / 2; y++) {
        uint32_t *top = pixels + y * width;
        uint32_t *bottom = pixels + (height - 1 - y) * width;
        memcpy(row, top, width * sizeof *row);
        memcpy(top, bottom, width * sizeof *row);
        memcpy(bottom, row, width * sizeof *row);
    }
}

static void swap(SDL_Window *window) {
    int width = 0;
    int height = 0;
    sdl.GetWindowSize(window, &width, &height);
    if (width > 0 && sdl.GL_GetCurrentContext() != NULL) {
        uint32_t *pixels = new_frame(window, width, height);
        read_back_buffer(width, height, pixels);
        turn_over(pixels, (size_t)width, (size_t)height);
    }
    sdl.GL_SwapWindow(window);
    clock_present(swap_interval != 0);
}

static int set_swap_interval(int interval) {
    swap_interval = interval;
    return 0;
}

static int get_swap_interval(void) {
    return swap_interval;
}

void frames_replace(sdl_calls *calls) {
    calls->UpdateWindowSurface = update_surface;
    calls->UpdateWindowSurfaceRects = update_parts;
    calls->CreateRenderer = frames_create_renderer;
    calls->GetRendererInfo = describe_renderer;
    calls->RenderSetVSync = set_vsync;
    calls->RenderPresent = present;
    calls->GL_SwapWindow = swap;
    calls->GL_SetSwapInterval = set_swap_interval;
    calls->GL_GetSwapInterval = get_swap_interval;
}
