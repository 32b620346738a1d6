/* The Shisen-Sho table's state. A move takes effect at once, and only the picture lags behind. */
#pragma once

#include "scene/scene.h"
#include "shisen/deal.h"

enum { DEAL_TICKS = 48, PAIRS_A_TICK = MOST_MOVES / DEAL_TICKS };

typedef enum shisen_phase {
    SHISEN_MENU,
    SHISEN_DEAL,
    SHISEN_PLAY,
    SHISEN_CHOOSE, /* between two slides */
    SHISEN_STUCK,
    SHISEN_CLEARED,
} shisen_phase;

typedef enum shisen_item {
    ITEM_SIZE,
    ITEM_GRAVITY,
    ITEM_CHINESE,
    ITEM_SLIDING,
    ITEM_SOLVABLE,
    ITEM_DEAL,
    ITEM_CONTINUE,
    ITEM_RESTART,
    ITEM_COUNT,
} shisen_item;

/* What came of the last pick. */
typedef enum shisen_remark { REMARK_NONE, REMARK_BLOCKED, REMARK_HINT } shisen_remark;

typedef enum shisen_cue {
    CUE_SHUFFLE = FIRST_SCENE_CUE,
    CUE_REVEAL,
    CUE_PICK,
    CUE_DROP,
    CUE_BLOCKED,
    CUE_MATCH,
    CUE_BONUS_MATCH,
    CUE_SLIDE_MATCH,
    CUE_FALL,
    CUE_UNDO,
    CUE_HINT,
    CUE_STUCK,
    CUE_CLEARED,
} shisen_cue;

typedef struct shisen {
    uint8_t phase;
    uint8_t focus; /* in the menu */
    bool warned;   /* that a new deal would end the game in progress */
    shisen_saved saved;
    shisen_board board; /* as the saved game now stands */
    uint8_t deal_ticks;
    shisen_dealer dealer; /* empty except during a deal */
    uint16_t cursor;
    int16_t picked; /* or NO_CELL */
    uint8_t remark;
    shisen_move offered; /* the hint, or of two slides the one in focus */
    bool new_best;
} shisen;

static inline bool item_enabled(const shisen *table, int32_t item) {
    const shisen_game *game = &table->saved.game;
    return item == ITEM_CONTINUE ? tiles_to_go(game) > 0 : item != ITEM_RESTART || game->played > 0;
}

void shisen_open_menu(shisen *table);
void shisen_menu_tick(shisen *table, stage *on);

/* Goes to the board of the saved game. */
void shisen_resume(shisen *table, stage *on);
void shisen_play_tick(shisen *table, stage *on);

extern const phrase shisen_help[4];
