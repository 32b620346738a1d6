/* Where a variable is kept, which after optimising may be in several places or none. */
#pragma once

#include "watch/debug_info.h"

/* What to do about a variable that the optimiser took away. */
#define KEEP_IT "make it volatile, or build with -O0"

typedef enum storage {
    STORAGE_STATIC,
    STORAGE_THREAD,
    STORAGE_CONSTANT,
    STORAGE_NONE,
    STORAGE_OTHER, /* such as the stack */
} storage;

typedef struct piece {
    uint64_t offset; /* within the variable */
    uint64_t size;   /* 0 for all of it */
    uint64_t address;
    /* Clang keeps an integer that has only two values as a byte: base + step * byte. */
    bool is_flag;
    uint64_t base, step;
} piece;

typedef struct location {
    storage storage;
    piece *pieces; /* in order, for `free` to release. What they leave out was removed */
    size_t count;
} location;

location location_of(const debug_info *info, Dwarf_Die variable);

/* Whether the symbol table agrees that there is as much as this at the piece's address. */
bool piece_has_room(const debug_info *info, const piece *part, uint64_t size);
