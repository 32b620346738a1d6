#include "ui/help.h"

#include "ui/paper.h"
#include "ui/widgets.h"

#include <string.h>

enum { PARAGRAPH_GAP = 5, LONGEST_PARAGRAPH = 1024, LONGEST_PAGE = 4096 };

enum { RAYS = 18, SUIT_PITCH = 46, MEDALLION = 19 };

static const rect board = {40, 2, 560, 342};
static const rect frieze = {45, 7, 550, 39};
static const rect card = {92, 46, 456, 265};
static const rect pillars[] = {{47, 46, 43, 293}, {550, 46, 43, 293}};
static const rect heading = {96, 17, 448, LARGE_LINE};
static const rect body = {102, 54, 436, 254};
static const rect close_button = {270, 314, 100, BUTTON_HEIGHT};
static const rect back_button = {102, 314, 40, BUTTON_HEIGHT};
static const rect next_button = {498, 314, 40, BUTTON_HEIGHT};
static const rect report_box = {146, 314, 120, BUTTON_HEIGHT};
static const rect page_box = {440, 314, 50, BUTTON_HEIGHT};

static const phrase close_label = {{"CLOSE", "ЗАКРЫТЬ"}};
static const phrase report_hint = {{"F8 reports a bug", "F8 — отчёт об ошибке"}};

bool help_tick(stage *on, const scene *current, uint8_t *page) {
    const bool next = clicked(on->input, next_button) || on->arrows.x > 0;
    const bool back = clicked(on->input, back_button) || on->arrows.x < 0;
    const uint8_t before = *page;
    *page = (uint8_t)clamp(*page + next - back, 0, (int32_t)current->help_pages - 1);
    if (*page != before) {
        stage_cue(on, CUE_MOVE);
    }
    return !button_pressed(on, close_button, CONTROL_CANCEL) && !accepted(on->input) &&
           !rp_pressed(on->input, CONTROL_HELP);
}

/* Copies the text up to a tab or newline, and gives the character that it stopped at. */
static char take_piece(const char **text, char *piece) {
    size_t length = 0;
    while ((uint8_t)(*text)[length] >= ' ' && length < LONGEST_PARAGRAPH - 1) {
        length++;
    }
    memcpy(piece, *text, length);
    piece[length] = '\0';
    const char stop = (*text)[length];
    *text += length + (stop != '\0');
    return stop;
}

static void draw_row(canvas *screen, rect room, const char *left, const char *right) {
    const int32_t taken = text_width(left, FONT_SMALL) + PARAGRAPH_GAP;
    const rect rest = {room.x + taken, room.y, room.width - taken, least(room.height, SMALL_LINE)};
    const int32_t dots_end = room.x + room.width - text_width(right, FONT_SMALL) - PARAGRAPH_GAP;
    text_draw(screen, room, left, (pen){QUILL_INK, .from_top = true});
    text_draw(screen, rest, right, (pen){RED_INK, .align = ALIGN_RIGHT});
    for (int32_t x = rest.x - rest.x % 4 + 4; x < dots_end; x += 4) {
        canvas_plot(screen, x, room.y + SMALL_LINE - 4, PAPER + 8);
    }
}

static void draw_page(canvas *screen, const char *text) {
    rect room = body;
    bool banded = true;
    while (*text != '\0') {
        char left[LONGEST_PARAGRAPH];
        int32_t height = SMALL_LINE;
        if (take_piece(&text, left) == '\t') {
            char right[LONGEST_PARAGRAPH];
            take_piece(&text, right);
            if (banded) {
                canvas_fill(screen, (rect){room.x - 3, room.y, room.width + 6, SMALL_LINE},
                            PAPER_COLOUR + 2);
            }
            banded = !banded;
            draw_row(screen, room, left, right);
        } else {
            text_draw(screen, room, left, (pen){QUILL_INK, .from_top = true});
            height = text_height(left, FONT_SMALL, room.width) + PARAGRAPH_GAP;
        }
        room.y += height;
        room.height -= height;
    }
    if (room.height > 2 * SMALL_LINE) {
        rule_draw(screen, (point){room.x + room.width / 3, room.y + SMALL_LINE}, room.width / 3,
                  PAPER + 8);
    }
}

/* Rays fan out from below the title, between two rules. */
static void draw_frieze(canvas *screen, const char *title) {
    const point sun = {SCREEN_WIDTH / 2, frieze.y + 3 * frieze.height};
    const rect whole = screen->clip;
    screen->clip = frieze;
    canvas_fill(screen, frieze, CRIMSON + 4);
    for (int32_t y = frieze.y; y < frieze.y + frieze.height; y++) {
        const int32_t pitch = sun.y - y;
        for (int32_t ray = -RAYS / 2; ray <= RAYS / 2; ray++) {
            canvas_fill(screen, (rect){sun.x + (4 * ray - 1) * pitch / 8, y, pitch / 4, 1},
                        CRIMSON + 6);
        }
    }
    screen->clip = whole;
    const int32_t arm = (heading.width - text_width(title, FONT_LARGE)) / 2 - 12;
    rule_draw(screen, (point){heading.x, rect_centre(heading).y}, arm, GOLD + 10);
    rule_draw(screen, (point){heading.x + heading.width - arm, rect_centre(heading).y}, arm,
              GOLD + 10);
    text_draw(screen, heading, title, (pen){INK_GOLD, FONT_LARGE, ALIGN_CENTRE, true});
}

static void draw_medallion(canvas *screen, point centre, int32_t radius, uint8_t colour) {
    canvas_fill_ellipse(screen, centre, (point){radius + 2, radius + 2}, GOLD + 3);
    canvas_fill_ellipse(screen, centre, (point){radius + 1, radius + 1}, GOLD + 11);
    canvas_fill_ellipse(screen, centre, (point){radius, radius}, colour);
}

/* A velvet hanging, with the house's owl over the four suits. */
static void draw_pillar(canvas *screen, rect area) {
    static const char *const suits[] = {"♠", "♥", "♣", "♦"};
    static const uint8_t folds[] = {2, 4, 5, 7, 6, 5, 4, 3};
    uint8_t velvet[SCREEN_WIDTH];
    const int32_t shortest = area.height - 16;
    for (int32_t x = 0; x < area.width; x++) {
        const int32_t hem = folds[(size_t)x % COUNT(folds)];
        const int32_t length = shortest + hem;
        velvet[x] = (uint8_t)(RED + hem);
        canvas_fill(screen, (rect){area.x + x, area.y + shortest, 1, hem}, velvet[x]);
        canvas_fill(screen, (rect){area.x + x, area.y + length, 1, x % 2 == 0 ? 7 : 2},
                    (uint8_t)(GOLD + 4 + hem));
    }
    sprite_draw_styled(screen, &(sprite){velvet, area.width, 1, .opaque = true}, area.x, area.y,
                       (sprite_style){.height = shortest});
    const point top = {rect_centre(area).x, area.y + MEDALLION + 8};
    canvas_fill(screen, (rect){area.x, area.y, area.width, 2}, GOLD + 9);
    canvas_fill(screen, (rect){top.x, area.y, 1, (int32_t)COUNT(suits) * SUIT_PITCH + MEDALLION},
                GOLD + 10);
    draw_medallion(screen, top, MEDALLION, CRIMSON + 2);
    owl_emblem_draw(screen, top, GOLD + 11);
    for (int32_t i = 0; i < (int32_t)COUNT(suits); i++) {
        const point at = {top.x, top.y + 6 + (i + 1) * SUIT_PITCH};
        draw_medallion(screen, at, LARGE_LINE / 2 + 1, PAPER + 13);
        text_draw(screen, rect_inset((rect){at.x, at.y, 1, 0}, -LARGE_LINE / 2), suits[i],
                  (pen){i % 2 == 0 ? GREY + 2 : RED + 8, FONT_LARGE, ALIGN_CENTRE});
    }
}

void help_draw(canvas *screen, const scene *current, uint8_t page, const view *seen) {
    panel_draw(screen, board);
    draw_frieze(screen, say(seen, &current->title));
    draw_pillar(screen, pillars[0]);
    draw_pillar(screen, pillars[1]);
    corners_draw(screen, board, GOLD + 11);
    paper_draw(screen, card);
    canvas_outline(screen, card, GOLD + 8);
    if (page < current->help_pages) {
        char text[LONGEST_PAGE];
        keys_fill(seen, say(seen, &current->help[page]), text, sizeof text);
        draw_page(screen, text);
    }
    button_draw(screen, seen, close_button, say(seen, &close_label), BUTTON_PRIMARY);
    text_draw(screen, report_box, say(seen, &report_hint), (pen){INK_DIM, .align = ALIGN_CENTRE});
    if (current->help_pages > 1) {
        const line place = line_fill(line_fill("{} / {}", line_number(page + 1).text).text,
                                     line_number((int64_t)current->help_pages).text);
        text_draw(screen, page_box, place.text, (pen){INK_DIM, .align = ALIGN_RIGHT});
        button_draw(screen, seen, back_button, "←", page > 0 ? BUTTON_PLAIN : BUTTON_DISABLED);
        button_draw(screen, seen, next_button, "→",
                    page + 1U < current->help_pages ? BUTTON_PLAIN : BUTTON_DISABLED);
    }
}
