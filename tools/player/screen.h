/* Input for the window's own screens: keys, controller and clicks all become a screen's numbered
 * actions. None of it is ever handed to a game. */
#ifndef RP_PLAYER_SCREEN_H
#define RP_PLAYER_SCREEN_H

#include "player/app.h"

enum { RP_NO_ACTION = -1, RP_MOST_SPOTS = 64 };

/* SDL's buttons, and axes that stand for more. The left stick is the directional pad. */
enum {
    RP_PAD_NONE = SDL_CONTROLLER_BUTTON_INVALID,
    RP_PAD_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX,
    RP_PAD_RIGHT_TRIGGER,
    RP_PAD_LOOK_UP,
    RP_PAD_LOOK_DOWN,
    RP_PAD_LOOK_RIGHT,
};

typedef struct rp_shortcut {
    int32_t action;
    SDL_Scancode key;
    int32_t button;
    bool repeats; /* while it is held */
} rp_shortcut;

typedef enum rp_gesture_kind {
    RP_GESTURE_NONE,
    RP_GESTURE_ACTION,
    RP_GESTURE_DRAG, /* from a spot, whose action it has */
    RP_GESTURE_LET_GO,
    RP_GESTURE_WHEEL,
} rp_gesture_kind;

typedef struct rp_gesture {
    rp_gesture_kind kind;
    int32_t action;
    int32_t amount; /* clicks in a row, or notches of the wheel towards the user */
} rp_gesture;

typedef struct rp_spot {
    rp_box area;
    int32_t action;
} rp_spot;

typedef struct rp_screen {
    rp_app *app;
    const rp_shortcut *shortcuts;
    size_t shortcut_count;

    SDL_Point pointer;   /* in the overlay's pixels */
    uint64_t last_input; /* when the user last did anything */
    bool stale;          /* it needs drawing */

    rp_spot spots[RP_MOST_SPOTS]; /* as last drawn; a later one lies on top */
    size_t spot_count;
    int32_t dragged;
    int32_t leanings[SDL_CONTROLLER_AXIS_MAX];
    int32_t held_button;
    uint64_t next_repeat, last_drawn;
} rp_screen;

rp_screen rp_screen_new(rp_app *app, const rp_shortcut *shortcuts, size_t count);

/* Takes the next gesture. A path that is dropped on the window is opened on the way. */
bool rp_screen_poll(rp_screen *screen, rp_gesture *gesture);

/* Whether it is time to draw. If so, the spots are forgotten for the drawing to name them anew. */
bool rp_screen_begin_drawing(rp_screen *screen);

/* Sleeps until there may be something to do. */
void rp_screen_idle(void);

/* Makes an area clickable. Returns whether the pointer is on it. */
bool rp_screen_spot(rp_screen *screen, rp_box area, int32_t action);

/* A clickable "key  label". A NULL key is left out. */
void rp_screen_button(rp_screen *screen, rp_box area, const char *key, const char *label,
                      int32_t action, uint32_t ink);

typedef struct rp_hint {
    const char *key, *button, *meaning; /* with no `button` it is left out for a controller */
    int32_t action;                     /* of a click on it */
} rp_hint;

/* A line of hints along the bottom edge. */
void rp_screen_hints(rp_screen *screen, const rp_hint *hints, size_t count);

/* The background, heading and footer of a screen that covers the game. */
void rp_screen_page(rp_screen *screen, const char *title, const char *subtitle);

enum { RP_PAGE_TOP = 29, RP_PAGE_BOTTOM = 342, RP_PAGE_MARGIN = 8 };

/* A list that shows `rows` of its `count` items at a time. */
typedef struct rp_list {
    int32_t count, rows;
    int32_t chosen, top;
} rp_list;

/* Each keeps the choice within the list, and in sight. */
void rp_list_choose(rp_list *list, int32_t item);
void rp_list_scroll(rp_list *list, int32_t top);

/* A scroll bar, and what dragging it to a height does. */
void rp_list_draw_bar(const rp_list *list, rp_overlay *overlay, rp_box track);
void rp_list_drag_bar(rp_list *list, rp_box track, int32_t y);

#endif
