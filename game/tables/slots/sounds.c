#include "slots/scene.h"

/* All iron: a ratchet, a pawl, coins in a tin tray, and a bell with a clanging overtone. */
#define CLINK(start, pitch)                                                                        \
    {RP_NOISE, start, 14, 22, 9000}, {                                                             \
        RP_SINE, start, 90, 20, pitch                                                              \
    }
#define RING(start)                                                                                \
    {RP_SINE, start, 420, 34, 1319}, {                                                             \
        RP_SINE, start, 160, 16, 3640                                                              \
    }

const rp_sound slots_sounds[] = {
    [CABINET_CUE_START] =
        RP_SOUND({RP_NOISE, 0, 20, 30, 3000}, {RP_NOISE, 45, 20, 30, 3400},
                 {RP_NOISE, 90, 20, 30, 3800}, {RP_TRIANGLE, 150, 140, 60, 120, 60},
                 {RP_NOISE, 150, 70, 36, 1200}, {RP_SINE, 190, 260, 14, 240, 420}),
    [CABINET_CUE_RATCHET] = RP_SOUND({RP_NOISE, 0, 12, 12, 5200}),
    [CABINET_CUE_STOP] = RP_SOUND({RP_TRIANGLE, 0, 110, 62, 170, 70}, {RP_NOISE, 0, 35, 34, 2200}),
    [SLOTS_CUE_SUSPENSE] =
        RP_SOUND({RP_SQUARE, 0, 380, 12, 392}, {RP_SQUARE, 400, 380, 13, 415},
                 {RP_SQUARE, 800, 380, 14, 440}, {RP_SQUARE, 1200, 440, 15, 466}),
    [SLOTS_CUE_COINS] =
        RP_SOUND(RING(0), CLINK(200, 2500), CLINK(290, 2960), CLINK(350, 2350), CLINK(460, 2790)),
    [SLOTS_CUE_JACKPOT] =
        RP_SOUND(RING(0), RING(140), RING(280), RING(420), RING(560), RING(700), RING(840),
                 CLINK(900, 2500), CLINK(1000, 2960), CLINK(1070, 2350), CLINK(1180, 2790),
                 CLINK(1260, 2500), CLINK(1390, 2960)),
};
