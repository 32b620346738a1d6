/* The mouse, of which SDL has none without a display. */
#include "calls.h"

enum { DOUBLE_CLICK_TIME = 500 * MILLISECOND };

static SDL_Point place, moved; /* `moved` is since the game last asked */
static Uint32 buttons;

static struct {
    int32_t button;
    SDL_Point place;
    uint64_t time;
    Uint8 count;
} click;

/* As on a desktop, the game sees no place outside its window. */
static void move(SDL_Point to, const SDL_Point *distance) {
    SDL_Point size = {1, 1};
    sdl.GetWindowSize(window_focused(), &size.x, &size.y);
    to = (SDL_Point){SDL_clamp(to.x, 0, size.x - 1), SDL_clamp(to.y, 0, size.y - 1)};
    const SDL_Point by = distance != NULL ? *distance : (SDL_Point){to.x - place.x, to.y - place.y};
    if (by.x != 0 || by.y != 0) {
        place = to;
        moved = (SDL_Point){moved.x + by.x, moved.y + by.y};
        input_push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                          .state = buttons,
                                          .x = to.x,
                                          .y = to.y,
                                          .xrel = by.x,
                                          .yrel = by.y}});
    }
}

static void take_button(int32_t button, bool down) {
    if (down) {
        const bool follows = button == click.button && place.x == click.place.x &&
                             place.y == click.place.y &&
                             clock_now() < click.time + DOUBLE_CLICK_TIME;
        click.count = follows ? (Uint8)(click.count + 1) : 1;
        click.button = button;
        click.place = place;
        click.time = clock_now();
    }
    const Uint32 bit = 1U << (button - 1);
    buttons = down ? buttons | bit : buttons & ~bit;
    input_push((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = (Uint8)button,
                                      .state = down,
                                      .clicks = click.count,
                                      .x = place.x,
                                      .y = place.y}});
}

void mouse_take(link_event event) {
    const SDL_Point point = {event.x, event.y};
    if (event.kind == LINK_BUTTON) {
        take_button(event.code, event.x != 0);
    } else if (event.kind == LINK_POINT) {
        move(point, NULL);
    } else if (event.kind == LINK_MOVE) {
        move((SDL_Point){place.x + point.x, place.y + point.y}, &point);
    } else {
        input_push((SDL_Event){
            .wheel = {.type = SDL_MOUSEWHEEL, .y = event.y, .preciseY = (float)event.y}});
    }
}

static Uint32 tell(SDL_Point point, int *x, int *y) {
    if (x != NULL) {
        *x = point.x;
    }
    if (y != NULL) {
        *y = point.y;
    }
    return buttons;
}

static Uint32 get_state(int *x, int *y) {
    return tell(place, x, y);
}

static Uint32 get_motion(int *x, int *y) {
    const SDL_Point since = moved;
    moved = (SDL_Point){0};
    return tell(since, x, y);
}

static int set_relative(SDL_bool on) {
    host_memory()->captures_mouse = on != SDL_FALSE;
    return 0;
}

static SDL_bool is_relative(void) {
    return host_memory()->captures_mouse ? SDL_TRUE : SDL_FALSE;
}

static void warp(SDL_Window *window, int x, int y) {
    (void)window;
    place = (SDL_Point){x, y};
}

/* A cursor is the desktop's to draw, and is no part of a frame. Any address will do for one. */
static SDL_Cursor *system_cursor(SDL_SystemCursor which) {
    (void)which;
    return (SDL_Cursor *)&click;
}

static SDL_Cursor *colour_cursor(SDL_Surface *picture, int x, int y) {
    (void)picture, (void)x, (void)y;
    return system_cursor(SDL_SYSTEM_CURSOR_ARROW);
}

static SDL_Cursor *plain_cursor(const Uint8 *bits, const Uint8 *mask, int width, int height, int x,
                                int y) {
    (void)bits, (void)mask, (void)width, (void)height;
    return colour_cursor(NULL, x, y);
}

static void ignore_cursor(SDL_Cursor *cursor) {
    (void)cursor;
}

void mouse_replace(sdl_calls *calls) {
    calls->GetMouseState = calls->GetGlobalMouseState = get_state;
    calls->GetRelativeMouseState = get_motion;
    calls->SetRelativeMouseMode = set_relative;
    calls->GetRelativeMouseMode = is_relative;
    calls->WarpMouseInWindow = warp;
    calls->CreateSystemCursor = system_cursor;
    calls->CreateColorCursor = colour_cursor;
    calls->CreateCursor = plain_cursor;
    calls->SetCursor = calls->FreeCursor = ignore_cursor;
}
