/* Controllers, as SDL's own virtual ones. A game may use them as joysticks too. */
#include "calls.h"

static SDL_Joystick *pads[LINK_PADS]; /* opened on first use, as an open one makes events */
static Uint8 hats[LINK_PADS];
static int32_t plugged, wanted = -1;

void pads_follow(void) {
    wanted = wanted >= 0 ? wanted : (int32_t)host_memory()->first_pads;
    if (sdl.WasInit(SDL_INIT_JOYSTICK) == 0) {
        plugged = 0;
        return;
    }
    for (; plugged < wanted; plugged++) {
        pads[plugged] = NULL;
        sdl.JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, LINK_PAD_AXES, LINK_PAD_BUTTONS,
                                  1);
    }
    while (plugged > wanted) {
        sdl.JoystickClose(pads[--plugged]);
        sdl.JoystickDetachVirtual(plugged);
    }
}

static void set_button(int32_t pad, int32_t button, bool down) {
    static const Uint8 directions[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    sdl.JoystickSetVirtualButton(pads[pad], button, down);
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP) {
        const Uint8 bit = directions[button - SDL_CONTROLLER_BUTTON_DPAD_UP];
        hats[pad] = (Uint8)(down ? hats[pad] | bit : hats[pad] & ~bit);
        sdl.JoystickSetVirtualHat(pads[pad], 0, hats[pad]);
    }
}

/* A trigger rests at 0, and the joystick's axis under it at its lowest. */
static void set_axis(int32_t pad, int32_t axis, int32_t level) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        level = level > 0 ? 2 * level + INT16_MIN + 1 : INT16_MIN;
    }
    sdl.JoystickSetVirtualAxis(pads[pad], axis, (Sint16)level);
}

/* Using a controller plugs it in. */
void pads_take(link_event event) {
    const int32_t each = event.kind == LINK_PAD_AXIS ? LINK_PAD_AXES : LINK_PAD_BUTTONS;
    const int32_t pad = event.code / each;
    pads_follow();
    if (event.kind == LINK_PAD_COUNT || (pad >= wanted && event.x != 0)) {
        wanted = event.kind == LINK_PAD_COUNT ? event.code : pad + 1;
        pads_follow();
    }
    if (event.kind == LINK_PAD_COUNT || pad >= plugged) {
        return;
    }
    pads[pad] = pads[pad] != NULL ? pads[pad] : sdl.JoystickOpen(pad);
    if (event.kind == LINK_PAD_AXIS) {
        set_axis(pad, event.code % each, event.x);
    } else {
        set_button(pad, event.code % each, event.x != 0);
    }
    sdl.JoystickUpdate();
}
