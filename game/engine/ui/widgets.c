#include "ui/widgets.h"

enum { PADDING = 5, BANNER_PADDING = 14, SHADOW = 3, SHADOW_SHADE = -3 };
enum { PROMPT_HEIGHT = 15, KEY_WIDTH = 11, PROMPT_GAP = 4, HINT_HEIGHT = 16, HINT_SHADE = -8 };

/* A filled rectangle with its corner pixels cut. */
static void plate(canvas *screen, rect area, uint8_t colour) {
    canvas_fill(screen, (rect){area.x + 1, area.y, area.width - 2, 1}, colour);
    canvas_fill(screen, (rect){area.x, area.y + 1, area.width, area.height - 2}, colour);
    canvas_fill(screen, (rect){area.x + 1, area.y + area.height - 1, area.width - 2, 1}, colour);
}

static void edges(canvas *screen, rect area, uint8_t top, uint8_t bottom) {
    canvas_fill(screen, (rect){area.x + 1, area.y, area.width - 2, 1}, top);
    canvas_fill(screen, (rect){area.x + 1, area.y + area.height - 1, area.width - 2, 1}, bottom);
}

void panel_draw(canvas *screen, rect area) {
    const rect shadow = rect_moved(area, SHADOW, SHADOW);
    canvas_shade(screen, (rect){area.x + area.width, shadow.y, SHADOW, area.height}, SHADOW_SHADE);
    canvas_shade(screen, (rect){shadow.x, area.y + area.height, area.width - SHADOW, SHADOW},
                 SHADOW_SHADE);
    canvas_fill(screen, area, CRIMSON + 2);
    canvas_outline(screen, area, GOLD + 1);
    canvas_outline(screen, rect_inset(area, 1), GOLD + 8);
    edges(screen, rect_inset(area, 1), GOLD + 11, GOLD + 6);
    canvas_outline(screen, rect_inset(area, 2), CRIMSON);
    const rect inner = rect_inset(area, 4);
    canvas_outline(screen, inner, CRIMSON + 4);
    for (int32_t corner = 0; corner < 4; corner++) {
        const point at = {inner.x + corner % 2 * (inner.width - 2),
                          inner.y + corner / 2 * (inner.height - 2)};
        canvas_fill(screen, (rect){at.x, at.y, 2, 2}, GOLD + 9);
    }
}

void readout_draw(canvas *screen, rect area, const char *label, const char *value) {
    plate(screen, area, CRIMSON + 1);
    edges(screen, area, CRIMSON, CRIMSON + 5);
    const rect inner = {area.x + PADDING, area.y, area.width - 2 * PADDING, area.height};
    const int32_t taken = label[0] != '\0' ? text_width(label, FONT_SMALL) + PADDING : 0;
    text_draw(screen, inner, label, (pen){INK_DIM});
    text_draw(screen, (rect){inner.x + taken, inner.y, inner.width - taken, inner.height}, value,
              (pen){INK_GOLD, .align = taken > 0 ? ALIGN_RIGHT : ALIGN_CENTRE});
}

void tag_draw(canvas *screen, rect area) {
    canvas_fill(screen, area, CRIMSON + 1);
    canvas_outline(screen, area, GOLD + 5);
}

void hint_draw(canvas *screen, const char *text) {
    const int32_t width = least(text_width(text, FONT_SMALL) + 2 * PADDING, SCREEN_WIDTH);
    const rect strip = {SCREEN_WIDTH - width, SCREEN_HEIGHT - HINT_HEIGHT, width, HINT_HEIGHT};
    canvas_shade(screen, strip, HINT_SHADE);
    text_draw(screen, strip, text, (pen){PAPER + 11, .align = ALIGN_CENTRE, .shadow = true});
}

void prompt_draw(canvas *screen, const view *seen, point top, const char *label) {
    const line name = key_label(seen, CONTROL_ACTION);
    const int32_t key_width = most(KEY_WIDTH, text_width(name.text, FONT_SMALL) + PROMPT_GAP);
    const int32_t width = text_width(label, FONT_SMALL) + key_width + 3 * PROMPT_GAP;
    const rect area = {clamp(top.x - width / 2, PROMPT_GAP, SCREEN_WIDTH - PROMPT_GAP - width),
                       top.y, width, PROMPT_HEIGHT};
    const rect key = {area.x + 2, area.y + 2, key_width, PROMPT_HEIGHT - 4};
    tag_draw(screen, area);
    canvas_fill(screen, key, GOLD + 11);
    text_draw(screen, (rect){key.x, area.y + 1, key_width, PROMPT_HEIGHT - 1}, name.text,
              (pen){CRIMSON + 1, .align = ALIGN_CENTRE});
    const int32_t taken = key_width + PROMPT_GAP + 2;
    text_draw(screen, (rect){area.x + taken, area.y + 1, width - taken, PROMPT_HEIGHT - 1}, label,
              (pen){INK});
}

rect reveal_plate_draw(canvas *screen, rect area, const char *heading) {
    const rect inner = rect_inset(area, 3);
    plate(screen, area, TEAL + 9);
    plate(screen, rect_inset(area, 1), TEAL + 1);
    text_draw(screen, (rect){inner.x, inner.y - 1, inner.width, SMALL_LINE}, heading,
              (pen){INK_REVEALED, .align = ALIGN_CENTRE});
    return (rect){inner.x, inner.y + SMALL_LINE, inner.width, inner.height - SMALL_LINE};
}

void banner_draw(canvas *screen, point centre, const char *headline, const char *detail,
                 uint8_t colour) {
    const int32_t width = most(text_width(headline, FONT_LARGE), text_width(detail, FONT_SMALL));
    const int32_t height = LARGE_LINE + (detail[0] != '\0' ? SMALL_LINE + 2 : 0);
    const rect text = {centre.x - width / 2, centre.y - height / 2, width, height};
    panel_draw(screen, (rect){text.x - BANNER_PADDING, text.y - BANNER_PADDING / 2,
                              width + 2 * BANNER_PADDING, height + BANNER_PADDING});
    text_draw(screen, text, headline, (pen){colour, FONT_LARGE, ALIGN_CENTRE, true, true});
    text_draw(screen, (rect){text.x, text.y + height - SMALL_LINE - 1, width, SMALL_LINE}, detail,
              (pen){INK, .align = ALIGN_CENTRE});
}

void button_draw(canvas *screen, const view *seen, rect area, const char *label, button_look look) {
    static const struct {
        uint8_t rim, face, ink;
    } looks[] = {
        [BUTTON_PLAIN] = {GOLD + 5, CRIMSON + 5, INK},
        [BUTTON_PRIMARY] = {GOLD + 9, RED + 6, PAPER + 15},
        [BUTTON_FOCUSED] = {GOLD + 15, AMBER + 7, PAPER + 15},
        [BUTTON_DISABLED] = {STONE + 4, STONE + 3, STONE + 8},
    };
    const bool hovered = look != BUTTON_DISABLED && rect_holds(area, seen->pointer);
    const uint8_t face = shaded(looks[look].face, hovered);
    const rect inner = rect_inset(area, 1);
    plate(screen, area, shaded(looks[look].rim, hovered ? 3 : 0));
    plate(screen, inner, face);
    canvas_fill(screen, (rect){inner.x, inner.y + 1, inner.width, inner.height / 2 - 1},
                shaded(face, 1));
    edges(screen, inner, shaded(face, 3), shaded(face, -3));
    text_draw(screen, rect_inset(area, 2), label,
              (pen){looks[look].ink, .align = ALIGN_CENTRE, .shadow = look != BUTTON_DISABLED});
}

bool button_pressed(stage *on, rect area, control shortcut) {
    const bool pressed = clicked(on->input, area) ||
                         (shortcut != CONTROL_POINTER && rp_pressed(on->input, shortcut));
    if (pressed) {
        stage_cue(on, CUE_PRESS);
    }
    return pressed;
}

int32_t menu_tick(stage *on, const rect *buttons, uint8_t count, uint8_t *focus) {
    const uint8_t before = *focus;
    /* Only a fresh press counts, so that an arrow still held from walking does not stray. */
    const int32_t way = rp_pressed(on->input, CONTROL_RIGHT) + rp_pressed(on->input, CONTROL_DOWN) -
                        rp_pressed(on->input, CONTROL_LEFT) - rp_pressed(on->input, CONTROL_UP);
    *focus = (uint8_t)wrap(*focus + sign(way), count);
    point pointer;
    const bool moved = pointed(on->input, &pointer);
    for (uint8_t i = 0; i < count; i++) {
        if (button_pressed(on, buttons[i], CONTROL_POINTER)) {
            return *focus = i;
        }
        *focus = moved && rect_holds(buttons[i], pointer) ? i : *focus;
    }
    if (accepted(on->input)) {
        stage_cue(on, CUE_PRESS);
        return *focus;
    }
    if (*focus != before) {
        stage_cue(on, CUE_MOVE);
    }
    return NO_CHOICE;
}

void menu_draw(canvas *screen, const view *seen, const rect *buttons, const phrase *labels,
               uint8_t count, uint8_t focus) {
    for (uint8_t i = 0; i < count; i++) {
        button_draw(screen, seen, buttons[i], say(seen, &labels[i]),
                    i == focus ? BUTTON_FOCUSED : BUTTON_PLAIN);
    }
}
