#include "shisen/effects.h"

#include "shisen/layout.h"

enum {
    LONGEST_MOVE = SLIDE_TICKS + GLOW_TICKS + FALL_TICKS,
    UNDO_SPEED = 2,
    MOTES_A_TILE = 9,
    MOTE_REACH = 1500 * MOTE_SCALE,
    FASTEST_FALL = 26,
    PETAL_LIFE = 190,
    PETAL_PERIOD = 2,
};

static const char *const mote_names[] = {"spark", "petal", NULL};

static const rp_field mote_fields[] = {
    RP_FIELD(shisen_mote, x, .min = -MOTE_REACH, .max = MOTE_REACH),
    RP_FIELD(shisen_mote, y, .min = -MOTE_REACH, .max = MOTE_REACH),
    RP_FIELD(shisen_mote, speed_x),
    RP_FIELD(shisen_mote, speed_y),
    RP_FIELD(shisen_mote, kind, .names = mote_names),
    RP_FIELD(shisen_mote, life),
};
static const rp_type mote_type = RP_TYPE(shisen_mote, mote_fields);

static const char *effects_check(const void *value) {
    const shisen_effects *shown = value;
    shisen_route route;
    return shown->before.cell_count == 0 || shisen_trace(&shown->before, shown->move, &route)
               ? NULL
               : "the move on show is not legal";
}

static const rp_field effects_fields[] = {
    RP_FIELD(shisen_effects, clock),
    RP_FIELD(shisen_effects, reveal, .max = REVEAL_TICKS),
    RP_FIELD(shisen_effects, shake, .max = SHAKE_TICKS),
    RP_FIELD(shisen_effects, over_ticks, .max = BANNER_DELAY),
    RP_FIELD(shisen_effects, before, .type = &shisen_board_type),
    RP_FIELD(shisen_effects, move, .type = &shisen_move_type),
    RP_FIELD(shisen_effects, move_ticks, .max = LONGEST_MOVE),
    RP_FIELD(shisen_effects, backwards),
    RP_LIST(shisen_effects, motes, mote_count, .type = &mote_type),
};
const rp_type shisen_effects_type = RP_TYPE(shisen_effects, effects_fields, .check = effects_check);

static void add_mote(shisen_effects *shown, mote_kind kind, point at, int32_t life,
                     rp_cosmetic *cosmetic) {
    const int32_t speed_x = rp_cosmetic_between(cosmetic, -22, 22);
    const int32_t speed_y = rp_cosmetic_between(cosmetic, -28, 10);
    if (shown->mote_count < MOST_MOTES) {
        shown->motes[shown->mote_count++] = (shisen_mote){(int16_t)(at.x * MOTE_SCALE),
                                                          (int16_t)(at.y * MOTE_SCALE),
                                                          (int8_t)speed_x,
                                                          (int8_t)speed_y,
                                                          (uint8_t)kind,
                                                          (uint8_t)life};
    }
}

static void drift_motes(shisen_effects *shown) {
    uint8_t kept = 0;
    for (int32_t i = 0; i < shown->mote_count; i++) {
        shisen_mote mote = shown->motes[i];
        mote.x = (int16_t)clamp(mote.x + mote.speed_x, -MOTE_REACH, MOTE_REACH);
        mote.y = (int16_t)clamp(mote.y + mote.speed_y, -MOTE_REACH, MOTE_REACH);
        mote.speed_y = (int8_t)least(mote.speed_y + 1, FASTEST_FALL);
        if (mote.life-- > 0) {
            shown->motes[kept++] = mote;
        }
    }
    shown->mote_count = kept;
}

static void burst(shisen_effects *shown, rp_cosmetic *cosmetic) {
    const shisen_board *board = &shown->before;
    const shisen_grid grid = grid_of(board);
    const point places[] = {shisen_landing(board, shown->move),
                            place_of(board, shown->move.second)};
    const mote_kind kind = is_bonus(board->cells[shown->move.first].face) ? MOTE_PETAL : MOTE_SPARK;
    for (size_t i = 0; i < MOTES_A_TILE * COUNT(places); i++) {
        const int32_t life = rp_cosmetic_between(cosmetic, 14, kind == MOTE_PETAL ? 60 : 28);
        add_mote(shown, kind, rect_centre(cell_area(&grid, places[i % COUNT(places)])), life,
                 cosmetic);
    }
}

static int32_t length_of_move(const shisen_effects *shown) {
    return slide_ticks_of(shown->move) + GLOW_TICKS +
           (shown->before.rules.gravity ? FALL_TICKS : 0);
}

static void end_move(shisen_effects *shown) {
    shown->before.columns = shown->before.rows = 0;
    shown->before.cell_count = 0;
}

static void begin_move(shisen_effects *shown, const shisen_game *game, bool backwards) {
    const int32_t index = backwards ? game->played : game->played - 1;
    shisen_replay(game, index, &shown->before);
    shown->move = game->moves[index];
    shown->backwards = backwards;
    shown->move_ticks = (uint8_t)(backwards ? length_of_move(shown) : 0);
    shown->reveal = 0;
}

static void advance_move(shisen_effects *shown, rp_cosmetic *cosmetic) {
    const int32_t ticks = shown->move_ticks + (shown->backwards ? -UNDO_SPEED : 1);
    if (ticks < 0 || ticks >= length_of_move(shown)) {
        end_move(shown);
        return;
    }
    shown->move_ticks = (uint8_t)ticks;
    if (!shown->backwards && ticks == slide_ticks_of(shown->move) + GLOW_TICKS - FADE_TICKS) {
        burst(shown, cosmetic);
    }
}

static void hear(shisen_effects *shown, const shisen *table, uint32_t cue) {
    if (cue == CUE_MATCH || cue == CUE_BONUS_MATCH || cue == CUE_SLIDE_MATCH || cue == CUE_UNDO) {
        begin_move(shown, &table->saved.game, cue == CUE_UNDO);
    } else if (cue == CUE_REVEAL) {
        shown->reveal = REVEAL_TICKS;
    } else if (cue == CUE_BLOCKED) {
        shown->shake = SHAKE_TICKS;
    }
}

void shisen_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    shisen_effects *shown = effects;
    const shisen *table = state;
    const bool over = table->phase == SHISEN_STUCK || table->phase == SHISEN_CLEARED;
    shown->clock++;
    count_down(&shown->reveal);
    count_down(&shown->shake);
    shown->over_ticks = (uint8_t)(over ? least(shown->over_ticks + 1, BANNER_DELAY) : 0);
    drift_motes(shown);
    if (table->phase < SHISEN_PLAY) {
        end_move(shown);
        shown->mote_count = 0;
    } else if (table->phase == SHISEN_CHOOSE) {
        end_move(shown); /* the choice is drawn on the board as it now stands */
    } else if (shown->before.cell_count > 0) {
        advance_move(shown, cosmetic);
    }
    for (uint32_t i = 0; i < cues->count; i++) {
        hear(shown, table, cues->items[i].kind);
    }
    if (table->phase == SHISEN_CLEARED && shown->clock % PETAL_PERIOD == 0) {
        const int32_t x = rp_cosmetic_between(cosmetic, 0, SCREEN_WIDTH);
        add_mote(shown, MOTE_PETAL, (point){x, BAR_HEIGHT}, PETAL_LIFE, cosmetic);
    }
}
