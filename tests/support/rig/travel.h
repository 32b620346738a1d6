/* Getting about by input alone. Each starts from home, the street or the hall, and goes by way of
 * the others as need be. */
#pragma once

#include "rig/rig.h"

/* Stands at a mark of home's map. */
void travel_at_home(rig *bench, uint8_t wanted);

/* Stands in the hall with a mark of its plan under the prompt. */
void travel_in_hall(rig *bench, uint8_t wanted);

/* Walks to what has that mark in the street or the hall, whichever is in play. */
void travel_in_town(rig *bench, uint8_t mark);
