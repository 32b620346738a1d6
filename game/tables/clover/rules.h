/* Clover slots: fifteen cells, each drawn by weight on its own, and the shapes that pay. */
#pragma once

#include <reprise/random.h>

enum { CLOVER_COLUMNS = 5, CLOVER_ROWS = 3, CLOVER_CELLS = CLOVER_COLUMNS * CLOVER_ROWS };
enum { CLOVER_WEIGHT = 100, CLOVER_PLACINGS = 39 };

typedef enum clover_symbol {
    ACORN,
    TOADSTOOL,
    ALE,
    PIPE,
    HARP,
    HAT,
    CLOVER,
    CLOVER_SYMBOLS,
} clover_symbol;

/* In the order that they are traced, so that the best comes last. */
typedef enum clover_shape {
    ROW_OF_THREE,
    COLUMN,
    DIAGONAL,
    ROW_OF_FOUR,
    CROSS,
    CHEVRON,
    ROW_OF_FIVE,
    HORSESHOE,
    FAIRY_RING,
    FULL_FIELD,
    CLOVER_SHAPES,
} clover_shape;

/* A shape at one place. Its path is the way that a pen goes over it, by these letters:
 *
 *     a b c d e
 *     f g h i j
 *     k l m n o
 */
typedef struct clover_placing {
    clover_shape shape;
    const char *path;
} clover_placing;

typedef struct clover_win {
    const clover_placing *placing;
    clover_symbol symbol;
    int32_t stakes; /* the symbol's value times the shape's */
} clover_win;

typedef struct clover_wins {
    clover_win items[CLOVER_PLACINGS];
    int32_t count;
    int32_t stakes; /* of them all */
} clover_wins;

extern const uint8_t clover_weights[CLOVER_SYMBOLS]; /* out of CLOVER_WEIGHT */
extern const int32_t clover_symbol_values[CLOVER_SYMBOLS];
extern const int32_t clover_shape_values[CLOVER_SHAPES];
extern const clover_placing clover_placings[CLOVER_PLACINGS];

static inline int32_t clover_cell(char letter) {
    return letter - 'a';
}

/* One bit a cell. */
uint32_t clover_cells_of(const clover_placing *placing);

/* `grid` has a symbol a cell, row by row. */
void clover_roll(uint8_t *grid, rp_random *random);
clover_wins clover_wins_in(const uint8_t *grid);
