/* Which player each controller is. One that is plugged in takes the first free place, and keeps it
 * while others come and go. */
#pragma once

#include <SDL.h>

enum { RP_MAX_PADS = 4 };

typedef struct rp_pads {
    SDL_GameController *places[RP_MAX_PADS];
} rp_pads;

/* Opens the device of an SDL_CONTROLLERDEVICEADDED. */
void rp_pads_plug_in(rp_pads *pads, int32_t device);

/* From 1 to RP_MAX_PADS, or 0 for a controller that has no place. */
uint32_t rp_pads_player(const rp_pads *pads, SDL_JoystickID which);
