/* The RAM of a core that has only a memory map to show for it. */
#pragma once

#include "base/base.h"

#include <libretro.h>

enum { MOST_REGIONS = 64 };

typedef struct region {
    uint8_t *bytes;
    size_t size;
    size_t address; /* where the emulated processor sees it */
} region;

typedef struct regions {
    region items[MOST_REGIONS];
    size_t count;
} regions;

/* Keeps each writable region once, in the core's order. If the core marks some as system RAM, it
 * keeps only those. */
void regions_take(regions *all, const struct retro_memory_map *map);

/* Leaves out those that begin within `unwanted`. */
void regions_drop(regions *all, region unwanted);

size_t regions_size(const regions *all);

/* Lays them end to end, as far as there is room. */
void regions_copy(const regions *all, uint8_t *bytes, size_t room);
