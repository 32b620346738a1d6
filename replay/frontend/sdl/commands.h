/* The commands that need a window. */
#pragma once

#include "cli/command.h"

extern const rp_command rp_play_command, rp_watch_command;
