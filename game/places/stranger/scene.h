/* The Stranger: his calls at the end of each night, the last game, and the ending. */
#pragma once

#include "story/story.h"
#include "stranger/rules.h"
#include "stranger/speeches.h"

typedef enum meeting_phase {
    MEETING_SPEECH,
    MEETING_DEAL,
    MEETING_TURN,
    MEETING_HIS_TURN,
    MEETING_RESULT,
    MEETING_CHOICE, /* of what to do with the ledger */
    MEETING_EPILOGUE,
    MEETING_FIGURES,
    MEETING_FADE,
    MEETING_PHASES,
} meeting_phase;

enum { CARD_TICKS = 18, DEAL_TICKS = 4 * CARD_TICKS, FADE_TICKS = 60, MOST_PHASE_TICKS = 255 };

typedef enum move {
    MOVE_DRAW,
    MOVE_STAND,
    FIRST_FAVOUR,
    MOVES = FIRST_FAVOUR + REGULAR_COUNT
} move;
typedef enum answer { ANSWER_RETURN, ANSWER_KEEP, ANSWERS } answer;

typedef struct meeting {
    uint8_t phase;
    uint8_t phase_ticks;
    uint8_t speech;
    uint8_t sentence; /* or page of the epilogue */
    uint8_t focus;
    uint8_t ending;
    bool friends[REGULAR_COUNT];
    last_game game;
} meeting;

typedef struct meeting_effects {
    uint16_t clock;
    uint8_t arrived; /* ticks since he began to appear */
    uint8_t shown[SIDES],
        sliding[SIDES]; /* cards in each hand, and ticks until its last one lies still */
} meeting_effects;

enum { CUE_VOICE = FIRST_SCENE_CUE, CUE_CARD, MEETING_CUES_END };

extern const rect move_buttons[MOVES], answer_buttons[ANSWERS];
extern const char *const meeting_art[];

bool meeting_allows(const meeting *now, move which);

void meeting_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic);
void meeting_draw(canvas *screen, const void *state, const void *effects, const view *seen);
