/* The commands that need a window. */
#ifndef RP_SDL_COMMANDS_H
#define RP_SDL_COMMANDS_H

#include "cli/command.h"

extern const rp_command rp_play_command, rp_watch_command;

#endif
