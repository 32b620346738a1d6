#include "clover/rules.h"

const uint8_t clover_weights[CLOVER_SYMBOLS] = {
    [ACORN] = 22, [TOADSTOOL] = 20, [ALE] = 16, [PIPE] = 14, [HARP] = 12, [HAT] = 9, [CLOVER] = 7,
};

const int32_t clover_symbol_values[CLOVER_SYMBOLS] = {
    [ACORN] = 1, [TOADSTOOL] = 1, [ALE] = 2, [PIPE] = 2, [HARP] = 3, [HAT] = 5, [CLOVER] = 7,
};

const int32_t clover_shape_values[CLOVER_SHAPES] = {
    [ROW_OF_THREE] = 1, [COLUMN] = 1,      [DIAGONAL] = 1,   [ROW_OF_FOUR] = 3,  [CROSS] = 4,
    [CHEVRON] = 5,      [ROW_OF_FIVE] = 7, [HORSESHOE] = 20, [FAIRY_RING] = 100, [FULL_FIELD] = 500,
};

// clang-format off
const clover_placing clover_placings[CLOVER_PLACINGS] = {
    {ROW_OF_THREE, "abc"}, {ROW_OF_THREE, "bcd"}, {ROW_OF_THREE, "cde"},
    {ROW_OF_THREE, "fgh"}, {ROW_OF_THREE, "ghi"}, {ROW_OF_THREE, "hij"},
    {ROW_OF_THREE, "klm"}, {ROW_OF_THREE, "lmn"}, {ROW_OF_THREE, "mno"},
    {COLUMN, "afk"}, {COLUMN, "bgl"}, {COLUMN, "chm"}, {COLUMN, "din"}, {COLUMN, "ejo"},
    {DIAGONAL, "agm"}, {DIAGONAL, "bhn"}, {DIAGONAL, "cio"},
    {DIAGONAL, "kgc"}, {DIAGONAL, "lhd"}, {DIAGONAL, "mie"},
    {ROW_OF_FOUR, "abcd"}, {ROW_OF_FOUR, "bcde"},
    {ROW_OF_FOUR, "fghi"}, {ROW_OF_FOUR, "ghij"},
    {ROW_OF_FOUR, "klmn"}, {ROW_OF_FOUR, "lmno"},
    {CROSS, "fghgbgl"}, {CROSS, "ghihchm"}, {CROSS, "hijidin"},
    {CHEVRON, "agmie"}, {CHEVRON, "kgcio"},
    {ROW_OF_FIVE, "abcde"}, {ROW_OF_FIVE, "fghij"}, {ROW_OF_FIVE, "klmno"},
    {HORSESHOE, "afklmhc"}, {HORSESHOE, "bglmnid"}, {HORSESHOE, "chmnoje"},
    {FAIRY_RING, "abcdejonmlkfa"},
    {FULL_FIELD, "abcdejihgfklmno"},
};
// clang-format on

uint32_t clover_cells_of(const clover_placing *placing) {
    uint32_t cells = 0;
    for (const char *letter = placing->path; *letter != '\0'; letter++) {
        cells |= 1U << clover_cell(*letter);
    }
    return cells;
}

void clover_roll(uint8_t *grid, rp_random *random) {
    for (size_t cell = 0; cell < CLOVER_CELLS; cell++) {
        uint32_t lot = rp_random_below(random, CLOVER_WEIGHT);
        uint8_t symbol = 0;
        for (; symbol < CLOVER_SYMBOLS - 1 && lot >= clover_weights[symbol]; symbol++) {
            lot -= clover_weights[symbol];
        }
        grid[cell] = symbol;
    }
}

static bool is_filled(const uint8_t *grid, const clover_placing *placing) {
    const char *letter = placing->path;
    while (*letter != '\0' && grid[clover_cell(*letter)] == grid[clover_cell(placing->path[0])]) {
        letter++;
    }
    return *letter == '\0';
}

/* A run pays once, at its whole length. No other shape hides another. */
static bool is_part_of_longer_run(const uint8_t *grid, const clover_placing *placing) {
    if (placing->shape != ROW_OF_THREE && placing->shape != ROW_OF_FOUR) {
        return false;
    }
    const int32_t first = clover_cell(placing->path[0]);
    const int32_t beyond = first + (placing->shape == ROW_OF_THREE ? 3 : 4);
    return (first % CLOVER_COLUMNS != 0 && grid[first - 1] == grid[first]) ||
           (beyond % CLOVER_COLUMNS != 0 && grid[beyond] == grid[first]);
}

clover_wins clover_wins_in(const uint8_t *grid) {
    clover_wins found = {0};
    for (size_t i = 0; i < CLOVER_PLACINGS; i++) {
        const clover_placing *placing = &clover_placings[i];
        if (is_filled(grid, placing) && !is_part_of_longer_run(grid, placing)) {
            const clover_symbol symbol = grid[clover_cell(placing->path[0])];
            const int32_t stakes =
                clover_symbol_values[symbol] * clover_shape_values[placing->shape];
            found.items[found.count++] = (clover_win){placing, symbol, stakes};
            found.stakes += stakes;
        }
    }
    return found;
}
