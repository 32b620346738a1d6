/* Telling a hang from a slow machine. Only the game's own time counts towards the timeout: what it
 * spends running or asleep, and not what it spends waiting for a core or held by a debugger. */
#ifndef RP_OS_STALL_H
#define RP_OS_STALL_H

#include <stdbool.h>
#include <stdint.h>

enum { RP_LOOK_MICROSECONDS = 100000 };

/* A look at a process that runs a game. */
typedef struct rp_look {
    uint32_t calls;          /* as rp_pulse has them */
    uint64_t processor_time; /* so far, in microseconds */
    bool asleep;
} rp_look;

typedef struct rp_stall {
    rp_look last;
    uint64_t microseconds; /* within one call of the game */
} rp_stall;

/* Takes a look that comes RP_LOOK_MICROSECONDS or more after the last. Gives the stall's length. */
static inline uint64_t rp_stall_measure(rp_stall *stall, rp_look look) {
    const uint64_t ran = look.processor_time - stall->last.processor_time;
    if (look.calls != stall->last.calls || look.calls % 2 == 0) {
        stall->microseconds = 0;
    } else {
        stall->microseconds +=
            look.asleep || ran > RP_LOOK_MICROSECONDS ? RP_LOOK_MICROSECONDS : ran;
    }
    stall->last = look;
    return stall->microseconds;
}

#endif
