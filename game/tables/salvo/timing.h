/* When a volley's shells leave and land, for both the sounds and the picture. */
#pragma once

#include "salvo/state.h"

enum {
    SHELL_GAP = 12,
    LONGEST_RIPPLE = 48, /* from a volley's first shell to its last */
    FIRST_GUN = 20,
    FLIGHT_TICKS = 62, /* longer than the ripple: nothing lands until all are fired */
    FIRST_IMPACT = FIRST_GUN + FLIGHT_TICKS,
    FIRE_AFTERMATH = 84,
    THINK_TICKS = 45,
    FIRST_INCOMING = 24,
    INCOMING_AFTERMATH = 40,
    RESULT_PAUSE = 40, /* so that a press meant to skip does not dismiss the result */
};

/* How long after the first shell of a volley this one follows. */
static inline int32_t shell_delay(const volley *fired, int32_t shell) {
    const int32_t gaps = most(fired->count - 1, 1);
    return shell * least(SHELL_GAP * gaps, LONGEST_RIPPLE) / gaps;
}

static inline int32_t volley_ripple(const volley *fired) {
    return shell_delay(fired, most(fired->count - 1, 0));
}

/* How many shells have gone, `ticks` after the first. */
static inline int32_t shells_by(const volley *fired, int32_t ticks) {
    int32_t count = 0;
    while (count < fired->count && shell_delay(fired, count) <= ticks) {
        count++;
    }
    return count;
}
