#ifndef GAME_GAME_H
#define GAME_GAME_H

#include <reprise/game.h>

extern const rp_game night_owl;

#endif
