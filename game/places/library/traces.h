/* What a visit leaves behind in any place: burning fires and swept floors. */
#pragma once

#include "library/map.h"

enum { DUST_IN_PATCH = 3, CANDLE_REACH = 5 * TILE };

typedef enum grade { GRADE_A, GRADE_B, GRADE_C, GRADE_D, GRADE_F, GRADE_COUNT } grade;

typedef struct traces {
    bool lit[FIRE_COUNT];
    /* A word for each row of each room, with two bits a cell: the dust kicked up from it. */
    uint64_t swept[MOST_ROOMS * ROOM_ROWS];
} traces;

extern const rp_type traces_type;

/* The dust left on top of a cell. */
int32_t dust_on(const traces *left, const map *plan, point at);

/* Takes one puff from the top of a cell, if it has any. */
bool dust_kick(traces *left, const map *plan, point at);

/* How much of the dust is gone from the room that holds a cell, in percent, rounded down. */
int32_t dust_swept(const traces *left, const map *plan, point at);

grade grade_of(int32_t percent_swept);

/* Whether a fire or a lamp burns within CANDLE_REACH of a cell. */
bool is_lit(const traces *left, const map *plan, point at);
