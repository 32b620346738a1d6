#include "clover/picture.h"

#include "casino/chips.h"
#include "casino/figures.h"
#include "casino/shower.h"
#include "clover/grid.h"

enum { MOOD_TICKS = 110, JIG_TICKS = 12, FIREFLIES = 9 };
enum { SYMBOL_ROW = 21, SHAPE_ROW = 19, SHAPES_A_COLUMN = 5, DOT = 4, BOARD_PADDING = 4 };
enum { DIAGRAM_WIDTH = 2 * BOARD_PADDING + CLOVER_COLUMNS * (DOT + 1) };

typedef enum keeper_pose {
    KEEPER_IDLE,
    KEEPER_BLINK,
    KEEPER_WATCH,
    KEEPER_SMIRK, /* he keeps his gold */
    KEEPER_JIG,
} keeper_pose;

const char *const clover_art[] = {
    [CLOVER_GLADE] = "glade",     [CLOVER_FACES] = "faces",
    [CLOVER_BLURS] = "blurs",     [CLOVER_ICONS] = "icons",
    [CLOVER_HALO] = "halo",       [CLOVER_SPARK] = "spark",
    [CLOVER_KEEPER] = "keeper",   [CLOVER_COIN] = "coin",
    [CLOVER_RAINBOW] = "rainbow", NULL,
};

static const point keeper_place = {566, 262}, rainbow_place = {540, 22};
static const rect display = {198, 285, 256, 22};
static const rect first_symbol = {18, 52, 132, SYMBOL_ROW};
static const rect first_shape = {18, 216, 66, SHAPE_ROW};
static const rect firefly_haunt = {500, 70, 130, 230};
static const spout pot = {.mouth = {566, 256}, .spread = 24, .lift = 110, .floor = 320};

static const phrase invitation = {{"Try your luck", "Попытайте счастья"}};
static const phrase good_luck = {{"Round they go…", "Крутится-вертится…"}};
static const phrase shape_names[CLOVER_SHAPES] = {
    [ROW_OF_THREE] = {{"Row of three: {}", "Три в ряд: {}"}},
    [COLUMN] = {{"Column: {}", "Столбец: {}"}},
    [DIAGONAL] = {{"Diagonal: {}", "Диагональ: {}"}},
    [ROW_OF_FOUR] = {{"Row of four: {}", "Четыре в ряд: {}"}},
    [CROSS] = {{"Cross: {}", "Крест: {}"}},
    [CHEVRON] = {{"Chevron: {}", "Клин: {}"}},
    [ROW_OF_FIVE] = {{"Row of five: {}", "Пять в ряд: {}"}},
    [HORSESHOE] = {{"Horseshoe: {}", "Подкова: {}"}},
    [FAIRY_RING] = {{"Fairy ring: {}", "Кольцо фей: {}"}},
    [FULL_FIELD] = {{"Full field: {}", "Всё поле: {}"}},
};

typedef struct clover_effects {
    uint16_t clock;
    eyes eyes;
    uint8_t mood;    /* ticks for which the keeper still minds the last result */
    uint8_t rainbow; /* how far it has faded in */
    shower coins;
} clover_effects;

static const rp_field effects_fields[] = {
    RP_FIELD(clover_effects, clock),
    RP_FIELD(clover_effects, eyes, .type = &eyes_type),
    RP_FIELD(clover_effects, mood, .max = MOOD_TICKS),
    RP_FIELD(clover_effects, rainbow, .max = SHADES),
    RP_FIELD(clover_effects, coins, .type = &shower_type),
};
const rp_type clover_effects_type = RP_TYPE(clover_effects, effects_fields);

static bool celebrating(const cabinet *play, const clover_effects *shown) {
    return play->payout > play->stake && (shown->mood > 0 || shown->coins.waiting > 0);
}

void clover_animate(void *effects, const void *state, const rp_cues *cues, rp_cosmetic *cosmetic) {
    clover_effects *shown = effects;
    const cabinet *play = &((const clover *)state)->play;
    const bool busy = play->phase == CABINET_SPIN || play->phase == CABINET_TALLY;
    shown->clock++;
    shown->mood = (uint8_t)(busy ? MOOD_TICKS : most(shown->mood - 1, 0));
    shown->rainbow =
        (uint8_t)clamp(shown->rainbow + (celebrating(play, shown) ? 1 : -1), 0, SHADES);
    eyes_animate(&shown->eyes, cosmetic);
    for (uint32_t i = 0; i < cues->count; i++) {
        if (cues->items[i].kind >= CLOVER_CUE_CHIME) {
            shower_pour(&shown->coins, cues->items[i].amount);
        }
    }
    if (play->phase == CABINET_SPIN) {
        shown->coins.waiting = 0;
    }
    shower_animate(&shown->coins, &pot, cosmetic);
}

static keeper_pose pose_of(const cabinet *play, const clover_effects *shown) {
    if (celebrating(play, shown)) {
        return (keeper_pose)(KEEPER_JIG + shown->clock / JIG_TICKS % 2);
    }
    if (play->phase == CABINET_SPIN || play->phase == CABINET_TALLY) {
        return KEEPER_WATCH;
    }
    if (shown->mood > 0 && play->payout == 0) {
        return KEEPER_SMIRK;
    }
    return eyes_are_shut(shown->eyes) ? KEEPER_BLINK : KEEPER_IDLE;
}

/* Each wanders on its own slow Lissajous figure, and glows for part of it. */
static void draw_fireflies(canvas *screen, int32_t clock) {
    const point centre = rect_centre(firefly_haunt);
    for (int32_t i = 0; i < FIREFLIES; i++) {
        const int32_t start = i * TURN / FIREFLIES;
        const int32_t x =
            centre.x + scaled(firefly_haunt.width / 2, sine(clock * (40 + 7 * i) + 4 * start));
        const int32_t y =
            centre.y + scaled(firefly_haunt.height / 2, sine(clock * (30 - 2 * i) + start));
        const int32_t glow = scaled(4, sine(clock * (300 + 20 * i) + start)) + 1;
        if (glow > 0) {
            canvas_shade_ellipse(screen, (point){x, y}, (point){3, 3}, glow / 2);
            canvas_fill(screen, (rect){x - 1, y - 1, 2, 2}, shaded(GOLD + 10, glow));
        }
    }
}

/* A row of the board, with room on its left for a picture. */
static void draw_value(canvas *screen, rect row, const char *value, alignment align, bool lit) {
    if (lit) {
        canvas_fill(screen, row, FELT + 7);
        canvas_outline(screen, row, GOLD + 11);
    }
    const rect box = {row.x + DIAGRAM_WIDTH, row.y, row.width - DIAGRAM_WIDTH - BOARD_PADDING,
                      row.height};
    text_draw(screen, box, value,
              (pen){lit ? GOLD + 15 : PAPER + 12, .align = align, .shadow = true});
}

/* A small grid with the shape's first placing picked out. */
static void draw_diagram(canvas *screen, rect row, clover_shape shape) {
    const clover_placing *placing = clover_placings;
    while (placing->shape != shape) {
        placing++;
    }
    const uint32_t cells = clover_cells_of(placing);
    for (int32_t cell = 0; cell < CLOVER_CELLS; cell++) {
        const rect dot = {row.x + BOARD_PADDING + cell % CLOVER_COLUMNS * (DOT + 1),
                          row.y + 2 + cell / CLOVER_COLUMNS * (DOT + 1), DOT, DOT};
        canvas_fill(screen, dot, (cells >> cell & 1) != 0 ? GOLD + 12 : TEAL + 5);
    }
}

/* Symbols in money at the chosen stake, and shapes as multipliers. `traced` may be NULL. */
static void draw_board(canvas *screen, const cabinet *play, const clover_win *traced,
                       const view *seen) {
    for (clover_symbol symbol = ACORN; symbol < CLOVER_SYMBOLS; symbol++) {
        const rect row = rect_moved(first_symbol, 0, (int32_t)(CLOVER - symbol) * SYMBOL_ROW);
        const int64_t value = (int64_t)chip_values[play->chip] * clover_symbol_values[symbol];
        draw_value(screen, row, line_money(value, seen->language).text, ALIGN_RIGHT,
                   traced != NULL && traced->symbol == symbol);
        for (int32_t i = 0; i < CLOVER_ROWS; i++) {
            sprite_draw(screen, animation_frame(&seen->art[CLOVER_ICONS], symbol),
                        row.x + 2 + i * (SYMBOL_ROW - 1), row.y);
        }
    }
    for (clover_shape shape = ROW_OF_THREE; shape < CLOVER_SHAPES; shape++) {
        const rect row =
            rect_moved(first_shape, (int32_t)shape / SHAPES_A_COLUMN * first_shape.width,
                       (int32_t)shape % SHAPES_A_COLUMN * SHAPE_ROW);
        draw_value(screen, row, line_fill("×{}", line_number(clover_shape_values[shape]).text).text,
                   ALIGN_LEFT, traced != NULL && traced->placing->shape == shape);
        draw_diagram(screen, row, shape);
    }
}

static line message_of(const cabinet *play, const clover_win *traced, const view *seen) {
    if (traced != NULL) {
        return line_fill(say(seen, &shape_names[traced->placing->shape]),
                         line_money((int64_t)play->stake * traced->stakes, seen->language).text);
    }
    if (play->phase == CABINET_RESULT) {
        return cabinet_verdict(play, seen);
    }
    return line_fill(say(seen, play->phase == CABINET_SPIN ? &good_luck : &invitation), "");
}

/* The payout, less the shapes that are still to be traced. */
static int64_t won_so_far(const clover *machine, const clover_wins *wins) {
    int64_t won = machine->play.payout;
    const int32_t traced =
        machine->play.phase == CABINET_TALLY ? machine->tracing + 1 : wins->count;
    for (int32_t i = traced; i < wins->count; i++) {
        won -= (int64_t)machine->play.stake * wins->items[i].stakes;
    }
    return won;
}

void clover_draw(canvas *screen, const void *state, const void *effects, const view *seen) {
    const clover *machine = state;
    const clover_effects *shown = effects;
    const cabinet *play = &machine->play;
    const clover_wins wins =
        play->phase == CABINET_SPIN ? (clover_wins){0} : clover_wins_in(machine->grid);
    const clover_win *traced = play->phase == CABINET_TALLY ? &wins.items[machine->tracing] : NULL;

    sprite_draw(screen, animation_frame(&seen->art[CLOVER_GLADE], 0), 0, 0);
    if (shown->rainbow > 0) {
        sprite_draw_styled(screen, animation_frame(&seen->art[CLOVER_RAINBOW], 0), rainbow_place.x,
                           rainbow_place.y, (sprite_style){.faded = SHADES - shown->rainbow});
    }
    draw_fireflies(screen, shown->clock);
    draw_board(screen, play, traced, seen);
    clover_grid_draw(screen, machine, &wins, seen);
    cabinet_display(screen, display, message_of(play, traced, seen).text, GOLD + 13);
    shower_draw(screen, &shown->coins, &seen->art[CLOVER_COIN]);
    sprite_draw(screen, animation_frame(&seen->art[CLOVER_KEEPER], pose_of(play, shown)),
                keeper_place.x, keeper_place.y);
    cabinet_draw(screen, play, won_so_far(machine, &wins), seen);
}
