#include "shisen/board.h"

static const char *const slide_names[] = {"none", "along_row", "along_column", NULL};

static const rp_field rules_fields[] = {
    RP_FIELD(shisen_rules, gravity),
    RP_FIELD(shisen_rules, chinese),
    RP_FIELD(shisen_rules, sliding),
};
const rp_type shisen_rules_type = RP_TYPE(shisen_rules, rules_fields);

static const rp_field tile_fields[] = {
    RP_FIELD(shisen_tile, home, .max = MOST_CELLS - 1),
    RP_FIELD(shisen_tile, face, .max = LAST_FACE),
};
static const rp_type tile_type = RP_TYPE(shisen_tile, tile_fields);

static const char *board_check(const void *value) {
    const shisen_board *board = value;
    return board->cell_count == board->columns * board->rows ? NULL
                                                             : "the cells do not fill the board";
}

static const rp_field board_fields[] = {
    RP_FIELD(shisen_board, rules, .type = &shisen_rules_type),
    RP_FIELD(shisen_board, columns, .max = MOST_COLUMNS),
    RP_FIELD(shisen_board, rows, .max = MOST_ROWS),
    RP_LIST(shisen_board, cells, cell_count, .type = &tile_type),
};
const rp_type shisen_board_type = RP_TYPE(shisen_board, board_fields, .check = board_check);

static const rp_field move_fields[] = {
    RP_FIELD(shisen_move, first, .max = MOST_CELLS - 1),
    RP_FIELD(shisen_move, second, .max = MOST_CELLS - 1),
    RP_FIELD(shisen_move, slide, .names = slide_names),
};
const rp_type shisen_move_type = RP_TYPE(shisen_move, move_fields);

static const shisen_tile gap = {0, NO_TILE};

void shisen_lay_out(shisen_board *board, shisen_rules rules, point size, const uint8_t *faces) {
    board->rules = rules;
    board->columns = (uint8_t)size.x;
    board->rows = (uint8_t)size.y;
    board->cell_count = (uint16_t)(size.x * size.y);
    for (uint16_t cell = 0; cell < board->cell_count; cell++) {
        board->cells[cell] = (shisen_tile){cell, faces[cell]};
    }
}

int32_t shisen_tiles_left(const shisen_board *board) {
    int32_t count = 0;
    for (int32_t cell = 0; cell < board->cell_count; cell++) {
        count += board->cells[cell].face != NO_TILE;
    }
    return count;
}

bool shisen_boards_equal(const shisen_board *a, const shisen_board *b) {
    bool equal = a->columns == b->columns && a->rows == b->rows &&
                 a->rules.gravity == b->rules.gravity && a->rules.chinese == b->rules.chinese &&
                 a->rules.sliding == b->rules.sliding;
    for (int32_t cell = 0; equal && cell < a->cell_count; cell++) {
        equal = a->cells[cell].face == b->cells[cell].face &&
                a->cells[cell].home == b->cells[cell].home;
    }
    return equal;
}

point shisen_landing(const shisen_board *board, shisen_move move) {
    const point first = place_of(board, move.first);
    const point second = place_of(board, move.second);
    return (point){move.slide == SLIDE_ALONG_ROW ? second.x : first.x,
                   move.slide == SLIDE_ALONG_COLUMN ? second.y : first.y};
}

int32_t shisen_run_length(const shisen_board *board, shisen_move move) {
    const point start = place_of(board, move.first);
    const point step = heading(start, shisen_landing(board, move));
    int32_t length = 0;
    while ((step.x != 0 || step.y != 0) && has_tile(board, stepped(start, step, length))) {
        length++;
    }
    return length;
}

static void carry(shisen_board *board, int32_t from, int32_t to) {
    const shisen_tile carried = board->cells[from];
    board->cells[from] = gap;
    board->cells[to] = carried;
}

void shisen_push(shisen_board *board, shisen_move move) {
    const point start = place_of(board, move.first);
    const point landing = shisen_landing(board, move);
    const point step = heading(start, landing);
    for (int32_t i = shisen_run_length(board, move) - 1; i >= 0; i--) {
        carry(board, cell_at(board, stepped(start, step, i)),
              cell_at(board, stepped(landing, step, i)));
    }
}

void shisen_take_pair(shisen_board *board, shisen_move move) {
    board->cells[cell_at(board, shisen_landing(board, move))] = gap;
    board->cells[move.second] = gap;
}

void shisen_let_fall(shisen_board *board) {
    for (int32_t x = 0; board->rules.gravity && x < board->columns; x++) {
        int32_t lowest_free = cell_at(board, (point){x, board->rows - 1});
        for (int32_t cell = lowest_free; cell >= 0; cell -= board->columns) {
            if (board->cells[cell].face != NO_TILE) {
                carry(board, cell, lowest_free);
                lowest_free -= board->columns;
            }
        }
    }
}
