#include "scene/controls.h"

bool pressed_at(const rp_input *input, control pressed, point *at) {
    for (uint32_t i = 0; i < input->event_count; i++) {
        const rp_event *event = &input->events[i];
        if (event->kind == RP_EVENT_PRESS && event->index == pressed) {
            *at = (point){event->x, event->y};
            return true;
        }
    }
    return false;
}

bool clicked(const rp_input *input, rect area) {
    point at;
    return pressed_at(input, CONTROL_POINTER, &at) && rect_holds(area, at);
}

bool pointed(const rp_input *input, point *at) {
    *at = (point){input->pointer_x, input->pointer_y};
    for (uint32_t i = 0; i < input->event_count; i++) {
        if (input->events[i].kind == RP_EVENT_POINT) {
            return true;
        }
    }
    return false;
}
