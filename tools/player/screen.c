#include "player/screen.h"

#include "os/system.h"

#include <string.h>

enum {
    PUSHED = 18000,
    RESTING = 12000,
    FIRST_REPEAT = 350000, /* microseconds */
    NEXT_REPEAT = 60000,
    REDRAW = 250000, /* so that what goes by itself does go */
    IDLE_MILLISECONDS = 30,
    HINT_GAP = 14,
    LEAST_THUMB = 12,
};

rp_screen rp_screen_new(rp_app *app, const rp_shortcut *shortcuts, size_t count) {
    return (rp_screen){app,
                       shortcuts,
                       count,
                       .pointer = {-1, -1},
                       .last_input = rp_microseconds(),
                       .stale = true,
                       .dragged = RP_NO_ACTION,
                       .held_button = RP_PAD_NONE};
}

static rp_gesture action_of(const rp_screen *screen, SDL_Scancode key, int32_t button,
                            bool repeat) {
    for (size_t i = 0; i < screen->shortcut_count; i++) {
        const rp_shortcut *known = &screen->shortcuts[i];
        const bool matches =
            button != RP_PAD_NONE ? known->button == button : key != 0 && known->key == key;
        if (matches && (known->repeats || !repeat)) {
            return (rp_gesture){RP_GESTURE_ACTION, known->action};
        }
    }
    return (rp_gesture){RP_GESTURE_NONE};
}

/* A hint names a letter, so the key that bears it counts. A layout without it goes by place. */
static SDL_Scancode key_meant(SDL_Keysym key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return (SDL_Scancode)(SDL_SCANCODE_A + (key.sym - SDLK_a));
    }
    return key.sym == SDLK_COMMA      ? SDL_SCANCODE_COMMA
           : key.sym == SDLK_PERIOD   ? SDL_SCANCODE_PERIOD
           : key.sym == SDLK_KP_ENTER ? SDL_SCANCODE_RETURN
                                      : key.scancode;
}

static rp_gesture push_button(rp_screen *screen, int32_t button) {
    screen->held_button = button;
    screen->next_repeat = rp_microseconds() + FIRST_REPEAT;
    return action_of(screen, SDL_SCANCODE_UNKNOWN, button, false);
}

static rp_gesture lean(rp_screen *screen, const SDL_ControllerAxisEvent *event) {
    static const int32_t buttons[SDL_CONTROLLER_AXIS_MAX][2] = {
        [SDL_CONTROLLER_AXIS_LEFTX] = {SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                       SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        [SDL_CONTROLLER_AXIS_LEFTY] = {SDL_CONTROLLER_BUTTON_DPAD_UP,
                                       SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        [SDL_CONTROLLER_AXIS_RIGHTX] = {RP_PAD_NONE, RP_PAD_LOOK_RIGHT},
        [SDL_CONTROLLER_AXIS_RIGHTY] = {RP_PAD_LOOK_UP, RP_PAD_LOOK_DOWN},
        [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {RP_PAD_NONE, RP_PAD_LEFT_TRIGGER},
        [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {RP_PAD_NONE, RP_PAD_RIGHT_TRIGGER},
    };
    int32_t *leaning = &screen->leanings[event->axis];
    const int32_t was = *leaning;
    const int32_t threshold = was != 0 ? RESTING : PUSHED;
    *leaning = (event->value > threshold) - (event->value < -threshold);
    if (*leaning == was) {
        return (rp_gesture){RP_GESTURE_NONE};
    }
    return push_button(screen, *leaning != 0 ? buttons[event->axis][*leaning > 0] : RP_PAD_NONE);
}

static void point(rp_screen *screen, int32_t x, int32_t y) {
    screen->pointer = rp_window_locate(screen->app->window, (SDL_Point){x, y}, RP_OVERLAY_WIDTH,
                                       RP_OVERLAY_HEIGHT);
}

static bool is_under_pointer(const rp_screen *screen, rp_box area) {
    return SDL_PointInRect(&screen->pointer, &(SDL_Rect){area.x, area.y, area.width, area.height});
}

static rp_gesture click(rp_screen *screen, const SDL_MouseButtonEvent *event) {
    point(screen, event->x, event->y);
    if (event->button != SDL_BUTTON_LEFT) {
        return (rp_gesture){RP_GESTURE_NONE};
    }
    screen->dragged = RP_NO_ACTION;
    if (event->state != SDL_PRESSED) {
        return (rp_gesture){RP_GESTURE_LET_GO};
    }
    for (const rp_spot *spot = screen->spots; spot < screen->spots + screen->spot_count; spot++) {
        screen->dragged = is_under_pointer(screen, spot->area) ? spot->action : screen->dragged;
    }
    return (rp_gesture){screen->dragged != RP_NO_ACTION ? RP_GESTURE_ACTION : RP_GESTURE_NONE,
                        screen->dragged, event->clicks};
}

static rp_gesture interpret(rp_screen *screen, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        return action_of(screen, key_meant(event->key.keysym), RP_PAD_NONE, event->key.repeat);
    case SDL_CONTROLLERBUTTONDOWN:
        return push_button(screen, event->cbutton.button);
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERDEVICEREMOVED:
        screen->held_button = RP_PAD_NONE;
        break;
    case SDL_CONTROLLERAXISMOTION:
        return lean(screen, &event->caxis);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return click(screen, &event->button);
    case SDL_MOUSEMOTION:
        point(screen, event->motion.x, event->motion.y);
        return (rp_gesture){screen->dragged != RP_NO_ACTION ? RP_GESTURE_DRAG : RP_GESTURE_NONE,
                            screen->dragged};
    case SDL_MOUSEWHEEL:
        return (rp_gesture){RP_GESTURE_WHEEL, .amount = -event->wheel.y};
    case SDL_DROPFILE:
        rp_show_dropped(screen->app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
    return (rp_gesture){RP_GESTURE_NONE};
}

/* The release may have come while another screen was open. */
static bool is_any_pad_in_use(void) {
    bool used = false;
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        for (int button = 0; pad != NULL && button < SDL_CONTROLLER_BUTTON_MAX; button++) {
            used = used || SDL_GameControllerGetButton(pad, button) != 0;
        }
        for (int axis = 0; pad != NULL && axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
            used = used || abs(SDL_GameControllerGetAxis(pad, axis)) > RESTING;
        }
    }
    return used;
}

bool rp_screen_poll(rp_screen *screen, rp_gesture *gesture) {
    const uint64_t now = rp_microseconds();
    *gesture = (rp_gesture){RP_GESTURE_NONE};
    for (SDL_Event event; gesture->kind == RP_GESTURE_NONE && !screen->app->window->closed &&
                          rp_window_poll(screen->app->window, &event);) {
        *gesture = interpret(screen, &event);
        screen->stale = true;
        screen->last_input = event.type == SDL_MOUSEMOTION ? now : screen->last_input;
    }
    if (gesture->kind == RP_GESTURE_NONE && screen->held_button != RP_PAD_NONE &&
        now >= screen->next_repeat && is_any_pad_in_use()) {
        screen->next_repeat = now + NEXT_REPEAT;
        *gesture = action_of(screen, SDL_SCANCODE_UNKNOWN, screen->held_button, true);
    }
    if (gesture->kind == RP_GESTURE_ACTION) {
        screen->app->toast.until = 0;
    }
    screen->last_input = gesture->kind != RP_GESTURE_NONE ? now : screen->last_input;
    screen->stale = screen->stale || gesture->kind != RP_GESTURE_NONE;
    return gesture->kind != RP_GESTURE_NONE;
}

bool rp_screen_begin_drawing(rp_screen *screen) {
    const uint64_t now = rp_microseconds();
    if (!screen->stale && now < screen->last_drawn + REDRAW) {
        return false;
    }
    screen->stale = false;
    screen->last_drawn = now;
    screen->spot_count = 0;
    return true;
}

void rp_screen_idle(void) {
    SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
}

bool rp_screen_spot(rp_screen *screen, rp_box area, int32_t action) {
    if (screen->spot_count < RP_MOST_SPOTS) {
        screen->spots[screen->spot_count++] = (rp_spot){area, action};
    }
    return action != RP_NO_ACTION && is_under_pointer(screen, area);
}

void rp_screen_button(rp_screen *screen, rp_box area, const char *key, const char *label,
                      int32_t action, uint32_t ink) {
    rp_overlay_button(&screen->app->window->overlay, area, key, label, ink,
                      rp_screen_spot(screen, area, action));
}

void rp_screen_hints(rp_screen *screen, const rp_hint *hints, size_t count) {
    rp_overlay *overlay = &screen->app->window->overlay;
    const int32_t y = RP_OVERLAY_HEIGHT - RP_LINE_HEIGHT - 2;
    int32_t x = RP_PAGE_MARGIN;
    for (const rp_hint *hint = hints; hint < hints + count; hint++) {
        const char *key = screen->app->window->uses_pad ? hint->button : hint->key;
        if (key == NULL) {
            continue;
        }
        const int32_t width = rp_label_width(key) + 4 + rp_label_width(hint->meaning);
        const bool pointed =
            rp_screen_spot(screen, (rp_box){x, y - 1, width, RP_LINE_HEIGHT + 2}, hint->action);
        rp_overlay_label(overlay, rp_overlay_label(overlay, x, y, key, RP_INK_ACCENT) + 4, y,
                         hint->meaning, pointed ? RP_INK : RP_INK_DIM);
        x += width + HINT_GAP;
    }
}

void rp_screen_page(rp_screen *screen, const char *title, const char *subtitle) {
    rp_overlay *overlay = &screen->app->window->overlay;
    rp_overlay_fill(overlay, (rp_box){0, 0, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT}, RP_PAGE);
    rp_overlay_fill(overlay, (rp_box){0, RP_PAGE_TOP - 3, RP_OVERLAY_WIDTH, 1}, RP_SURFACE_LIT);
    rp_overlay_fill(overlay, (rp_box){0, RP_PAGE_BOTTOM, RP_OVERLAY_WIDTH, 1}, RP_SURFACE_LIT);
    const int32_t left = rp_overlay_heading(overlay, RP_PAGE_MARGIN, 3, title) + HINT_GAP;
    const rp_word fitted = rp_label_fit(subtitle, RP_OVERLAY_WIDTH - RP_PAGE_MARGIN - left);
    rp_overlay_label(overlay, RP_OVERLAY_WIDTH - RP_PAGE_MARGIN - rp_label_width(fitted.text), 10,
                     fitted.text, RP_INK_DIM);
}

void rp_list_choose(rp_list *list, int32_t item) {
    list->chosen = SDL_max(SDL_min(item, list->count - 1), 0);
    rp_list_scroll(list, SDL_clamp(list->top, list->chosen - list->rows + 1, list->chosen));
}

void rp_list_scroll(rp_list *list, int32_t top) {
    list->top = SDL_max(SDL_min(top, list->count - list->rows), 0);
    list->chosen = SDL_clamp(list->chosen, list->top, list->top + list->rows - 1);
}

static int32_t thumb_height(const rp_list *list, rp_box track) {
    return SDL_max(track.height * list->rows / list->count, LEAST_THUMB);
}

void rp_list_draw_bar(const rp_list *list, rp_overlay *overlay, rp_box track) {
    if (list->count <= list->rows) {
        return;
    }
    const int32_t height = thumb_height(list, track);
    const int64_t y = (int64_t)(track.height - height) * list->top / (list->count - list->rows);
    rp_overlay_rounded(overlay, track, RP_SURFACE);
    rp_overlay_rounded(overlay, (rp_box){track.x, track.y + (int32_t)y, track.width, height},
                       RP_INK_FAINT);
}

void rp_list_drag_bar(rp_list *list, rp_box track, int32_t y) {
    if (list->count > list->rows) {
        const int32_t height = thumb_height(list, track);
        const int32_t travel = SDL_max(track.height - height, 1);
        const int64_t along = SDL_clamp(y - track.y - height / 2, 0, travel);
        rp_list_scroll(list, (int32_t)(along * (list->count - list->rows) / travel));
    }
}
