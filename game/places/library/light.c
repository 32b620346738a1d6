/* The art is painted dark, and fires lighten it. Nothing here can leave the palette. */
#include "library/painter.h"

enum {
    FULL_DIMMING = 5,
    WICK_HEIGHT = 27,
    GLOW_IN_CELLS = WIDEST_MARGIN,
    HATCH_WIDTH = 3,
    FLOOR_DEPTH = 8,
    FLICKER_LEAD = 13, /* so that no two flames move as one */
    IRIS_OPEN = 520,
    IRIS_SHADE = 6,
    DOZE_SHADE = 3,
};

void paint_light(const painter *with, const sprite *shape, point at, int32_t dimmed, bool warm) {
    sprite_light(with->screen, shape, on_screen(with, at), dimmed, warm);
}

void paint_fire_light(const painter *with, int32_t art, int32_t fire, point at) {
    const int32_t unsettled = with->shown->kindling[fire] * FULL_DIMMING / KINDLE_TICKS;
    const int32_t dimmed = with->here->traces.lit[fire] ? unsettled : FULL_DIMMING - unsettled;
    if (dimmed < FULL_DIMMING) {
        paint_light(with, art_looped(with, art, fire * FLICKER_LEAD), at, dimmed, true);
    }
}

/* Whether a row is wall nearly all the way across a candle's glow, as a floor or ceiling is. */
static bool blocks_light(const map *plan, int32_t column, int32_t row) {
    int32_t gaps = 0;
    for (int32_t side = -GLOW_IN_CELLS; side <= GLOW_IN_CELLS && gaps <= HATCH_WIDTH; side++) {
        gaps += map_at(plan, column + side, row) != MARK_WALL;
    }
    return gaps <= HATCH_WIDTH;
}

static rect storey_of(const painter *with, point at) {
    int32_t top = at.y;
    int32_t bottom = at.y;
    while (top > at.y - GLOW_IN_CELLS && !blocks_light(with->plan, at.x, top - 1)) {
        top--;
    }
    while (bottom < at.y + GLOW_IN_CELLS && !blocks_light(with->plan, at.x, bottom + 1)) {
        bottom++;
    }
    return (rect){0, top * TILE + with->origin.y, SCREEN_WIDTH,
                  (bottom + 1 - top) * TILE + FLOOR_DEPTH};
}

static void paint_candle(const painter *with, point at, uint8_t found, const void *context) {
    (void)context;
    const int32_t fire = mark_fire(found);
    if (fire == NONE || fire == HEARTH) {
        return;
    }
    point wick = foot_of(at.x, at.y);
    wick.y -= WICK_HEIGHT;
    const rect whole = with->screen->clip;
    with->screen->clip = rect_overlap(whole, storey_of(with, at));
    paint_fire_light(with, ART_GLOW, fire, wick);
    with->screen->clip = whole;
    if (with->here->traces.lit[fire]) {
        paint(with, art_looped(with, ART_FLAME, fire * FLICKER_LEAD), wick);
    }
}

void paint_candlelight(const painter *with) {
    paint_cells(with, CELL_PROP, GLOW_IN_CELLS, paint_candle, NULL);
}

/* A circle of picture round the thief, which darkens as it narrows. */
static void paint_iris(const painter *with, int32_t openness) {
    const point centre = on_screen(with, in_pixels(body_chest(&with->here->thief)));
    const int32_t radius = scaled(IRIS_OPEN, ease_in(openness));
    canvas_shade(with->screen, WHOLE_SCREEN, -scaled(IRIS_SHADE, ease_in(UNIT - openness)));
    int32_t reach = 0;
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        const int64_t room = (int64_t)radius * radius - (int64_t)(y - centre.y) * (y - centre.y);
        reach = square_root_near(room, reach);
        canvas_fill(with->screen, (rect){0, y, centre.x - reach, 1}, BLACK);
        canvas_fill(with->screen, (rect){centre.x + reach, y, SCREEN_WIDTH, 1}, BLACK);
    }
}

void paint_transition(const painter *with) {
    const int32_t done = visit_progress(with->here);
    switch ((phase)with->here->phase) {
    case PHASE_ENTERING:
    case PHASE_COMING_ROUND:
        paint_iris(with, done);
        break;
    case PHASE_LEAVING:
    case PHASE_PASSING:
    case PHASE_CAUGHT:
        paint_iris(with, UNIT - done);
        break;
    case PHASE_SLEEPING:
    case PHASE_WAKING: {
        const int32_t depth = with->here->phase == PHASE_SLEEPING ? done : UNIT - done;
        canvas_shade(with->screen, WHOLE_SCREEN, -least(scaled(DOZE_SHADE, depth), DOZE_SHADE - 1));
        break;
    }
    case PHASE_ROAMING:
    case PHASE_SELLING:
    case PHASE_PICKING:
    case PHASE_RECORD:
        break;
    }
}
