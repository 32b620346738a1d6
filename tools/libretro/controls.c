#include "libretro/controls.h"

/* Of the first port, and then of the second. */
#define BUTTON(id, name, key, pad)                                                                 \
    [RETRO_DEVICE_ID_JOYPAD_##id] = {name, key ", pad:" pad},                                      \
    [JOYPAD_BUTTONS + RETRO_DEVICE_ID_JOYPAD_##id] = {"p2-" name, "pad2:" pad, .is_rare = true}

const rp_control console_controls[CONTROL_COUNT + 1] = {
    BUTTON(UP, "up", "Up", "dpup"),
    BUTTON(DOWN, "down", "Down", "dpdown"),
    BUTTON(LEFT, "left", "Left", "dpleft"),
    BUTTON(RIGHT, "right", "Right", "dpright"),
    /* libretro has A on the right and B below, where SDL has them the other way round. */
    BUTTON(A, "a", "X", "b"),
    BUTTON(B, "b", "Z", "a"),
    BUTTON(X, "x", "S", "y"),
    BUTTON(Y, "y", "A", "x"),
    BUTTON(START, "start", "Return", "start"),
    BUTTON(SELECT, "select", "Right Shift", "back"),
    BUTTON(L, "l", "Q", "leftshoulder"),
    BUTTON(R, "r", "W", "rightshoulder"),
    BUTTON(L2, "l2", "1", "lefttrigger+"),
    BUTTON(R2, "r2", "2", "righttrigger+"),
    BUTTON(L3, "l3", "3", "leftstick"),
    BUTTON(R3, "r3", "4", "rightstick"),
    [CONTROL_RESET] = {"reset", "F5", .is_rare = true},
    [CONTROL_POINTER] = {"pointer", "mouse:left", .is_rare = true},
    [CONTROL_POINTER_RIGHT] = {"pointer-right", "mouse:right", .is_rare = true},
    [CONTROL_POINTER_MIDDLE] = {"pointer-middle", "mouse:middle", .is_rare = true},
};

const rp_control console_axes[PORTS * STICK_AXES + 1] = {
    {"left-x", "pad:leftx"},
    {"left-y", "pad:lefty"},
    {"right-x", "pad:rightx"},
    {"right-y", "pad:righty"},
    {"p2-left-x", "pad2:leftx", .is_rare = true},
    {"p2-left-y", "pad2:lefty", .is_rare = true},
    {"p2-right-x", "pad2:rightx", .is_rare = true},
    {"p2-right-y", "pad2:righty", .is_rare = true},
};

controls controls_at_rest(void) {
    return (controls){.pointer = {-1, -1}};
}

static int16_t clamped(int64_t value) {
    return (int16_t)(value < -INT16_MAX ? -INT16_MAX : value > INT16_MAX ? INT16_MAX : value);
}

void controls_take(controls *now, const rp_input *input) {
    /* A core only asks what is down, so a press that ended within the tick counts for all of it. */
    now->down = 0;
    for (uint32_t control = 0; control < CONTROL_COUNT; control++) {
        now->down |= (uint64_t)(rp_held(input, control) || rp_pressed(input, control)) << control;
    }
    for (size_t axis = 0; axis < PORTS * STICK_AXES; axis++) {
        now->sticks[axis / STICK_AXES][axis % STICK_AXES] = (int16_t)input->axes[axis];
    }
    now->wheel = input->wheel;
    const place was = now->pointer;
    const bool is_placed = was.x != -1 || was.y != -1;
    now->pointer = (place){input->pointer_x, input->pointer_y};
    now->moved.x = clamped(input->move_x + (is_placed ? (int64_t)now->pointer.x - was.x : 0));
    now->moved.y = clamped(input->move_y + (is_placed ? (int64_t)now->pointer.y - was.y : 0));
}

static bool is_down(const controls *now, unsigned control) {
    return (now->down >> control & 1U) != 0;
}

static bool button(const controls *now, unsigned port, unsigned id) {
    return id < JOYPAD_BUTTONS && is_down(now, port * JOYPAD_BUTTONS + id);
}

static int16_t analog(const controls *now, unsigned port, unsigned index, unsigned id) {
    if (index == RETRO_DEVICE_INDEX_ANALOG_BUTTON) {
        return button(now, port, id) ? INT16_MAX : 0;
    }
    if (index > RETRO_DEVICE_INDEX_ANALOG_RIGHT || id > RETRO_DEVICE_ID_ANALOG_Y) {
        return 0;
    }
    return now->sticks[port][index * 2 + id];
}

static bool is_on_screen(const controls *now, rp_size screen) {
    const place at = now->pointer;
    return at.x >= 0 && at.x < screen.width && at.y >= 0 && at.y < screen.height;
}

/* The middle of a pixel, where the screen runs from -0x7fff to 0x7fff. */
static int16_t coordinate(int32_t pixel, int32_t side) {
    return clamped((2 * (int64_t)pixel + 1) * INT16_MAX / side - INT16_MAX);
}

static int16_t pointer(const controls *now, rp_size screen, unsigned id) {
    switch (id) {
    case RETRO_DEVICE_ID_POINTER_X:
        return coordinate(now->pointer.x, screen.width);
    case RETRO_DEVICE_ID_POINTER_Y:
        return coordinate(now->pointer.y, screen.height);
    case RETRO_DEVICE_ID_POINTER_PRESSED:
    case RETRO_DEVICE_ID_POINTER_COUNT:
        return (int16_t)(is_down(now, CONTROL_POINTER) && is_on_screen(now, screen));
    default:
        return 0;
    }
}

static int16_t mouse(const controls *now, unsigned id) {
    switch (id) {
    case RETRO_DEVICE_ID_MOUSE_X:
        return (int16_t)now->moved.x;
    case RETRO_DEVICE_ID_MOUSE_Y:
        return (int16_t)now->moved.y;
    case RETRO_DEVICE_ID_MOUSE_WHEELUP:
        return (int16_t)(now->wheel > 0);
    case RETRO_DEVICE_ID_MOUSE_WHEELDOWN:
        return (int16_t)(now->wheel < 0);
    case RETRO_DEVICE_ID_MOUSE_LEFT:
        return is_down(now, CONTROL_POINTER);
    case RETRO_DEVICE_ID_MOUSE_RIGHT:
        return is_down(now, CONTROL_POINTER_RIGHT);
    case RETRO_DEVICE_ID_MOUSE_MIDDLE:
        return is_down(now, CONTROL_POINTER_MIDDLE);
    default:
        return 0;
    }
}

static int16_t lightgun(const controls *now, rp_size screen, unsigned port, unsigned id) {
    const bool aimed = is_on_screen(now, screen);
    switch (id) {
    case RETRO_DEVICE_ID_LIGHTGUN_SCREEN_X:
        return (int16_t)(aimed ? coordinate(now->pointer.x, screen.width) : INT16_MIN);
    case RETRO_DEVICE_ID_LIGHTGUN_SCREEN_Y:
        return (int16_t)(aimed ? coordinate(now->pointer.y, screen.height) : INT16_MIN);
    case RETRO_DEVICE_ID_LIGHTGUN_IS_OFFSCREEN:
        return (int16_t)!aimed;
    case RETRO_DEVICE_ID_LIGHTGUN_RELOAD:
        return is_down(now, CONTROL_POINTER_RIGHT);
    case RETRO_DEVICE_ID_LIGHTGUN_AUX_A:
        return is_down(now, CONTROL_POINTER_MIDDLE);
    case RETRO_DEVICE_ID_LIGHTGUN_START:
        return button(now, port, RETRO_DEVICE_ID_JOYPAD_START);
    case RETRO_DEVICE_ID_LIGHTGUN_SELECT:
        return button(now, port, RETRO_DEVICE_ID_JOYPAD_SELECT);
    /* These have the numbers of a mouse's motion and left button. */
    case RETRO_DEVICE_ID_LIGHTGUN_X:
    case RETRO_DEVICE_ID_LIGHTGUN_Y:
    case RETRO_DEVICE_ID_LIGHTGUN_TRIGGER:
        return mouse(now, id);
    default:
        return 0;
    }
}

int16_t controls_answer(const controls *now, rp_size screen, unsigned port, unsigned device,
                        unsigned index, unsigned id) {
    switch (port < PORTS ? device & RETRO_DEVICE_MASK : RETRO_DEVICE_NONE) {
    case RETRO_DEVICE_JOYPAD:
        if (id == RETRO_DEVICE_ID_JOYPAD_MASK) {
            return (int16_t)(uint16_t)(now->down >> port * JOYPAD_BUTTONS);
        }
        return button(now, port, id);
    case RETRO_DEVICE_ANALOG:
        return analog(now, port, index, id);
    case RETRO_DEVICE_POINTER:
        return (int16_t)(index == 0 ? pointer(now, screen, id) : 0);
    case RETRO_DEVICE_MOUSE:
        return mouse(now, id);
    case RETRO_DEVICE_LIGHTGUN:
        return lightgun(now, screen, port, id);
    default:
        return 0;
    }
}
