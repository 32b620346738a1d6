/* The chips that stakes are made of, and the control that picks one. */
#pragma once

#include "ui/widgets.h"

enum { CHIP_LEVELS = 10, CHIP_RADIUS = 8, PICKER_WIDTH = 140 };

/* $50 to $1,000,000. */
extern const int32_t chip_values[CHIP_LEVELS];

/* One chip, seen from a seat at the table. */
void chip_draw(canvas *screen, point centre, uint8_t level);

/* A short pile that stands for an amount, with its largest chip on top. */
void chip_pile_draw(canvas *screen, point centre, int64_t amount);

/* Goes up or down the chips, as far as the table limit. Gives whether it moved. */
bool picker_step(stage *on, uint8_t *level, int32_t step);

/* Minus, the chip and plus: PICKER_WIDTH by BUTTON_HEIGHT from `at`. W and S work it too. */
void picker_tick(stage *on, point at, uint8_t *level);
void picker_draw(canvas *screen, const view *seen, point at, uint8_t level, bool enabled);
