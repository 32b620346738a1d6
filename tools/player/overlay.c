#include "player/overlay.h"

#include "core/memory.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

enum { PACKED_ROWS = 20 };

typedef struct glyph {
    uint32_t character;
    uint8_t width;
    uint8_t rows[PACKED_ROWS]; /* the lowest bit is the leftmost pixel */
} glyph;

/* In order, ending in U+FFFD. */
static const glyph glyphs[] = {
#include "font.inc"
};

void rp_overlay_clear(rp_overlay *overlay) {
    if (overlay->used) {
        memset(overlay, 0, sizeof *overlay);
    }
}

void rp_overlay_fill(rp_overlay *overlay, rp_box area, uint32_t colour) {
    overlay->used = true;
    for (int32_t y = area.y > 0 ? area.y : 0; y < area.y + area.height && y < RP_OVERLAY_HEIGHT;
         y++) {
        for (int32_t x = area.x > 0 ? area.x : 0; x < area.x + area.width && x < RP_OVERLAY_WIDTH;
             x++) {
            overlay->pixels[y][x] = colour;
        }
    }
}

void rp_overlay_panel(rp_overlay *overlay, rp_box area, uint32_t rim) {
    rp_overlay_fill(overlay, area, rim);
    rp_overlay_fill(overlay, (rp_box){area.x + 1, area.y + 1, area.width - 2, area.height - 2},
                    RP_PANEL);
}

static int by_character(const void *a, const void *b) {
    return (int)((const glyph *)a)->character - (int)((const glyph *)b)->character;
}

static void draw_glyph(rp_overlay *overlay, int32_t x, int32_t y, uint32_t character,
                       uint32_t colour) {
    const glyph *shape =
        bsearch(&(glyph){character}, glyphs, RP_COUNT(glyphs), sizeof(glyph), by_character);
    shape = shape != NULL ? shape : &glyphs[RP_COUNT(glyphs) - 1];
    for (int32_t at = 0; at < RP_LINE_HEIGHT * RP_GLYPH_WIDTH; at++) {
        if ((shape->rows[at / RP_GLYPH_WIDTH] >> at % RP_GLYPH_WIDTH & 1) != 0) {
            rp_overlay_fill(
                overlay, (rp_box){x + at % RP_GLYPH_WIDTH, y + at / RP_GLYPH_WIDTH, 1, 1}, colour);
        }
    }
}

static int32_t word_length(const char *text) {
    int32_t length = 0;
    for (; *text != '\0' && *text != ' ' && *text != '\n'; length++) {
        rp_text_take_character(&text);
    }
    return length;
}

int32_t rp_overlay_text(rp_overlay *overlay, rp_box area, const char *text, uint32_t colour) {
    const int32_t columns = area.width / RP_GLYPH_WIDTH;
    int32_t column = 0;
    int32_t y = 0;
    while (*text != '\0') {
        const uint32_t character = rp_text_take_character(&text);
        const bool breaks =
            character == '\n' || (character == ' ' && column + 1 + word_length(text) > columns);
        if (breaks || column == columns) {
            column = 0;
            y += RP_LINE_HEIGHT;
        }
        if (overlay != NULL && character > ' ') {
            draw_glyph(overlay, area.x + column * RP_GLYPH_WIDTH, area.y + y, character, colour);
        }
        column += !breaks;
    }
    return y + RP_LINE_HEIGHT;
}
