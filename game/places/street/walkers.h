/* The six who walk the pavements, each round a route of their own. */
#pragma once

#include "town/walk.h"

enum { WALKERS = 6 };

typedef struct walker {
    uint16_t along; /* the route, clockwise from its north-west corner */
    uint16_t heading;
    bool widdershins;
    uint8_t held_up; /* ticks that the player has stood in the way */
} walker;

extern const rp_type walker_type;

int32_t route_length(size_t route);

/* The point so far round a route, and the way that is clockwise there. */
point route_point(size_t route, int32_t along, facing *way);

void walkers_set_out(walker *walkers, point player, rp_random *random);
void walkers_tick(walker *walkers, point player);
void walkers_list(const walker *walkers, people *listed);
