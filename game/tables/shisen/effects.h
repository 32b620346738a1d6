/* What is only seen: the last move played out, sparks, petals and idle motion. */
#pragma once

#include "shisen/scene.h"

enum {
    SLIDE_TICKS = 12,
    GLOW_TICKS = 20, /* the path shows */
    FADE_TICKS = 8,  /* the end of that, when the pair goes */
    FALL_TICKS = 10,
    REVEAL_TICKS = 20,
    SHAKE_TICKS = 12,
    BANNER_DELAY = 36,
    MOST_MOTES = 96,
    MOTE_SCALE = 16, /* parts of a pixel */
};

typedef enum mote_kind { MOTE_SPARK, MOTE_PETAL } mote_kind;

typedef struct shisen_mote {
    int16_t x, y;
    int8_t speed_x, speed_y;
    uint8_t kind;
    uint8_t life;
} shisen_mote;

typedef struct shisen_effects {
    uint16_t clock;
    uint8_t reveal, shake; /* ticks to go */
    uint8_t over_ticks;    /* since the game ended, up to BANNER_DELAY */

    shisen_board before; /* the move on show; it has no cells when there is none */
    shisen_move move;
    uint8_t move_ticks;
    bool backwards;

    uint8_t mote_count;
    shisen_mote motes[MOST_MOTES];
} shisen_effects;

static inline int32_t slide_ticks_of(shisen_move move) {
    return move.slide != SLIDE_NONE ? SLIDE_TICKS : 0;
}

void shisen_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic);
