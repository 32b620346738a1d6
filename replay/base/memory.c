#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory) {
    if (memory == NULL) {
        abort();
    }
    return memory;
}

void *rp_allocate(size_t count, size_t size) {
    return or_abort(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *rp_resize(void *memory, size_t size) {
    return or_abort(realloc(memory, size));
}

char *rp_duplicate(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(rp_allocate(size, 1), text, size);
}

void *rp_grow(void *items, size_t count, size_t size) {
    /* The room is the next power of two, so it need not be stored. */
    if ((count & (count - 1)) == 0) {
        items = rp_resize(items, (count == 0 ? 1 : count * 2) * size);
    }
    memset((uint8_t *)items + count * size, 0, size);
    return items;
}

void rp_strings_add(rp_strings *strings, const char *text) {
    *RP_PUSH(strings->items, strings->count) = rp_duplicate(text);
}

bool rp_strings_have(const rp_strings *strings, const char *text) {
    for (size_t i = 0; i < strings->count; i++) {
        if (strcmp(strings->items[i], text) == 0) {
            return true;
        }
    }
    return false;
}

void rp_strings_free(rp_strings *strings) {
    for (size_t i = 0; i < strings->count; i++) {
        free(strings->items[i]);
    }
    free(strings->items);
    *strings = (rp_strings){0};
}
