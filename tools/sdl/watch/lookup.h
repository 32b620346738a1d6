/* Finding the variable that a user means by [FILE:][LINE:][SCOPE:]...NAME. */
#pragma once

#include "watch/debug_info.h"

/* The variable that it finds has static storage. */
bool lookup_variable(const debug_info *info, const char *written, Dwarf_Die *variable,
                     rp_error *error);
