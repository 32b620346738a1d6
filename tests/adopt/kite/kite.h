/* A game that is unlike Night Owl in every way: 32-bit frames of an odd size, 24 ticks a second,
 * analogue axes, and state in a global with pointers into the heap. */
#ifndef KITE_KITE_H
#define KITE_KITE_H

#include <reprise/game.h>

enum { KITE_WIDTH = 101, KITE_HEIGHT = 75, KITE_RATE = 24, KITE_COLOUR = 0xF04030 };
enum { KITE_TIE, KITE_LAND, KITE_LEAVE }; /* controls */
enum { KITE_WIND, KITE_LIFT };            /* axes; each KITE_PUSH moves it a pixel a tick */
enum { KITE_SKY, KITE_HEIGHT_AT_START };  /* settings */
enum { KITE_PUSH = 8192, KITE_FAULT_TICK = 100 };

/* A save is x, y, the gust and the count of landings, then the colour of each bow. */
enum { KITE_X_AT, KITE_Y_AT, KITE_GUST_AT, KITE_LANDINGS_AT, KITE_BOWS_AT, KITE_MOST_BOWS = 8 };

typedef struct bow {
    uint8_t colour;
    struct bow *next;
} bow;

typedef struct kite {
    uint8_t x, y, gust, landings;
    bow *tail;
} kite;

typedef enum kite_fault {
    KITE_SOUND,
    KITE_HEAVY,     /* sinks a pixel once the gust is KITE_FAULT_TICK */
    KITE_FORGETFUL, /* leaves the gust out of its saves */
    KITE_LOSSY,     /* loads every bow as white */
    KITE_CRAMPED,   /* has room to save one bow */
    KITE_SHADY,     /* keeps the shade of the sky, which only `draw` reads, out of its saves */
    KITE_CRASHING,
} kite_fault;

extern kite_fault kite_has_fault;
extern uint32_t kite_ticks_run; /* by this process */

/* With `noisy`, no two saves are the same, and the bytes before the noise are hashed. */
rp_game kite_game(bool noisy);

#endif
