#include "clover/scene.h"

/* Wood and harp strings, in D pentatonic. */
#define PLUCK(start, pitch)                                                                        \
    {RP_TRIANGLE, start, 380, 30, pitch}, {                                                        \
        RP_SINE, start, 200, 12, 2 * (pitch)                                                       \
    }
#define CHIME(first, second, third) RP_SOUND(PLUCK(0, first), PLUCK(110, second), PLUCK(220, third))

enum {
    D4 = 294,
    A4 = 440,
    D5 = 587,
    E5 = 659,
    FS5 = 740,
    A5 = 880,
    B5 = 988,
    D6 = 1175,
    E6 = 1319
};

const rp_sound clover_sounds[] = {
    [CABINET_CUE_START] =
        RP_SOUND(PLUCK(0, D4), PLUCK(50, A4), PLUCK(100, D5), {RP_NOISE, 120, 420, 10, 2600, 7000}),
    [CABINET_CUE_RATCHET] = RP_SOUND({RP_SINE, 0, 22, 10, 760, 620}),
    [CABINET_CUE_STOP] = RP_SOUND({RP_SINE, 0, 90, 48, 330, 220}, {RP_TRIANGLE, 0, 25, 22, 990}),
    [CLOVER_CUE_CHIME] = CHIME(D5, E5, FS5),
    CHIME(E5, FS5, A5),
    CHIME(FS5, A5, B5),
    CHIME(A5, B5, D6),
    CHIME(B5, D6, E6),
    /* One bar of a jig over a drone. */
    [CLOVER_CUE_JACKPOT] =
        RP_SOUND({RP_SQUARE, 0, 900, 8, D4}, PLUCK(0, D5), PLUCK(130, FS5), PLUCK(230, A5),
                 PLUCK(340, B5), PLUCK(470, A5), PLUCK(570, FS5), PLUCK(680, D6)),
};
