/* The whole keyboard, the mouse and four controllers, as a game's controls. */
#pragma once

#include "game_link.h"
#include <reprise/game.h>

enum { SETTING_CONTROLLERS };

/* Sets the descriptor's controls, axes and settings. */
void controls_describe(rp_game *game);

/* Adds the tick's events, as link_event. */
void controls_translate(const rp_input *input, rp_buffer *events);
