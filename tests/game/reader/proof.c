#include "reader/proof.h"

#include "common/widgets.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

enum { MOST_TEXTS = 1024, MOST_PANELS = 32, MOST_INK = SCREEN_WIDTH * SCREEN_HEIGHT };

/* A panel's frame is this thick, and what a text lies on reaches at most this far beyond it. */
enum { PANEL_FRAME = 3, BACKING = 16 };

/* With less of its ink left a text is hidden, as it is under a dialog. */
enum { HIDDEN_PERCENT = 20 };

typedef struct lettering {
    line words;
    uint8_t colour, ground;
    rect extent, clip;
    size_t panels_before;
    const point *ink;
    size_t ink_count;
} lettering;

static struct {
    lettering texts[MOST_TEXTS];
    rect panels[MOST_PANELS];
    point ink[MOST_INK];
    uint16_t last_writer[SCREEN_HEIGHT][SCREEN_WIDTH];
    size_t text_count, panel_count, ink_count;
    char fault[3 * sizeof(line)];
} frame;

void __real_text_draw(canvas *screen, rect box, const char *text, pen style);
void __wrap_text_draw(canvas *screen, rect box, const char *text, pen style);
void __real_panel_draw(canvas *screen, rect area);
void __wrap_panel_draw(canvas *screen, rect area);

void proof_begin(void) {
    frame.text_count = frame.panel_count = frame.ink_count = 0;
    frame.fault[0] = '\0';
}

const char *proof_text(size_t index) {
    return index < frame.text_count ? frame.texts[index].words.text : NULL;
}

static void blame(const lettering *text, const char *fault, const lettering *other) {
    if (frame.fault[0] == '\0') {
        snprintf(frame.fault, sizeof frame.fault, "\"%s\" at %d,%d %s%s", text->words.text,
                 text->extent.x, text->extent.y, fault, other != NULL ? other->words.text : "");
    }
}

static bool meet(rect a, rect b) {
    return rect_overlap(a, b).width > 0;
}

static bool encloses(rect outer, rect inner) {
    const rect shared = rect_overlap(outer, inner);
    return shared.width == inner.width && shared.height == inner.height;
}

/* Draws the text alone in the corner of a blank screen, where nothing can clip it. */
static void trace_ink(lettering *text, rect box, const char *words, pen style) {
    static uint8_t blank[SCREEN_WIDTH * SCREEN_HEIGHT];
    canvas sheet = {.pixels = blank, .clip = WHOLE_SCREEN};
    style.colour = WHITE;
    style.shadow = false;
    __real_text_draw(&sheet, rect_moved(box, -box.x, -box.y), words, style);

    point first = {INT32_MAX, INT32_MAX};
    point last = {INT32_MIN, INT32_MIN};
    text->ink = &frame.ink[frame.ink_count];
    for (int32_t y = 0; y < least(box.height, SCREEN_HEIGHT); y++) {
        uint8_t *row = canvas_at(&sheet, 0, y);
        for (uint8_t *dot = row; (dot = memchr(dot, WHITE, SCREEN_WIDTH - (size_t)(dot - row)));) {
            const point at = {box.x + (int32_t)(dot - row), box.y + y};
            first = (point){least(first.x, at.x), least(first.y, at.y)};
            last = (point){most(last.x, at.x), most(last.y, at.y)};
            assert_true(frame.ink_count < MOST_INK);
            frame.ink[frame.ink_count++] = at;
            text->ink_count++;
            *dot = BLACK;
        }
    }
    if (text->ink_count > 0) {
        text->extent = (rect){first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y};
    }
    if (sheet.misfit != NULL) {
        blame(text, sheet.misfit, NULL);
        memset(blank, BLACK, sizeof blank);
    }
}

void __wrap_text_draw(canvas *screen, rect box, const char *text, pen style) {
    assert_true(frame.text_count < MOST_TEXTS);
    lettering *drawn = &frame.texts[frame.text_count];
    *drawn = (lettering){
        .colour = style.colour, .clip = screen->clip, .panels_before = frame.panel_count};
    snprintf(drawn->words.text, sizeof drawn->words.text, "%s", text);
    trace_ink(drawn, box, text, style);
    for (const point *at = drawn->ink; at < drawn->ink + drawn->ink_count; at++) {
        if (rect_holds(screen->clip, *at)) {
            drawn->ground = *canvas_at(screen, at->x, at->y);
            frame.last_writer[at->y][at->x] = (uint16_t)frame.text_count;
        }
    }
    frame.text_count++;
    __real_text_draw(screen, box, text, style);
}

void __wrap_panel_draw(canvas *screen, rect area) {
    assert_true(frame.panel_count < MOST_PANELS);
    frame.panels[frame.panel_count++] = area;
    __real_panel_draw(screen, area);
}

static size_t ink_in_colour(const canvas *screen, const lettering *text, rect area,
                            uint8_t colour) {
    size_t count = 0;
    area = rect_overlap(area, text->clip);
    for (const point *at = text->ink; at < text->ink + text->ink_count; at++) {
        count += rect_holds(area, *at) && *canvas_at(screen, at->x, at->y) == colour &&
                 &frame.texts[frame.last_writer[at->y][at->x]] == text;
    }
    return count;
}

static bool has_ink_in(const lettering *text, rect area) {
    for (const point *at = text->ink; at < text->ink + text->ink_count; at++) {
        if (rect_holds(area, *at)) {
            return true;
        }
    }
    return false;
}

static bool is_shown(const canvas *screen, const lettering *text) {
    for (size_t i = text->panels_before; i < frame.panel_count; i++) {
        if (encloses(frame.panels[i], text->extent)) {
            return false;
        }
    }
    return ink_in_colour(screen, text, text->extent, text->colour) * 100 >
           text->ink_count * HIDDEN_PERCENT;
}

static void check_place(const lettering *text) {
    if (!encloses(text->clip, text->extent)) {
        blame(text, "is clipped", NULL);
    }
    for (size_t i = frame.panel_count; i-- > 0;) {
        if (!meet(frame.panels[i], text->extent)) {
            continue;
        }
        if (i >= text->panels_before) {
            blame(text, "is partly under a panel", NULL);
        } else if (!encloses(rect_inset(frame.panels[i], PANEL_FRAME), text->extent)) {
            blame(text, "runs out of its panel", NULL);
        }
        return;
    }
}

/* Chips, coins and hands may lie on a text. Another text may not, nor the tag that it is on. */
static void check_pair(const canvas *screen, const lettering *under, const lettering *over) {
    const rect backing = rect_inset(over->extent, -BACKING);
    if (!meet(under->extent, backing) || !is_shown(screen, over)) {
        return;
    }
    if (has_ink_in(under, over->extent) && has_ink_in(over, under->extent)) {
        blame(under, "overlaps ", over);
    } else if (over->ground != under->colour &&
               ink_in_colour(screen, under, backing, over->ground) > 0) {
        blame(under, "is partly under the tag of ", over);
    }
}

const char *proof_misfit(void) {
    return frame.fault[0] != '\0' ? frame.fault : NULL;
}

const char *proof_fault(const canvas *screen) {
    const lettering *end = &frame.texts[frame.text_count];
    for (const lettering *text = frame.texts; text < end; text++) {
        if (is_shown(screen, text)) {
            check_place(text);
            for (const lettering *later = text + 1; later < end; later++) {
                check_pair(screen, text, later);
            }
        }
    }
    return proof_misfit();
}
