/* Allocation. Limits bound every request, so running out of memory aborts. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define RP_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, never NULL, and released by free. */
void *rp_allocate(size_t count, size_t size);

char *rp_duplicate(const char *text);

/* Makes room for one more zeroed element in an array of `count` that only this function grew. */
void *rp_grow(void *items, size_t count, size_t size);

/* Adds an element to such an array, and gives its address. */
#define RP_PUSH(items, count)                                                                      \
    ((items) = rp_grow((items), (count), sizeof *(items)), &(items)[(count)++])

void *rp_resize(void *memory, size_t size);

/* Owned strings. */
typedef struct rp_strings {
    char **items;
    size_t count;
} rp_strings;

void rp_strings_add(rp_strings *strings, const char *text);
bool rp_strings_have(const rp_strings *strings, const char *text);
void rp_strings_free(rp_strings *strings);
