/* The map that the player calls up, drawn from the plan itself. */
#include "town/hud.h"

#include "ui/widgets.h"

enum { SQUARE = 9, BADGE = 13, KEY_PITCH = 15, ARROW_LENGTH = 6, ARROW_WINGS = TURN * 3 / 8 };

static const rect panel = {62, 18, 516, 312};
static const rect paper = {74, 30, PLAN_SIDE *SQUARE, PLAN_SIDE *SQUARE};
static const rect key_box = {372, 28, 196, LARGE_LINE};

static point on_chart(point at) {
    return (point){paper.x + at.x * SQUARE / CELL, paper.y + at.y * SQUARE / CELL};
}

static bool borders_room(const plan *place, point cell) {
    for (int32_t i = 0; i < 9; i++) {
        if (plan_kind(place, (point){cell.x + i % 3 - 1, cell.y + i / 3 - 1})->bulk != BULK_WALL) {
            return true;
        }
    }
    return false;
}

static void draw_cell(canvas *screen, const plan *place, point cell) {
    const cell_kind *kind = plan_kind(place, cell);
    const rect square = {paper.x + cell.x * SQUARE, paper.y + cell.y * SQUARE, SQUARE, SQUARE};
    if (kind->bulk == BULK_WALL) {
        canvas_fill(screen, square, borders_room(place, cell) ? WOOD + 7 : CRIMSON + 1);
        return;
    }
    canvas_fill(screen, square, plan_floor(place, cell)->chart);
    if (kind->chart != CLEAR && kind->bulk == BULK_SLIM) {
        canvas_fill_ellipse(screen, rect_centre(square), (point){2, 2}, kind->chart);
    } else if (kind->chart != CLEAR) {
        canvas_fill(screen, square, kind->chart);
    }
}

/* Badges are lettered down the key, since a mark is an id and not an initial. */
static void draw_badge(canvas *screen, point centre, size_t index, uint8_t colour) {
    const rect badge = {centre.x - BADGE / 2, centre.y - BADGE / 2, BADGE, BADGE};
    canvas_fill(screen, badge, shaded(colour, -2));
    canvas_outline(screen, badge, shaded(colour, 4));
    text_draw(screen, badge, (char[]){(char)('A' + index), '\0'},
              (pen){PAPER + 15, .align = ALIGN_CENTRE, .shadow = true});
}

static void draw_player(canvas *screen, vantage player) {
    const point centre = on_chart(vantage_point(player));
    point tips[3];
    for (int32_t i = 0; i < 3; i++) {
        const int32_t angle = player.heading + (i - 1) * ARROW_WINGS;
        tips[i] = (point){centre.x + scaled(ARROW_LENGTH, cosine(angle)),
                          centre.y + scaled(ARROW_LENGTH, sine(angle))};
    }
    canvas_fill_ellipse(screen, centre, (point){ARROW_LENGTH + 1, ARROW_LENGTH + 1}, GOLD + 13);
    canvas_fill_ellipse(screen, centre, (point){ARROW_LENGTH, ARROW_LENGTH}, CRIMSON + 1);
    for (int32_t out = 0; out <= UNIT; out += UNIT / 8) {
        canvas_line(screen, tips[1], point_between(centre, tips[0], out), WHITE);
        canvas_line(screen, tips[1], point_between(centre, tips[2], out), WHITE);
    }
}

void chart_draw(canvas *screen, vantage player, const outlook *shot, const guide *names,
                const view *seen) {
    panel_draw(screen, panel);
    for (int32_t number = 0; number < PLAN_SIDE * PLAN_SIDE; number++) {
        draw_cell(screen, shot->place, cell_numbered(number));
    }
    for (size_t i = 0; i < shot->others->count; i++) {
        canvas_fill_ellipse(screen, on_chart(shot->others->all[i].at), (point){1, 1}, PAPER + 13);
    }
    text_draw(screen, key_box, say(seen, names->title),
              (pen){INK_GOLD, FONT_LARGE, .shadow = true});
    for (size_t i = 0; i < names->count; i++) {
        const landmark *named = &names->landmarks[i];
        const uint8_t colour = shot->place->legend[named->mark].chart;
        const rect entry = {key_box.x + BADGE + 5,
                            key_box.y + LARGE_LINE + 3 + (int32_t)i * KEY_PITCH,
                            key_box.width - BADGE - 5, BADGE};
        draw_badge(screen, (point){key_box.x + BADGE / 2, entry.y + BADGE / 2}, i, colour);
        text_draw(screen, entry, say(seen, named->name), (pen){INK});
        point cell;
        if (plan_find(shot->place, named->mark, &cell)) {
            draw_badge(screen, on_chart(cell_centre(cell)), i, colour);
        }
    }
    draw_player(screen, player);
}
