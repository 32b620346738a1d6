/* A console's controls, and how a tick's input answers what a core asks. */
#pragma once

#include <reprise/game.h>

#include <libretro.h>

enum { PORTS = 2, JOYPAD_BUTTONS = RETRO_DEVICE_ID_JOYPAD_R3 + 1, STICK_AXES = 4 };

/* These follow the buttons of each port. */
enum {
    CONTROL_RESET = PORTS * JOYPAD_BUTTONS,
    CONTROL_POINTER,
    CONTROL_POINTER_RIGHT,
    CONTROL_POINTER_MIDDLE,
    CONTROL_COUNT,
};

extern const rp_control console_controls[CONTROL_COUNT + 1];
extern const rp_control console_axes[PORTS * STICK_AXES + 1];

typedef struct place {
    int32_t x, y;
} place;

typedef struct controls {
    uint64_t down;                     /* one bit a control */
    int16_t sticks[PORTS][STICK_AXES]; /* left x and y, then right */
    place pointer;                     /* in the picture's pixels; -1, -1 until it first moves */
    place moved;                       /* in this frame */
    int32_t wheel;                     /* likewise */
} controls;

/* With nothing held, and the pointer nowhere. */
controls controls_at_rest(void);

/* Goes on to the next frame. */
void controls_take(controls *now, const rp_input *input);

/* What retro_input_state_t returns. Every port has the one pointer. */
int16_t controls_answer(const controls *now, rp_size screen, unsigned port, unsigned device,
                        unsigned index, unsigned id);
