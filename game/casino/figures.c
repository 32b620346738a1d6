#include "casino/figures.h"

enum { BLINK_TICKS = 7, SHORTEST_STARE = 70, LONGEST_STARE = 250 };
enum { MARGIN = 6, TAIL = 6, OUTLINE = PAPER + 1, SHEET = PAPER + 13 };

static const rp_field eyes_fields[] = {RP_FIELD(eyes, until_open, .max = LONGEST_STARE)};
const rp_type eyes_type = RP_TYPE(eyes, eyes_fields);

void eyes_animate(eyes *pair, rp_cosmetic *cosmetic) {
    if (pair->until_open > 0) {
        pair->until_open--;
    } else {
        pair->until_open = (uint8_t)rp_cosmetic_between(cosmetic, SHORTEST_STARE, LONGEST_STARE);
    }
}

bool eyes_are_shut(eyes pair) {
    return pair.until_open < BLINK_TICKS;
}

void bubble_draw(canvas *screen, bubble place, const char *text) {
    const int32_t inner = least(text_width(text, FONT_SMALL), place.width);
    const int32_t width = inner + 2 * MARGIN;
    const int32_t height = text_height(text, FONT_SMALL, inner) + MARGIN;
    const rect box = {place.tip.x - (place.side < 0 ? width : 0), place.tip.y - TAIL - height,
                      width, height};
    canvas_fill(screen, (rect){box.x, box.y - 1, width, height + 3}, OUTLINE);
    canvas_fill(screen, (rect){box.x - 1, box.y, width + 2, height + 1}, OUTLINE);
    canvas_fill(screen, (rect){box.x + 1, box.y + height, width - 2, 1}, PAPER + 9);
    canvas_fill(screen, (rect){box.x, box.y + 1, width, height - 2}, SHEET);
    canvas_fill(screen, (rect){box.x + 1, box.y, width - 2, height}, SHEET);
    for (int32_t length = TAIL; length > 0; length--) {
        const int32_t near = place.tip.x + place.side * length;
        const rect strip = {place.side > 0 ? near : near - length, place.tip.y - length, length, 1};
        canvas_fill(screen, (rect){strip.x - 1, strip.y + 1, length + 2, 1}, OUTLINE);
        canvas_fill(screen, strip, SHEET);
    }
    text_draw(screen, (rect){box.x + MARGIN, box.y, inner, height}, text,
              (pen){CRIMSON + 2, .align = ALIGN_CENTRE});
}
