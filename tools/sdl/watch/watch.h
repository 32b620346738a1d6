/* A program's global variables as a field table, made from its debug information. */
#pragma once

#include "base/base.h"
#include <reprise/fields.h>

typedef struct watch watch;

/* Fails with RP_USAGE for a variable that cannot be watched, and with RP_BAD_INPUT for a program
 * that has no debug information. With no variables it does not open the program. */
watch *watch_open(const char *program, const rp_strings *variables, rp_error *error);
void watch_free(watch *watched);

/* A struct with a field for each variable, in the order of their names. It may have none. */
const rp_type *watch_type(const watch *watched);

/* The memory of a running program. */
typedef struct watch_memory {
    /* Returns false unless all of it could be read. */
    bool (*read)(void *context, uint64_t address, void *bytes, size_t size);
    void *context;
    uint64_t bias; /* what the loader added to the addresses in the program's file */
} watch_memory;

/* Sets all of `value`, which has the watch's type. The result is always within that type's ranges,
 * and holds no address. */
void watch_read(const watch *watched, const watch_memory *memory, void *value);
