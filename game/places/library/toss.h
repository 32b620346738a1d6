/* An inkwell in the air. */
#pragma once

#include "library/body.h"

typedef struct toss {
    int32_t x, y;
    int16_t speed_x, speed_y;
} toss;

extern const rp_type toss_type;

typedef enum flight { FLIGHT_GOES_ON, FLIGHT_STRUCK, FLIGHT_ENDED } flight;

toss toss_from(const body *thief);

/* One tick. A flight ends only on a floor. */
flight toss_move(toss *flying, const map *plan);
