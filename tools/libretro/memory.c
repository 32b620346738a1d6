#include "libretro/memory.h"

static bool begins_within(region inner, region outer) {
    return (uintptr_t)inner.bytes - (uintptr_t)outer.bytes < outer.size;
}

static bool is_mirror(const regions *all, region added) {
    for (const region *known = all->items; known < all->items + all->count; known++) {
        if (begins_within(added, *known) &&
            added.size <= known->size - (size_t)(added.bytes - known->bytes)) {
            return true;
        }
    }
    return false;
}

void regions_take(regions *all, const struct retro_memory_map *map) {
    uint64_t wanted = 0;
    for (unsigned i = 0; i < map->num_descriptors; i++) {
        wanted |= map->descriptors[i].flags & RETRO_MEMDESC_SYSTEM_RAM;
    }
    all->count = 0;
    for (unsigned i = 0; i < map->num_descriptors && all->count < MOST_REGIONS; i++) {
        const struct retro_memory_descriptor *told = &map->descriptors[i];
        if (told->ptr == NULL || told->len == 0 || (told->flags & wanted) != wanted ||
            (told->flags & (RETRO_MEMDESC_CONST | RETRO_MEMDESC_SAVE_RAM)) != 0) {
            continue;
        }
        const region added = {(uint8_t *)told->ptr + told->offset, told->len, told->start};
        if (!is_mirror(all, added)) {
            all->items[all->count++] = added;
        }
    }
}

void regions_drop(regions *all, region unwanted) {
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++) {
        if (!begins_within(all->items[i], unwanted)) {
            all->items[kept++] = all->items[i];
        }
    }
    all->count = kept;
}

size_t regions_size(const regions *all) {
    size_t size = 0;
    for (size_t i = 0; i < all->count; i++) {
        size += all->items[i].size;
    }
    return size;
}

void regions_copy(const regions *all, uint8_t *bytes, size_t room) {
    for (size_t i = 0; i < all->count; i++) {
        const size_t size = all->items[i].size < room ? all->items[i].size : room;
        memcpy(bytes, all->items[i].bytes, size);
        bytes += size;
        room -= size;
    }
}
