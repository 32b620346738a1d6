#include "contracts/book.h"

#include "ui/paper.h"

enum { MARGIN = 14, HEADING = 26, STITCH = 4, PAGE_EDGES = 3, GUTTER_SHADES = 4 };
enum { TAB_WIDTH = 96, TAB_HEIGHT = 16, TAB_GAP = 4, RIBBON_WIDTH = 9, RIBBON_TAIL = 24 };

const rect book_cover = {40, 18, 560, 312};
static const rect leaves[] = {[LEAF_LEFT] = {56, 26, 264, 292}, [LEAF_RIGHT] = {320, 26, 264, 292}};

rect book_tab(int32_t section) {
    const rect first = leaves[LEAF_LEFT];
    return (rect){first.x + MARGIN + section * (TAB_WIDTH + TAB_GAP), first.y - TAB_HEIGHT - 4,
                  TAB_WIDTH, TAB_HEIGHT};
}

int32_t book_section_wanted(const stage *on, int32_t open, int32_t count, int32_t step) {
    for (int32_t section = 0; section < count; section++) {
        if (clicked(on->input, book_tab(section))) {
            return section;
        }
    }
    return wrap(open + step + rp_pressed(on->input, CONTROL_STEP_RIGHT) -
                    rp_pressed(on->input, CONTROL_STEP_LEFT),
                count);
}

static void draw_cover(canvas *screen) {
    const rect cover = book_cover;
    canvas_shade(screen, (rect){cover.x + 4, cover.y + cover.height, cover.width, 4}, -3);
    canvas_shade(screen, (rect){cover.x + cover.width, cover.y + 4, 4, cover.height - 4}, -3);
    canvas_fill(screen, cover, CRIMSON + 6);
    canvas_outline(screen, cover, CRIMSON + 1);
    canvas_outline(screen, rect_inset(cover, 1), CRIMSON + 9);
    canvas_fill(screen, (rect){cover.x + 1, cover.y + cover.height - 2, cover.width - 2, 1},
                CRIMSON + 3);
    const rect seam = rect_inset(cover, 4);
    for (int32_t x = seam.x; x < seam.x + seam.width; x += STITCH) {
        canvas_fill(screen, (rect){x, seam.y, 2, 1}, GOLD + 8);
        canvas_fill(screen, (rect){x, seam.y + seam.height, 2, 1}, GOLD + 8);
    }
    for (int32_t y = seam.y; y < seam.y + seam.height; y += STITCH) {
        canvas_fill(screen, (rect){seam.x, y, 1, 2}, GOLD + 8);
        canvas_fill(screen, (rect){seam.x + seam.width - 1, y, 1, 2}, GOLD + 8);
    }
    canvas_shade(screen, (rect){rect_centre(cover).x - MARGIN, cover.y, 2 * MARGIN, cover.height},
                 -2);
    corners_draw(screen, rect_inset(cover, -1), GOLD + 11);
}

/* The pages underneath show as steps at the outer edge and the foot. */
static void draw_leaf(canvas *screen, leaf side) {
    const rect top = leaves[side];
    for (int32_t under = PAGE_EDGES; under > 0; under--) {
        const rect page = {top.x - (side == LEAF_LEFT ? 2 * under : 0), top.y + under,
                           top.width + 2 * under, top.height};
        canvas_fill(screen, page, (uint8_t)(PAPER_COLOUR - under));
        canvas_outline(screen, page, (uint8_t)(PAPER_COLOUR - 3 - under));
    }
    paper_draw(screen, top);
}

static void draw_gutter(canvas *screen) {
    const rect right = leaves[LEAF_RIGHT];
    for (int32_t reach = 1; reach <= GUTTER_SHADES; reach++) {
        const int32_t half = reach * reach * 2 / 3 + 1;
        canvas_shade(screen, (rect){right.x - half, right.y, 2 * half, right.height + PAGE_EDGES},
                     -1);
    }
    /* A ribbon lies in it, and hangs out below in a forked end. */
    for (int32_t x = 0; x < RIBBON_WIDTH; x++) {
        const int32_t fork = magnitude(x - RIBBON_WIDTH / 2);
        const uint8_t colour = x == 0 ? RED + 9 : x == RIBBON_WIDTH - 1 ? RED + 3 : RED + 6;
        canvas_fill(screen,
                    (rect){right.x - 2 + x, right.y - 2, 1, right.height + RIBBON_TAIL + fork},
                    fork == 3 ? GOLD + 9 : colour);
    }
}

/* The open section's tab is of a piece with its page. */
static void draw_tab(canvas *screen, int32_t section, const char *label, bool open) {
    const rect tab = book_tab(section);
    const uint8_t colour = open ? PAPER_COLOUR - 1 : PAPER + 8;
    const int32_t height = leaves[LEAF_LEFT].y - tab.y + (open ? 2 : 0);
    canvas_fill(screen, (rect){tab.x + 2, tab.y, tab.width - 4, 1}, shaded(colour, -3));
    canvas_fill(screen, (rect){tab.x, tab.y + 2, tab.width, height - 2}, shaded(colour, -3));
    canvas_fill(screen, (rect){tab.x + 1, tab.y + 1, tab.width - 2, height - 1}, colour);
    canvas_fill(screen, (rect){tab.x + 2, tab.y + 1, tab.width - 4, 2}, open ? RED + 7 : WOOD + 6);
    text_draw(screen, rect_moved(tab, 0, 3), label,
              (pen){open ? RED_INK : QUILL_INK, .align = ALIGN_CENTRE});
}

void book_draw(canvas *screen, const view *seen, const phrase *const *tabs, int32_t count,
               int32_t open) {
    draw_cover(screen);
    draw_leaf(screen, LEAF_LEFT);
    draw_leaf(screen, LEAF_RIGHT);
    draw_gutter(screen);
    for (int32_t section = 0; section < count; section++) {
        draw_tab(screen, section, say(seen, tabs[section]), section == open);
    }
}

rect book_heading_draw(canvas *screen, leaf side, const char *title, const char *note) {
    const rect room = rect_moved(rect_inset(leaves[side], MARGIN), side == LEAF_LEFT ? -2 : 2, -2);
    const rect heading = {room.x, room.y - 4, room.width, LARGE_LINE};
    text_draw(screen, heading, title, (pen){RED_INK, FONT_LARGE});
    text_draw(screen, rect_moved(heading, 0, 2), note, (pen){FADED_INK, .align = ALIGN_RIGHT});
    rule_draw(screen, (point){room.x, room.y + LARGE_LINE - 1}, room.width, RED_INK);
    return (rect){room.x, room.y + HEADING, room.width, room.height - HEADING + 4};
}
