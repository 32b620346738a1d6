/* Placing the player's fleet. */
#include "salvo/layout.h"
#include "salvo/phases.h"
#include "ui/widgets.h"

/* The next shorter length that is still to be placed, going round; 0 if there is none. */
static uint8_t length_after(const salvo *table, int32_t length) {
    for (int32_t i = 1; i <= LONGEST_SHIP; i++) {
        const int32_t next = wrap(length - i - 1, LONGEST_SHIP) + 1;
        if (waters_lack(&table->own, &table->plan, next) > 0) {
            return (uint8_t)next;
        }
    }
    return 0;
}

void salvo_take_next_ship(salvo *table) {
    table->held = length_after(table, LONGEST_SHIP + 1);
}

static void lift(salvo *table, stage *on, int32_t index) {
    waters *sea = &table->own;
    table->held = sea->ships[index].length;
    table->held_down = sea->ships[index].down;
    sea->ships[index] = sea->ships[--sea->ship_count];
    stage_cue(on, CUE_LIFT);
}

static void put_down(salvo *table, stage *on) {
    const ship hull = salvo_ship_in_hand(table);
    if (!waters_have_room(&table->own, &table->plan, hull)) {
        salvo_object(table, on, OBJECTION_NO_ROOM);
        return;
    }
    table->own.ships[table->own.ship_count++] = hull;
    table->held = length_after(table, hull.length + 1);
    table->objection = OBJECTION_NONE;
    stage_cue(on, CUE_MOOR);
}

/* With an empty hand, it first picks up the ship under the cursor. */
static void turn_ship(salvo *table, stage *on) {
    const int32_t under = waters_ship_at(&table->own, table->cursor);
    if (table->held == 0 && under != NO_SHIP) {
        lift(table, on, under);
    }
    table->held_down = !table->held_down;
    stage_cue(on, CUE_MOVE);
}

static void touch_sea(salvo *table, stage *on, touch how) {
    const int32_t under = waters_ship_at(&table->own, table->cursor);
    if (how == TOUCH_REMOVE) {
        turn_ship(table, on);
    } else if (how == TOUCH_PRESS && under != NO_SHIP) {
        lift(table, on, under);
    } else if (how == TOUCH_PRESS && table->held > 0) {
        put_down(table, on);
    }
}

static void choose_ship(salvo *table, stage *on) {
    const uint8_t before = table->held;
    if (rp_pressed(on->input, CONTROL_LESS)) {
        table->held = length_after(table, table->held);
    }
    for (int32_t length = 1; length <= LONGEST_SHIP; length++) {
        if (clicked(on->input, salvo_roster_line(&table->plan, length)) &&
            waters_lack(&table->own, &table->plan, length) > 0) {
            table->held = (uint8_t)length;
        }
    }
    if (table->held != before) {
        stage_cue(on, CUE_LIFT);
    }
}

static void begin_battle(salvo *table, stage *on) {
    if (table->own.ship_count < scenario_ships(&table->plan)) {
        salvo_object(table, on, OBJECTION_SHIPS_LEFT);
    } else if (fleet_scatter(&table->plan, &table->enemy, on->random)) {
        table->turn = 1;
        salvo_look_at(table, (square){0, 0});
        salvo_begin(table, SALVO_AIM);
        stage_cue(on, CUE_BELL);
    }
}

void salvo_tick_place(salvo *table, stage *on) {
    salvo_steer(table, on, touch_sea);
    choose_ship(table, on);
    if (rp_pressed(on->input, CONTROL_ROTATE) || clicked(on->input, third_button)) {
        turn_ship(table, on);
    }
    if (button_pressed(on, auto_button, CONTROL_HINT)) {
        fleet_scatter(&table->plan, &table->own, on->random);
        salvo_take_next_ship(table);
        table->objection = OBJECTION_NONE;
        stage_cue(on, CUE_MOOR);
    } else if (button_pressed(on, clear_button, CONTROL_UNDO)) {
        table->own.ship_count = 0;
        salvo_take_next_ship(table);
    } else if (button_pressed(on, own_tab, CONTROL_CANCEL)) {
        table->held = 0;
        table->focus = ROW_PRESET;
        salvo_begin(table, SALVO_SETUP);
    } else if (rp_pressed(on->input, CONTROL_ACTION) || clicked(on->input, main_button)) {
        begin_battle(table, on);
    }
}
