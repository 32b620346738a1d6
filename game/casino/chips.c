#include "casino/chips.h"

enum { CHIP_DEPTH = 5, CHIP_THICKNESS = 2, PILE_HEIGHT = 4, CHIP_SPOTS = 6 };

const int32_t chip_values[CHIP_LEVELS] = {50,    100,   500,    1000,   5000,
                                          10000, 50000, 100000, 500000, 1000000};

static const uint8_t chip_colours[CHIP_LEVELS] = {
    SKY + 8,  AMBER + 9,    VIOLET + 8, GOLD + 11, RED + 8,
    TEAL + 9, CRIMSON + 12, GREY + 5,   MOSS + 11, NIGHT + 12,
};

void chip_draw(canvas *screen, point centre, uint8_t level) {
    static const point spots[CHIP_SPOTS] = {{-8, 0}, {-4, -4}, {3, -4}, {7, 0}, {3, 4}, {-4, 4}};
    const uint8_t colour = chip_colours[level];
    const point radius = {CHIP_RADIUS, CHIP_DEPTH};
    const point below = {centre.x, centre.y + CHIP_THICKNESS};
    canvas_fill_ellipse(screen, below, radius, shaded(colour, -4));
    canvas_fill_ellipse(screen, centre, radius, colour);
    for (size_t i = 0; i < CHIP_SPOTS; i++) {
        const rect spot = {centre.x + spots[i].x, centre.y + spots[i].y, 2, 1};
        canvas_fill(screen, spot, PAPER + 15);
        if (spots[i].y >= 0) {
            canvas_fill(screen, rect_moved(spot, 0, CHIP_THICKNESS), PAPER + 10);
        }
    }
    canvas_fill_ellipse(screen, centre, (point){5, 3}, shaded(colour, -2));
    canvas_fill_ellipse(screen, centre, (point){4, 2}, shaded(colour, 3));
}

void chip_pile_draw(canvas *screen, point centre, int64_t amount) {
    uint8_t levels[PILE_HEIGHT];
    int32_t count = 0;
    for (int32_t level = CHIP_LEVELS - 1; level >= 0; level--) {
        for (; amount >= chip_values[level] && count < PILE_HEIGHT; amount -= chip_values[level]) {
            levels[count++] = (uint8_t)level;
        }
    }
    if (count == 0 && amount > 0) {
        levels[count++] = 0;
    }
    if (count > 0) {
        canvas_shade_ellipse(screen, (point){centre.x + 1, centre.y + CHIP_THICKNESS + 1},
                             (point){CHIP_RADIUS + 1, CHIP_DEPTH}, -3);
    }
    for (; count > 0; centre.y -= CHIP_THICKNESS) {
        chip_draw(screen, centre, levels[--count]);
    }
}

static rect minus_button(point at) {
    return (rect){at.x, at.y, BUTTON_HEIGHT, BUTTON_HEIGHT};
}

static rect plus_button(point at) {
    return rect_moved(minus_button(at), PICKER_WIDTH - BUTTON_HEIGHT, 0);
}

bool picker_step(stage *on, uint8_t *level, int32_t step) {
    const int32_t next = clamp(*level + step, 0, CHIP_LEVELS - 1);
    if (next == *level) {
        return false;
    }
    if (step > 0 && !wallet_within_limit(on->wallet, chip_values[next])) {
        return stage_refuse(on, NOTICE_OVER_LIMIT);
    }
    *level = (uint8_t)next;
    return true;
}

void picker_tick(stage *on, point at, uint8_t *level) {
    const bool more = button_pressed(on, plus_button(at), CONTROL_MORE);
    const bool less = button_pressed(on, minus_button(at), CONTROL_LESS);
    picker_step(on, level, more - less);
}

void picker_draw(canvas *screen, const view *seen, point at, uint8_t level, bool enabled) {
    const rect middle = {at.x + BUTTON_HEIGHT + 1, at.y, PICKER_WIDTH - 2 * BUTTON_HEIGHT - 2,
                         BUTTON_HEIGHT};
    readout_draw(screen, middle, " ", line_money(chip_values[level], seen->language).text);
    chip_draw(screen, (point){middle.x + CHIP_RADIUS + 5, middle.y + BUTTON_HEIGHT / 2 - 1}, level);
    button_draw(screen, seen, minus_button(at), "−",
                enabled && level > 0 ? BUTTON_PLAIN : BUTTON_DISABLED);
    button_draw(screen, seen, plus_button(at), "+",
                enabled && level < CHIP_LEVELS - 1 ? BUTTON_PLAIN : BUTTON_DISABLED);
}
