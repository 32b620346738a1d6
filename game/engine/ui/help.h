/* A scene's help pages. */
#pragma once

#include "scene/scene.h"

/* Turns the pages. Returns whether the help stays open. */
bool help_tick(stage *on, const scene *current, uint8_t *page);

void help_draw(canvas *screen, const scene *current, uint8_t page, const view *seen);
