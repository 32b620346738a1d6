/* From SDL's events to the game's controls. A key that is not bound leaves no trace. */
#pragma once

#include "sdl/window.h"
#include "sim/pacer.h"
#include "viewer/options.h"

/* The window's own keys, which no control can have. */
#define RP_MARK_KEY SDL_SCANCODE_F8
#define RP_REPLAYS_KEY SDL_SCANCODE_F9
#define RP_OPTIONS_KEY SDL_SCANCODE_F10

typedef enum rp_device { RP_KEY, RP_MOUSE_BUTTON, RP_PAD_BUTTON, RP_PAD_AXIS } rp_device;

typedef struct rp_binding {
    rp_device device;
    int32_t code;      /* keys go by their place, so that they work under any layout */
    int32_t direction; /* of an axis that stands for a control; 0 binds it to an axis of the game */
    uint32_t target;
    bool down;
} rp_binding;

typedef struct rp_bindings {
    rp_binding *items;
    size_t count;
    int32_t axes[RP_MAX_AXES];
    SDL_Point pointer;
} rp_bindings;

/* The caller frees them in either case. */
bool rp_bindings_load(rp_bindings *bindings, const rp_runtime *runtime, const rp_options *options,
                      rp_error *error);
void rp_bindings_free(rp_bindings *bindings);

/* Takes the first name off a list of bindings, if it has one. */
bool rp_bindings_next_name(const char **list, rp_word *name);

bool rp_binding_is_on_pad(const char *name);
bool rp_bindings_valid(const char *list, bool for_axis, rp_error *error);

/* If the event is a key or button going down, or a stick being pushed, names it. */
bool rp_binding_name(const SDL_Event *event, bool for_axis, rp_word *name);

/* Puts a name into a list. Unless `adding`, it replaces the others of its kind: the controller's,
 * or else the keys and mouse buttons. */
bool rp_bindings_change(rp_word *list, const char *name, bool for_axis, bool adding,
                        rp_error *error);

/* Queues whatever the event means to the game. Losing the focus or a controller lets go. */
void rp_bindings_translate(rp_bindings *bindings, const rp_window *window, const SDL_Event *event,
                           rp_pacer *pacer, uint64_t time);

void rp_bindings_release_all(rp_bindings *bindings, rp_pacer *pacer, uint64_t time);
