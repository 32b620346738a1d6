#include "gfx/font.h"

enum { REPLACEMENT = 0xFFFD, NO_BREAK_SPACE = 0xA0 };

typedef struct glyph {
    uint16_t character;
    uint8_t width;
    uint16_t rows[LARGE_LINE]; /* the lowest bit is the leftmost pixel */
} glyph;

static const glyph small_glyphs[] = {
#include "small.inc"
};

static const glyph large_glyphs[] = {
#include "large.inc"
};

typedef struct font {
    const glyph *glyphs; /* in order, ending in REPLACEMENT */
    size_t count;
    int32_t line;
    glyph space;
} font;

static const font fonts[] = {
    [FONT_SMALL] = {small_glyphs, sizeof small_glyphs / sizeof(glyph), SMALL_LINE, {' ', 3}},
    [FONT_LARGE] = {large_glyphs, sizeof large_glyphs / sizeof(glyph), LARGE_LINE, {' ', 5}},
};

static uint32_t take_character(const char **text) {
    const uint32_t lead = (uint8_t) * (*text)++;
    uint32_t character = lead < 0xC0 ? lead : lead & (lead < 0xE0 ? 0x1FU : 0x0FU);
    while (((uint8_t) * *text & 0xC0) == 0x80) {
        character = character << 6 | ((uint8_t) * (*text)++ & 0x3FU);
    }
    return character;
}

static const glyph *take_glyph(const font *face, const char **text) {
    const uint32_t character = take_character(text);
    if (character == ' ' || character == NO_BREAK_SPACE) {
        return &face->space;
    }
    if (character > ' ' && character <= '~') {
        return &face->glyphs[character - '!'];
    }
    size_t low = 0;
    for (size_t high = face->count - 1; low < high;) {
        const size_t middle = (low + high) / 2;
        if (face->glyphs[middle].character < character) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &face->glyphs[face->glyphs[low].character == character ? low : face->count - 1];
}

typedef struct run {
    const char *start, *end;
    int32_t width;
} run;

/* Takes as many words as fit, and at least one. */
static run take_line(const font *face, const char **text, int32_t room) {
    run line = {*text, *text, 0};
    int32_t width = -1;
    for (const char *at = *text;; width += take_glyph(face, &at)->width + 1) {
        if (*at != ' ' && *at != '\n' && *at != '\0') {
            continue;
        }
        if (width > room && line.end != line.start) {
            break;
        }
        line = (run){*text, at, width > 0 ? width : 0};
        if (*at != ' ') {
            break;
        }
    }
    *text = line.end + (*line.end != '\0');
    return line;
}

int32_t text_width(const char *text, font_size size) {
    return take_line(&fonts[size], &text, INT32_MAX).width;
}

int32_t text_height(const char *text, font_size size, int32_t width) {
    int32_t height = 0;
    for (; *text != '\0'; height += fonts[size].line) {
        take_line(&fonts[size], &text, width);
    }
    return height;
}

static void draw_glyph(canvas *screen, const glyph *shape, int32_t height, point at,
                       uint8_t colour) {
    const rect shown = rect_overlap((rect){at.x, at.y, shape->width, height}, screen->clip);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        uint8_t *to = canvas_at(screen, shown.x, y);
        uint32_t bits = (uint32_t)shape->rows[y - at.y] >> (shown.x - at.x);
        for (bits &= (1U << shown.width) - 1; bits != 0; bits &= bits - 1) {
            to[__builtin_ctz(bits)] = colour;
        }
    }
}

static void draw_line(canvas *screen, const font *face, run line, point at, uint8_t colour) {
    while (line.start < line.end) {
        const glyph *shape = take_glyph(face, &line.start);
        if (shape->character == REPLACEMENT) {
            screen->misfit = "a character has no glyph";
        }
        draw_glyph(screen, shape, face->line, at, colour);
        at.x += shape->width + 1;
    }
}

void text_draw(canvas *screen, rect box, const char *text, pen style) {
    const font *face = &fonts[style.size];
    const int32_t height = text_height(text, style.size, box.width);
    /* Capitals sit above the middle of a line, so an odd pixel goes on top. */
    int32_t y = box.y + (style.from_top ? 0 : (box.height - height + 1) / 2);
    for (; *text != '\0'; y += face->line) {
        const run line = take_line(face, &text, box.width);
        const int32_t x = box.x + (box.width - line.width) * (int32_t)style.align / 2;
        if (line.width > box.width || height > box.height) {
            screen->misfit = "some text overflows its box";
        }
        if (style.shadow) {
            draw_line(screen, face, line, (point){x + 1, y + 1}, CRIMSON);
        }
        draw_line(screen, face, line, (point){x, y}, style.colour);
    }
}
