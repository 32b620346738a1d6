/* Gives one loaded library other functions than those that it imports. The rest of the process,
 * and the libraries that it depends on, keep the real ones. */
#pragma once

#include "base/base.h"

typedef void any_function(void);

typedef struct import {
    const char *name;
    any_function *replacement;
} import;

/* `handle` is from dlopen with RTLD_NOW. The list ends in an entry with no name. */
bool imports_replace(void *handle, const import *imports, rp_error *error);
