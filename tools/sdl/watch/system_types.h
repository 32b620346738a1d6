/* Types that belong to the system, whose insides differ from run to run. They go by name wherever
 * they can, so that it does not matter where a library is installed. */
#pragma once

#include "watch/debug_info.h"

typedef enum ownership {
    OWN_TYPE,
    SYSTEM_DATA,    /* such as SDL_Rect. It is read where it lies, but no pointer to or in it is */
    SYSTEM_WRAPPER, /* such as std::array, which stands for its one member */
    SYSTEM_SECRET,  /* such as FILE */
} ownership;

/* Of a struct, by the name of one of its typedefs, or its own full name. */
ownership ownership_by_name(const char *name);
ownership ownership_of(const debug_info *info, Dwarf_Die record);

/* Whether an integer with this typedef may be an address. */
bool is_handle_name(const char *name);
