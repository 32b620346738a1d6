#include "sdl/pads.h"

static SDL_JoystickID id_of(SDL_GameController *pad) {
    return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad));
}

void rp_pads_plug_in(rp_pads *pads, int32_t device) {
    SDL_GameController *pad = SDL_GameControllerOpen(device);
    if (pad == NULL || rp_pads_player(pads, id_of(pad)) != 0) {
        return;
    }
    for (uint32_t i = 0; i < RP_MAX_PADS; i++) {
        if (pads->places[i] == NULL || !SDL_GameControllerGetAttached(pads->places[i])) {
            pads->places[i] = pad;
            return;
        }
    }
}

uint32_t rp_pads_player(const rp_pads *pads, SDL_JoystickID which) {
    for (uint32_t i = 0; i < RP_MAX_PADS; i++) {
        if (pads->places[i] != NULL && id_of(pads->places[i]) == which) {
            return i + 1;
        }
    }
    return 0;
}
