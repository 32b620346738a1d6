/* What each phase does with a tick's input. */
#pragma once

#include "salvo/state.h"

enum { STRIDE = 8 }; /* squares, or steps of an option, at a time */

void salvo_tick_setup(salvo *table, stage *on);
void salvo_tick_place(salvo *table, stage *on);
void salvo_tick_battle(salvo *table, stage *on);

/* Takes the longest ship that is still to be placed. */
void salvo_take_next_ship(salvo *table);

/* Scores and reports a battle that is decided, unless that has been done. */
void salvo_conclude(salvo *table, stage *on);

/* What the player does to the square under the cursor. */
typedef enum touch { TOUCH_PRESS, TOUCH_REMOVE, TOUCH_ENTER } touch;
typedef void toucher(salvo *table, stage *on, touch how);

/* Moves the cursor and the view by keys, pointer and overview, and passes on each touch. */
void salvo_steer(salvo *table, stage *on, toucher *touched);

/* Puts the cursor on a square, in the middle of the view. */
void salvo_look_at(salvo *table, square at);
