#pragma once

#include <reprise/game.h>

extern const rp_game night_owl;
