/* The cursor and the scrolling view, which placing and aiming share. */
#include "salvo/layout.h"
#include "salvo/phases.h"

enum { LOOKAHEAD = 2 }; /* squares kept in view beyond the cursor */

static void scroll_to(salvo *table, int32_t x, int32_t y) {
    const point shown = salvo_squares_shown(&table->plan);
    table->scroll = square_at(clamp(x, 0, table->plan.width - shown.x),
                              clamp(y, 0, table->plan.height - shown.y));
}

void salvo_look_at(salvo *table, square at) {
    const point shown = salvo_squares_shown(&table->plan);
    table->cursor = at;
    scroll_to(table, at.x - shown.x / 2, at.y - shown.y / 2);
}

static void move_cursor(salvo *table, stage *on, square to, toucher *touched) {
    if (to.x != table->cursor.x || to.y != table->cursor.y) {
        table->cursor = to;
        touched(table, on, TOUCH_ENTER);
    }
}

static void follow_arrows(salvo *table, stage *on, toucher *touched) {
    const int32_t stride = rp_held(on->input, CONTROL_MORE) ? STRIDE : 1;
    const point shown = salvo_squares_shown(&table->plan);
    const int32_t x = clamp(table->cursor.x + on->arrows.x * stride, 0, table->plan.width - 1);
    const int32_t y = clamp(table->cursor.y + on->arrows.y * stride, 0, table->plan.height - 1);
    scroll_to(table, clamp(table->scroll.x, x + LOOKAHEAD + 1 - shown.x, x - LOOKAHEAD),
              clamp(table->scroll.y, y + LOOKAHEAD + 1 - shown.y, y - LOOKAHEAD));
    move_cursor(table, on, square_at(x, y), touched);
    stage_cue(on, CUE_MOVE);
}

static void follow_pointer(salvo *table, stage *on, point at, bool pressed, toucher *touched) {
    const grid side = salvo_side_grid(&table->plan);
    const grid large = salvo_main_grid(&table->plan, table->scroll);
    if (pressed && salvo_shows_overview(table) && rect_holds(side.area, at)) {
        table->drag = DRAG_OVERVIEW;
    }
    if (table->drag == DRAG_OVERVIEW) {
        salvo_look_at(table, grid_nearest(&side, at));
    } else if (rect_holds(large.area, at)) {
        move_cursor(table, on, grid_nearest(&large, at), touched);
        if (pressed) {
            touched(table, on, TOUCH_PRESS);
        }
    }
}

/* In order, since a quick hand can click twice within a tick. */
static void follow_event(salvo *table, stage *on, const rp_event *event, toucher *touched) {
    const bool pressed = event->kind == RP_EVENT_PRESS;
    const bool is_pointer = event->index == CONTROL_POINTER;
    if (event->kind == RP_EVENT_POINT || (pressed && is_pointer)) {
        follow_pointer(table, on, (point){event->x, event->y}, pressed, touched);
    } else if (pressed && (event->index == CONTROL_CONFIRM || event->index == CONTROL_REMOVE)) {
        touched(table, on, event->index == CONTROL_CONFIRM ? TOUCH_PRESS : TOUCH_REMOVE);
    } else if (event->kind == RP_EVENT_RELEASE && (is_pointer || event->index == CONTROL_CONFIRM)) {
        table->drag = DRAG_NONE;
    }
}

void salvo_steer(salvo *table, stage *on, toucher *touched) {
    if (on->arrows.x != 0 || on->arrows.y != 0) {
        follow_arrows(table, on, touched);
    }
    for (uint32_t i = 0; i < on->input->event_count; i++) {
        follow_event(table, on, &on->input->events[i], touched);
    }
}
