/* Choosing the sea, the fleet and the rival. */
#include "salvo/layout.h"
#include "salvo/phases.h"
#include "salvo/presets.h"
#include "ui/widgets.h"

#include <string.h>

static void step_within(uint8_t *value, int32_t step, int32_t low, int32_t high) {
    *value = (uint8_t)clamp(*value + step, low, high);
}

static void step_row(salvo *table, int32_t row, int32_t step) {
    scenario *plan = &table->plan;
    if (row == ROW_PRESET) {
        const int32_t now = salvo_preset_of(plan);
        const int32_t next =
            now == NO_PRESET ? CLASSIC_PRESET : wrap(now + sign(step), PRESET_COUNT);
        *plan = salvo_presets[next].plan;
    } else if (row == ROW_WIDTH || row == ROW_HEIGHT) {
        step_within(row == ROW_WIDTH ? &plan->width : &plan->height, step, SMALLEST_SIDE,
                    LARGEST_SIDE);
    } else if (row == ROW_SHOTS) {
        table->one_shot = !table->one_shot;
    } else if (row == ROW_RIVAL) {
        table->rival = (uint8_t)wrap(table->rival + sign(step), GUNNER_COUNT);
    } else {
        step_within(&plan->counts[length_of_row(row) - 1], step, 0, MOST_SHIPS);
    }
}

static void slide(salvo *table, int32_t x) {
    const bool is_width = table->drag == DRAG_WIDTH;
    const rect track = salvo_stepper(is_width ? ROW_WIDTH : ROW_HEIGHT).value;
    const int32_t along = clamp(x, track.x, track.x + track.width - 1) - track.x;
    const int32_t side = SMALLEST_SIDE + along * (LARGEST_SIDE - SMALLEST_SIDE + 1) / track.width;
    *(is_width ? &table->plan.width : &table->plan.height) = (uint8_t)side;
}

static void follow_pointer(salvo *table, stage *on, point at, bool pressed) {
    for (uint8_t row = 0; row < SETUP_ROWS && table->drag == DRAG_NONE; row++) {
        const stepper parts = salvo_stepper(row);
        const int32_t step = rect_holds(parts.more, at) - rect_holds(parts.less, at);
        const bool on_slider =
            (row == ROW_WIDTH || row == ROW_HEIGHT) && rect_holds(parts.value, at);
        table->focus = rect_holds(parts.row, at) ? row : table->focus;
        if (pressed && step != 0) {
            step_row(table, row, step);
            stage_cue(on, CUE_PRESS);
        } else if (pressed && on_slider) {
            table->drag = row == ROW_WIDTH ? DRAG_WIDTH : DRAG_HEIGHT;
        }
    }
    if (table->drag != DRAG_NONE) {
        slide(table, at.x);
    }
}

static void follow_input(salvo *table, stage *on) {
    const rp_input *input = on->input;
    const int32_t step =
        on->arrows.x + STRIDE * (rp_pressed(input, CONTROL_MORE) - rp_pressed(input, CONTROL_LESS));
    if (on->arrows.y != 0) {
        table->focus = (uint8_t)wrap(table->focus + on->arrows.y, SETUP_ROWS);
        stage_cue(on, CUE_MOVE);
    } else if (step != 0) {
        step_row(table, table->focus, step);
        stage_cue(on, CUE_PRESS);
    }
    for (uint32_t i = 0; i < input->event_count; i++) {
        const rp_event *event = &input->events[i];
        const bool pressed = event->kind == RP_EVENT_PRESS && event->index == CONTROL_POINTER;
        if (pressed || event->kind == RP_EVENT_POINT) {
            follow_pointer(table, on, (point){event->x, event->y}, pressed);
        } else if (event->kind == RP_EVENT_RELEASE && event->index == CONTROL_POINTER) {
            table->drag = DRAG_NONE;
        }
    }
}

void salvo_tick_setup(salvo *table, stage *on) {
    const scenario before = table->plan;
    follow_input(table, on);
    /* Ships already placed are kept for as long as the sea and the fleet stay the same. */
    const bool changed = memcmp(&before, &table->plan, sizeof before) != 0;
    const bool begins = accepted(on->input) || clicked(on->input, main_button);
    if (changed) {
        salvo_clear(table);
    }
    if (changed || begins) {
        waters packed;
        table->fit = (uint8_t)fleet_fit(&table->plan, &packed);
    }
    if (begins) {
        stage_cue(on, table->fit == FIT_GOOD ? CUE_PRESS : CUE_REFUSE);
    }
    if (begins && table->fit == FIT_GOOD) {
        salvo_begin(table, SALVO_PLACE);
        salvo_take_next_ship(table);
    }
}
