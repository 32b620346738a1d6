/* Playing the board: picking tiles, choosing a slide, hints, undo and the clock. */
#include "shisen/layout.h"
#include "shisen/scene.h"
#include "ui/widgets.h"

static void let_go(shisen *table) {
    table->phase = SHISEN_PLAY;
    table->picked = NO_CELL;
    table->remark = REMARK_NONE;
}

static void count_win(shisen *table, stage *on) {
    shisen_game *game = &table->saved.game;
    uint32_t *best = &table->saved.best_ticks[best_slot(game->options)];
    table->new_best = !game->counted && !game->helped && (*best == 0 || game->ticks < *best);
    if (table->new_best) {
        *best = game->ticks;
    }
    if (!game->counted) {
        stage_report(on, FEAT_WON | (game->helped ? 0 : FEAT_SPECIAL));
    }
    game->counted = true;
}

/* Follows every change of the board. */
static void take_stock(shisen *table, stage *on) {
    shisen_move any;
    let_go(table);
    if (tiles_to_go(&table->saved.game) == 0) {
        table->phase = SHISEN_CLEARED;
        count_win(table, on);
        stage_cue(on, CUE_CLEARED);
    } else if (!shisen_find_any(&table->board, 0, &any)) {
        table->phase = SHISEN_STUCK;
        stage_cue(on, CUE_STUCK);
    }
}

void shisen_resume(shisen *table, stage *on) {
    table->cursor = 0;
    stage_cue(on, CUE_REVEAL);
    take_stock(table, on);
}

static void announce(const shisen_board *board, shisen_move move, stage *on) {
    const shisen_cue plain = is_bonus(board->cells[move.first].face) ? CUE_BONUS_MATCH : CUE_MATCH;
    const point first = place_of(board, move.first);
    const point second = place_of(board, move.second);
    stage_cue(on, move.slide != SLIDE_NONE ? CUE_SLIDE_MATCH : plain);
    if (board->rules.gravity &&
        (has_tile(board, (point){first.x, least(first.y, second.y) - 1}) ||
         has_tile(board, (point){second.x, least(first.y, second.y) - 1}))) {
        stage_cue(on, CUE_FALL);
    }
}

static void take(shisen *table, stage *on, shisen_move move) {
    announce(&table->board, move, on);
    shisen_play(&table->saved.game, &table->board, move);
    take_stock(table, on);
}

static void drop(shisen *table, stage *on) {
    if (table->picked != NO_CELL) {
        let_go(table);
        stage_cue(on, CUE_DROP);
    }
}

static void pick(shisen *table, stage *on, int32_t cell) {
    const shisen_board *board = &table->board;
    if (cell == table->picked && table->remark == REMARK_HINT) {
        stage_cue(on, CUE_PICK); /* the hint picked it, but the player may not know that */
        return;
    }
    if (cell == NO_CELL || cell == table->picked || board->cells[cell].face == NO_TILE) {
        drop(table, on);
        return;
    }
    shisen_route routes[MOST_ROUTES];
    const int32_t found = shisen_find_routes(board, table->picked, cell, routes);
    if (found == MOST_ROUTES) {
        table->phase = SHISEN_CHOOSE;
        table->remark = REMARK_NONE;
        table->offered = routes[0].move;
        stage_cue(on, CUE_PICK);
    } else if (found > 0) {
        take(table, on, routes[0].move);
    } else {
        /* The new tile is picked even then, as the pair may slide the other way round. */
        const bool blocked =
            table->picked != NO_CELL && faces_match(board->cells[table->picked].face,
                                                    board->cells[cell].face, board->rules.chinese);
        table->remark = blocked ? REMARK_BLOCKED : REMARK_NONE;
        table->picked = (int16_t)cell;
        stage_cue(on, blocked ? CUE_BLOCKED : CUE_PICK);
    }
}

/* The slide whose route runs over the cell, leaving out the ends, which both share. */
static shisen_slide slide_over(const shisen *table, int32_t cell) {
    const shisen_board *board = &table->board;
    if (cell == NO_CELL || cell == table->offered.first || cell == table->offered.second) {
        return SLIDE_NONE;
    }
    const point a = place_of(board, table->offered.first);
    const point b = place_of(board, table->offered.second);
    const point at = place_of(board, cell);
    if (steps_apart(a, at) + steps_apart(at, b) != steps_apart(a, b)) {
        return SLIDE_NONE;
    }
    if (at.y == a.y || at.x == b.x) {
        return SLIDE_ALONG_ROW;
    }
    return at.x == a.x || at.y == b.y ? SLIDE_ALONG_COLUMN : SLIDE_NONE;
}

static void focus_slide(shisen *table, stage *on, shisen_slide slide) {
    if (slide != SLIDE_NONE && slide != table->offered.slide) {
        table->offered.slide = (uint8_t)slide;
        stage_cue(on, CUE_MOVE);
    }
}

static void point_at(shisen *table, stage *on, int32_t cell) {
    if (table->phase == SHISEN_CHOOSE) {
        focus_slide(table, on, slide_over(table, cell));
    } else if (cell != NO_CELL) {
        table->cursor = (uint16_t)cell;
    }
}

static void press_on(shisen *table, stage *on, int32_t cell) {
    if (table->phase == SHISEN_PLAY) {
        pick(table, on, cell);
    } else if (cell == table->offered.second || slide_over(table, cell) != SLIDE_NONE) {
        take(table, on, table->offered);
    } else {
        drop(table, on);
    }
}

static void follow_arrows(shisen *table, stage *on) {
    const shisen_board *board = &table->board;
    if (on->arrows.x == 0 && on->arrows.y == 0) {
        return;
    }
    if (table->phase == SHISEN_CHOOSE) {
        focus_slide(table, on, on->arrows.x != 0 ? SLIDE_ALONG_ROW : SLIDE_ALONG_COLUMN);
        return;
    }
    const point to = stepped(place_of(board, table->cursor), on->arrows, 1);
    table->cursor =
        (uint16_t)cell_at(board, (point){wrap(to.x, board->columns), wrap(to.y, board->rows)});
    stage_cue(on, CUE_MOVE);
}

/* In order, since a quick hand can click twice within a tick, but no further than one move. */
static void follow_events(shisen *table, stage *on) {
    const uint8_t played = table->saved.game.played;
    for (uint32_t i = 0; i < on->input->event_count && table->saved.game.played == played; i++) {
        const rp_event *event = &on->input->events[i];
        const uint32_t pressed = event->kind == RP_EVENT_PRESS ? event->index : CONTROL_COUNT;
        const int32_t under = shisen_cell_under(&table->board, (point){event->x, event->y});
        if (event->kind == RP_EVENT_POINT || pressed == CONTROL_POINTER) {
            point_at(table, on, under);
        }
        if (pressed == CONTROL_POINTER) {
            press_on(table, on, under);
        } else if (pressed == CONTROL_CONFIRM || pressed == CONTROL_ACTION) {
            press_on(table, on,
                     table->phase == SHISEN_CHOOSE ? table->offered.second : table->cursor);
        } else if (pressed == CONTROL_CANCEL || pressed == CONTROL_REMOVE) {
            drop(table, on);
        }
    }
}

/* Picks the first tile and puts the cursor on the second. Asking again gives the next move. */
static void hint(shisen *table, stage *on) {
    const int32_t start = table->remark == REMARK_HINT ? table->offered.first + 1 : 0;
    if (!shisen_find_any(&table->board, start, &table->offered)) {
        stage_cue(on, CUE_REFUSE);
        return;
    }
    table->saved.game.helped = true;
    table->phase = SHISEN_PLAY;
    table->remark = REMARK_HINT;
    table->picked = (int16_t)table->offered.first;
    table->cursor = table->offered.second;
    stage_cue(on, CUE_HINT);
}

static void undo(shisen *table, stage *on) {
    if (!shisen_undo(&table->saved.game, &table->board, 1)) {
        stage_cue(on, CUE_REFUSE);
        return;
    }
    stage_cue(on, CUE_UNDO);
    take_stock(table, on);
}

static void redo(shisen *table, stage *on) {
    shisen_game *game = &table->saved.game;
    if (game->played == game->move_count) {
        stage_cue(on, CUE_REFUSE);
        return;
    }
    announce(&table->board, game->moves[game->played], on);
    shisen_redo(game, &table->board);
    take_stock(table, on);
}

static bool asked_for(const stage *on, shisen_tool tool, control shortcut) {
    return clicked(on->input, tool_button(tool)) || rp_pressed(on->input, shortcut);
}

void shisen_play_tick(shisen *table, stage *on) {
    shisen_game *game = &table->saved.game;
    const bool over = table->phase == SHISEN_STUCK || table->phase == SHISEN_CLEARED;
    if (!over && !game->counted && game->ticks < LONGEST_GAME) {
        game->ticks++;
    }
    if (asked_for(on, TOOL_MENU, CONTROL_MAP) || (over && accepted(on->input))) {
        stage_cue(on, CUE_PRESS);
        shisen_open_menu(table);
    } else if (asked_for(on, TOOL_UNDO, CONTROL_UNDO)) {
        undo(table, on);
    } else if (asked_for(on, TOOL_REDO, CONTROL_REDO)) {
        redo(table, on);
    } else if (asked_for(on, TOOL_HINT, CONTROL_HINT)) {
        hint(table, on);
    } else if (!over) {
        follow_arrows(table, on);
        follow_events(table, on);
    }
}
