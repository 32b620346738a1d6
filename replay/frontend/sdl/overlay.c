#include "sdl/overlay.h"

#define OPAQUE 0xFF000000U
#define SHADE 0x80000000U
#define HALF_COLOUR 0x7F7F7FU
#define ELLIPSIS "…"

enum { PACKED_ROWS = 20 };

typedef struct glyph {
    uint32_t character;
    uint8_t width;
    uint8_t rows[PACKED_ROWS]; /* the lowest bit is the leftmost pixel */
} glyph;

/* The last is U+FFFD, which stands for any that is missing. */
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

void rp_overlay_rounded(rp_overlay *overlay, rp_box area, uint32_t colour) {
    rp_overlay_fill(overlay, (rp_box){area.x + 1, area.y, area.width - 2, area.height}, colour);
    rp_overlay_fill(overlay, (rp_box){area.x, area.y + 1, area.width, area.height - 2}, colour);
}

void rp_overlay_image(rp_overlay *overlay, rp_box area, const rp_image *image) {
    const int32_t width = (int32_t)image->width;
    const int32_t height = (int32_t)image->height;
    for (int32_t at = 0; at < width * height; at++) {
        const rp_box pixel = {area.x + (area.width - width) / 2 + at % width,
                              area.y + (area.height - height) / 2 + at / width, 1, 1};
        rp_overlay_fill(overlay, pixel, OPAQUE | rp_image_colour(image, (size_t)at));
    }
}

void rp_overlay_dim(rp_overlay *overlay) {
    overlay->used = true;
    for (size_t y = 0; y < RP_OVERLAY_HEIGHT; y++) {
        for (size_t x = 0; x < RP_OVERLAY_WIDTH; x++) {
            const uint32_t colour = overlay->pixels[y][x];
            overlay->pixels[y][x] = (colour & OPAQUE) | SHADE | (colour >> 1 & HALF_COLOUR);
        }
    }
}

static const glyph *glyph_of(uint32_t character) {
    const glyph *shape = glyphs;
    while (shape->character != character && shape < &glyphs[RP_COUNT(glyphs) - 1]) {
        shape++;
    }
    return shape;
}

static void draw_glyph(rp_overlay *overlay, int32_t x, int32_t y, uint32_t character, int32_t scale,
                       uint32_t colour) {
    const glyph *shape = glyph_of(character);
    for (int32_t at = 0; at < RP_LINE_HEIGHT * RP_GLYPH_WIDTH; at++) {
        if ((shape->rows[at / RP_GLYPH_WIDTH] >> at % RP_GLYPH_WIDTH & 1) != 0) {
            rp_overlay_fill(overlay,
                            (rp_box){x + at % RP_GLYPH_WIDTH * scale,
                                     y + at / RP_GLYPH_WIDTH * scale, scale, scale},
                            colour);
        }
    }
}

static int32_t draw_line(rp_overlay *overlay, int32_t x, int32_t y, const char *text, int32_t scale,
                         uint32_t colour) {
    for (; *text != '\0'; x += RP_GLYPH_WIDTH * scale) {
        const uint32_t character = rp_text_take_character(&text);
        if (overlay != NULL && character > ' ') {
            draw_glyph(overlay, x, y, character, scale, colour);
        }
    }
    return x;
}

int32_t rp_overlay_label(rp_overlay *overlay, int32_t x, int32_t y, const char *text,
                         uint32_t colour) {
    return draw_line(overlay, x, y, text, 1, colour);
}

int32_t rp_overlay_heading(rp_overlay *overlay, int32_t x, int32_t y, const char *text) {
    return draw_line(overlay, x, y, text, 2, RP_INK_ACCENT);
}

void rp_overlay_button(rp_overlay *overlay, rp_box area, const char *key, const char *label,
                       uint32_t ink, bool lit) {
    const int32_t y = area.y + (area.height - RP_LINE_HEIGHT) / 2 + 1;
    rp_overlay_rounded(overlay, area, lit ? RP_SURFACE_LIT : RP_SURFACE);
    if (key == NULL) {
        rp_overlay_label(overlay, area.x + (area.width - rp_label_width(label) + 1) / 2, y, label,
                         ink);
        return;
    }
    rp_overlay_label(overlay, area.x + RP_GLYPH_WIDTH, y, label, ink);
    rp_overlay_label(overlay, area.x + area.width - rp_label_width(key) - RP_GLYPH_WIDTH + 1, y,
                     key, ink == RP_INK_FAINT ? ink : RP_INK_ACCENT);
}

int32_t rp_label_width(const char *text) {
    return draw_line(NULL, 0, 0, text, 1, 0);
}

rp_word rp_label_fit(const char *text, int32_t width) {
    int32_t needed = rp_label_width(text);
    if (needed <= width && strlen(text) < sizeof(rp_word)) {
        return rp_word_format("%s", text);
    }
    while (*text != '\0' &&
           (needed + RP_GLYPH_WIDTH > width || strlen(text) + sizeof ELLIPSIS > sizeof(rp_word))) {
        rp_text_take_character(&text);
        needed -= RP_GLYPH_WIDTH;
    }
    return rp_word_format(ELLIPSIS "%s", text);
}

rp_word rp_word_duration(uint64_t ticks, uint32_t tick_rate) {
    const uint32_t seconds = (uint32_t)(ticks / tick_rate);
    return seconds < 3600
               ? rp_word_format("%u:%02u", seconds / 60, seconds % 60)
               : rp_word_format("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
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
            draw_glyph(overlay, area.x + column * RP_GLYPH_WIDTH, area.y + y, character, 1, colour);
        }
        column += !breaks;
    }
    return y + RP_LINE_HEIGHT;
}
