/* The menu: options for the next deal, and the ways back into the last one. */
#include "shisen/layout.h"
#include "shisen/scene.h"
#include "ui/widgets.h"

void shisen_open_menu(shisen *table) {
    const bool stuck = table->phase == SHISEN_STUCK;
    table->phase = SHISEN_MENU;
    table->picked = NO_CELL;
    table->warned = stuck;
    table->focus = item_enabled(table, ITEM_CONTINUE) && !stuck ? ITEM_CONTINUE : ITEM_DEAL;
}

/* One stray click must not cost an hour's game. */
static void deal(shisen *table, stage *on) {
    const shisen_game *game = &table->saved.game;
    if (game->played > 0 && tiles_to_go(game) > 0 && !table->warned) {
        table->warned = true;
        return;
    }
    shisen_begin_deal(&table->dealer, table->saved.options, on->random);
    table->phase = SHISEN_DEAL;
    table->deal_ticks = 0;
    stage_cue(on, CUE_SHUFFLE);
}

static void choose(shisen *table, stage *on, int32_t item) {
    shisen_options *options = &table->saved.options;
    if (!item_enabled(table, item)) {
        return;
    }
    table->focus = (uint8_t)item;
    stage_cue(on, CUE_PRESS);
    switch (item) {
    case ITEM_SIZE:
        options->size = (uint8_t)((options->size + 1) % SIZE_COUNT);
        break;
    case ITEM_GRAVITY:
        options->rules.gravity = !options->rules.gravity;
        break;
    case ITEM_CHINESE:
        options->rules.chinese = !options->rules.chinese;
        break;
    case ITEM_SLIDING:
        options->rules.sliding = !options->rules.sliding;
        break;
    case ITEM_SOLVABLE:
        options->solvable = !options->solvable;
        break;
    case ITEM_DEAL:
        deal(table, on);
        break;
    case ITEM_RESTART:
        shisen_undo(&table->saved.game, &table->board, table->saved.game.played);
        shisen_resume(table, on);
        break;
    default:
        shisen_resume(table, on);
    }
}

static void follow_arrows(shisen *table, stage *on) {
    const point arrows = on->arrows;
    uint8_t *size = &table->saved.options.size;
    if (arrows.y != 0 || (arrows.x != 0 && table->focus >= ITEM_DEAL)) {
        const int32_t step = arrows.y != 0 ? arrows.y : arrows.x;
        do {
            table->focus = (uint8_t)wrap(table->focus + step, ITEM_COUNT);
        } while (!item_enabled(table, table->focus));
        stage_cue(on, CUE_MOVE);
    } else if (arrows.x != 0 && table->focus == ITEM_SIZE) {
        *size = (uint8_t)wrap(*size + arrows.x, SIZE_COUNT);
        stage_cue(on, CUE_MOVE);
    } else if (arrows.x != 0 &&
               rp_pressed(on->input, arrows.x < 0 ? CONTROL_LEFT : CONTROL_RIGHT)) {
        choose(table, on, table->focus); /* a switch, which a held arrow must not rattle */
    }
}

void shisen_menu_tick(shisen *table, stage *on) {
    follow_arrows(table, on);
    point pointer;
    const bool moved = pointed(on->input, &pointer);
    int32_t chosen = rp_pressed(on->input, CONTROL_MAP) ? ITEM_CONTINUE : NO_CHOICE;
    for (int32_t item = 0; item < ITEM_COUNT; item++) {
        if (moved && item_enabled(table, item) && rect_holds(item_area(item), pointer)) {
            table->focus = (uint8_t)item;
        }
        chosen = item != ITEM_SIZE && clicked(on->input, item_area(item)) ? item : chosen;
    }
    for (int32_t size = 0; size < SIZE_COUNT; size++) {
        if (button_pressed(on, size_card(size), CONTROL_POINTER)) {
            table->saved.options.size = (uint8_t)size;
        }
    }
    if (chosen != NO_CHOICE || accepted(on->input)) {
        choose(table, on, chosen != NO_CHOICE ? chosen : table->focus);
    }
}
