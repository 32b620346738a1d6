/* The libraries' guards. An owl hunts only in the room of its perch. Nothing stops its flight. */
#pragma once

#include "library/visit.h"

enum { MOST_OWLS = 8, CRY_TICKS = 50, CHASE_TICKS = 270, LURE_TICKS = 330 };

typedef enum mood { OWL_PERCHED, OWL_CRYING, OWL_CHASING, OWL_LURED, OWL_RETURNING } mood;

typedef struct owl {
    cell perch;
    int32_t x, y; /* of its breast */
    int16_t speed_x, speed_y;
    uint8_t mood;
    uint16_t mood_ticks;
} owl;

extern const rp_type owl_type;

owl owl_on(cell perch);

/* One tick, in which a lured owl makes for `lure`. Gives whether it has caught the thief. */
bool owl_tick(owl *bird, const visit *here, point lure, stage *on);

/* Something was thrown: an owl in the thief's room goes after it. */
void owl_distract(owl *bird, const visit *here);
