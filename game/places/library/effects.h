/* All that is only seen: puffs, sparks, feathers, the sliding view and the thief's remarks. */
#pragma once

#include "library/visit.h"

enum { MOST_MOTES = 48, MOTE_TICKS = 36, KINDLE_TICKS = 16, REMARK_TICKS = 250 };

typedef enum mote_kind { MOTE_DUST, MOTE_SPARK, MOTE_SMOKE, MOTE_FEATHER } mote_kind;

typedef struct mote {
    uint8_t kind;
    uint8_t age;
    int32_t x, y; /* fine */
    int8_t speed_x, speed_y;
} mote;

/* Every timer counts down, so all zero is a picture at rest. */
typedef struct thief_effects {
    mote motes[MOST_MOTES];
    uint8_t mote_count;
    int16_t lag_x, lag_y; /* of the view behind the room that it is sliding to */
    uint8_t kindling[FIRE_COUNT];
    uint8_t crouching, reaching, springing, ringing;
    uint8_t remark, remark_ticks;
} thief_effects;

/* The `animate` of both scenes. */
void thief_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic);
