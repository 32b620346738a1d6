#include "clover/grid.h"

#include "casino/reels.h"
#include "clover/layout.h"
#include "clover/picture.h"

#include <string.h>

enum { PEN_TICKS = 24, HOP_TICKS = 16, HOP_HEIGHT = 5, DIMMED = -5, BEADS_A_STEP = CLOVER_PITCH };

/* A column's strip is these symbols, which only fly past, with its old and new cells let in. */
enum { STRIP_LENGTH = 17, OLD_PLACE = 1, NEW_PLACE = 9 };
static const uint8_t passing[STRIP_LENGTH] = {
    ACORN, HARP,  TOADSTOOL, ALE,  CLOVER,    ACORN, PIPE,  TOADSTOOL, HAT,
    ALE,   ACORN, HARP,      PIPE, TOADSTOOL, HAT,   ACORN, ALE,
};

static void draw_column(canvas *screen, const clover *machine, int32_t column, const view *seen) {
    uint8_t strip[STRIP_LENGTH];
    for (int32_t place = 0; place < STRIP_LENGTH; place++) {
        strip[place] = passing[(place + column * CLOVER_ROWS) % STRIP_LENGTH];
    }
    for (int32_t row = 0; row < CLOVER_ROWS; row++) {
        strip[OLD_PLACE - 1 + row] = machine->last_grid[row * CLOVER_COLUMNS + column];
        strip[NEW_PLACE - 1 + row] = machine->grid[row * CLOVER_COLUMNS + column];
    }
    const rect top = clover_tile(column);
    const reel_run run = {.window = {top.x, top.y, top.width, clover_window().height},
                          .pitch = CLOVER_PITCH,
                          .strip = strip,
                          .strip_length = STRIP_LENGTH,
                          .from = OLD_PLACE,
                          .to = NEW_PLACE,
                          .stop_tick = clover_stop_tick(column),
                          .sharp = &seen->art[CLOVER_FACES],
                          .blurred = &seen->art[CLOVER_BLURS]};
    reel_draw(screen, &run, machine->play.ticks);
}

static int32_t steps_of(const clover_placing *placing) {
    return (int32_t)strlen(placing->path) - 1;
}

/* A place along the path, counted in beads from its start. */
static point bead_at(const clover_placing *placing, int32_t bead) {
    const int32_t step = least(bead / BEADS_A_STEP, steps_of(placing) - 1);
    return point_between(rect_centre(clover_tile(clover_cell(placing->path[step]))),
                         rect_centre(clover_tile(clover_cell(placing->path[step + 1]))),
                         progress(bead - step * BEADS_A_STEP, BEADS_A_STEP));
}

/* A gold thread, as far as the pen has come. Gives where the pen is. */
static point draw_thread(canvas *screen, const clover_placing *placing, int32_t ticks) {
    static const struct {
        int32_t width;
        uint8_t colour;
    } coats[] = {{5, AMBER + 4}, {3, GOLD + 12}, {1, GOLD + 15}};
    const int32_t last = scaled(steps_of(placing) * BEADS_A_STEP, progress(ticks, PEN_TICKS));
    for (size_t coat = 0; coat < COUNT(coats); coat++) {
        const int32_t width = coats[coat].width;
        for (int32_t bead = 0; bead <= last; bead++) {
            const point at = bead_at(placing, bead);
            canvas_fill(screen, (rect){at.x - width / 2, at.y - width / 2, width, width},
                        coats[coat].colour);
        }
    }
    return bead_at(placing, last);
}

/* Ticks since the pen first came to the cell: negative if it has not, or never will. */
static int32_t since_touched(const clover_placing *placing, int32_t cell, int32_t ticks) {
    for (int32_t step = 0; step <= steps_of(placing); step++) {
        if (clover_cell(placing->path[step]) == cell) {
            return ticks - step * PEN_TICKS / steps_of(placing);
        }
    }
    return -1;
}

static void draw_tile(canvas *screen, const view *seen, clover_picture picture, uint32_t frame,
                      int32_t cell, int32_t lift) {
    const point centre = rect_centre(clover_tile(cell));
    sprite_draw(screen, animation_frame(&seen->art[picture], frame), centre.x, centre.y - lift);
}

static void draw_trace(canvas *screen, const clover *machine, const clover_placing *placing,
                       const view *seen) {
    for (int32_t cell = 0; cell < CLOVER_CELLS; cell++) {
        const int32_t age = since_touched(placing, cell, machine->trace_ticks);
        if (age >= 0) {
            draw_tile(screen, seen, CLOVER_HALO, 0, cell, 0);
            draw_tile(screen, seen, CLOVER_FACES, machine->grid[cell], cell,
                      scaled(HOP_HEIGHT, sine(progress(age, HOP_TICKS) / 2)));
        } else {
            draw_tile(screen, seen, CLOVER_FACES, machine->grid[cell], cell, 0);
            canvas_shade(screen, clover_tile(cell), DIMMED);
        }
    }
    const point pen_tip = draw_thread(screen, placing, machine->trace_ticks);
    if (machine->trace_ticks <= PEN_TICKS) {
        sprite_draw(screen, animation_looped(&seen->art[CLOVER_SPARK], machine->trace_ticks),
                    pen_tip.x, pen_tip.y);
    }
}

static void draw_winners(canvas *screen, const clover_wins *wins, const view *seen) {
    uint32_t cells = 0;
    for (int32_t i = 0; i < wins->count; i++) {
        cells |= clover_cells_of(wins->items[i].placing);
    }
    for (int32_t cell = 0; cell < CLOVER_CELLS; cell++) {
        if ((cells >> cell & 1) != 0) {
            draw_tile(screen, seen, CLOVER_HALO, 0, cell, 0);
        }
    }
}

void clover_grid_draw(canvas *screen, const clover *machine, const clover_wins *wins,
                      const view *seen) {
    if (machine->play.phase == CABINET_TALLY) {
        draw_trace(screen, machine, wins->items[machine->tracing].placing, seen);
        return;
    }
    draw_winners(screen, wins, seen);
    for (int32_t column = 0; column < CLOVER_COLUMNS; column++) {
        draw_column(screen, machine, column, seen);
    }
}
