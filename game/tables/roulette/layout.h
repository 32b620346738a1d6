/* Where things lie on the screen. The scene hit-tests with this, and drawing follows it. */
#pragma once

#include "gfx/rect.h"
#include "roulette/rules.h"

enum { NO_BET = -1 };

extern const point picker_place;
extern const rect clear_button, spin_button;

/* The printed cell of a number. */
rect number_cell(uint32_t number);

/* For a kind from BET_LOW on. */
rect even_money_box(bet_kind kind);

/* What to click for a bet. No two targets overlap. */
rect bet_target(uint32_t index);

int32_t bet_under(point at);

/* The nearest bet in a direction, or the same one at the edge of the felt. */
uint8_t bet_beside(uint8_t index, point direction);
