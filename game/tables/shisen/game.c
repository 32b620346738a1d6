#include "shisen/game.h"

enum { USUAL_SIZE = 2 };

const point shisen_sizes[SIZE_COUNT] = {{14, 6}, {16, 9}, {18, 8}, {24, 12}, {26, 14}, {30, 16}};

static const char *const size_names[SIZE_COUNT + 1] = {"board_14x6",  "board_16x9",  "board_18x8",
                                                       "board_24x12", "board_26x14", "board_30x16"};

static const rp_field options_fields[] = {
    RP_FIELD(shisen_options, size, .names = size_names, .initial = USUAL_SIZE),
    RP_FIELD(shisen_options, rules, .type = &shisen_rules_type),
    RP_FIELD(shisen_options, solvable, .initial = true),
};
static const rp_type options_type = RP_TYPE(shisen_options, options_fields);

static const char *game_check(const void *value) {
    const shisen_game *game = value;
    shisen_board board;
    if (game->face_count != 0 && game->face_count != cells_of(game->options)) {
        return "the deal does not fill the board";
    }
    if (game->played > game->move_count) {
        return "more moves were played than are listed";
    }
    return shisen_replay(game, game->move_count, &board) ? NULL : "a listed move is not legal";
}

static const rp_field game_fields[] = {
    RP_FIELD(shisen_game, options, .type = &options_type),
    RP_LIST(shisen_game, faces, face_count, .min = CIRCLES, .max = LAST_FACE, .initial = CIRCLES),
    RP_LIST(shisen_game, moves, move_count, .type = &shisen_move_type),
    RP_FIELD(shisen_game, played, .max = MOST_MOVES),
    RP_FIELD(shisen_game, ticks, .max = LONGEST_GAME),
    RP_FIELD(shisen_game, helped),
    RP_FIELD(shisen_game, counted),
};
static const rp_type game_type = RP_TYPE(shisen_game, game_fields, .check = game_check);

static const rp_field saved_fields[] = {
    RP_FIELD(shisen_saved, options, .type = &options_type),
    RP_FIELD(shisen_saved, game, .type = &game_type),
    RP_ARRAY(shisen_saved, best_ticks, .max = LONGEST_GAME),
};
const rp_type shisen_saved_type = RP_TYPE(shisen_saved, saved_fields);

bool shisen_replay(const shisen_game *game, int32_t moves, shisen_board *board) {
    const point size = game->face_count > 0 ? shisen_sizes[game->options.size] : (point){0, 0};
    shisen_lay_out(board, game->options.rules, size, game->faces);
    for (int32_t i = 0; i < moves; i++) {
        if (!shisen_make_move(board, game->moves[i])) {
            return false;
        }
    }
    return true;
}

bool shisen_play(shisen_game *game, shisen_board *board, shisen_move move) {
    if (!shisen_make_move(board, move)) {
        return false;
    }
    game->moves[game->played++] = move;
    game->move_count = game->played;
    return true;
}

bool shisen_undo(shisen_game *game, shisen_board *board, int32_t moves) {
    if (moves < 1 || moves > game->played) {
        return false;
    }
    game->played = (uint8_t)(game->played - moves);
    game->helped = true;
    return shisen_replay(game, game->played, board);
}

bool shisen_redo(shisen_game *game, shisen_board *board) {
    return game->played < game->move_count && shisen_make_move(board, game->moves[game->played++]);
}
