#include "roulette/sounds.h"

const rp_sound roulette_sounds[] = {
    [CUE_LAUNCH] = RP_SOUND({RP_SINE, 0, 35, 30, 1900}, {RP_NOISE, 10, 420, 22, 7000, 2600},
                            {RP_TRIANGLE, 0, 2600, 12, 96, 58}),
    [CUE_ROLL] = RP_SOUND({RP_NOISE, 0, 300, 9, 2600, 1700}, {RP_SINE, 0, 260, 5, 340, 300}),
    [CUE_DEFLECTOR] = RP_SOUND({RP_NOISE, 0, 16, 38, 11000}, {RP_SINE, 0, 80, 34, 2640},
                               {RP_SINE, 0, 130, 14, 3950}),
    [CUE_FRET] = RP_SOUND({RP_NOISE, 0, 12, 28, 8000}, {RP_SINE, 0, 40, 28, 1760},
                          {RP_SINE, 55, 30, 14, 1980}),
    [CUE_POCKET] = RP_SOUND({RP_TRIANGLE, 0, 70, 40, 620, 410}, {RP_SINE, 60, 25, 20, 1500},
                            {RP_SINE, 105, 20, 14, 1500}, {RP_SINE, 135, 15, 8, 1500}),
};
