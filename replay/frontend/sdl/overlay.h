/* What the window draws over the game, outside the hashed frame, in a font of its own. */
#pragma once

#include "base/base.h"
#include "capture/image.h"

enum { RP_OVERLAY_WIDTH = 640, RP_OVERLAY_HEIGHT = 360, RP_GLYPH_WIDTH = 6, RP_LINE_HEIGHT = 11 };

/* Colours are 0xAARRGGBB. */
#define RP_INK 0xFFF0ECE0U
#define RP_INK_DIM 0xFFA09CAAU
#define RP_INK_ACCENT 0xFFF2C14AU
#define RP_INK_BAD 0xFFF56A50U
#define RP_INK_FAINT 0xFF6C6880U
#define RP_INK_GOOD 0xFF7AD68CU
#define RP_INK_MARK 0xFF6CCBF0U
#define RP_INK_DIVERGED 0xFFF08AD8U
#define RP_PANEL 0xF414121CU
#define RP_PAGE 0xFF14121CU
#define RP_WELL 0xFF0B0A10U
#define RP_SURFACE 0xFF232030U
#define RP_SURFACE_LIT 0xFF38334CU
#define RP_SURFACE_CHANGED 0xFF42351CU

typedef struct rp_box {
    int32_t x, y, width, height;
} rp_box;

static inline rp_box rp_box_grown(rp_box box, int32_t by) {
    return (rp_box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

typedef struct rp_overlay {
    uint32_t pixels[RP_OVERLAY_HEIGHT][RP_OVERLAY_WIDTH];
    bool used;
} rp_overlay;

void rp_overlay_clear(rp_overlay *overlay);
void rp_overlay_fill(rp_overlay *overlay, rp_box area, uint32_t colour);
void rp_overlay_panel(rp_overlay *overlay, rp_box area, uint32_t rim);

void rp_overlay_rounded(rp_overlay *overlay, rp_box area, uint32_t colour);

/* In the middle of an area that it fits. */
void rp_overlay_image(rp_overlay *overlay, rp_box area, const rp_image *image);

/* Darkens all that is there, and the game beneath it. */
void rp_overlay_dim(rp_overlay *overlay);

/* Each draws one line, and gives its right edge. A heading is twice the size. */
int32_t rp_overlay_label(rp_overlay *overlay, int32_t x, int32_t y, const char *text,
                         uint32_t colour);
int32_t rp_overlay_heading(rp_overlay *overlay, int32_t x, int32_t y, const char *text);

/* The label on the left and its key on the right, or with no key the label in the middle. */
void rp_overlay_button(rp_overlay *overlay, rp_box area, const char *key, const char *label,
                       uint32_t ink, bool lit);

int32_t rp_label_width(const char *text);

/* As much of the end of the text as fits, since that is what tells paths apart. */
rp_word rp_label_fit(const char *text, int32_t width);

/* Ticks as whole seconds: "1:05", "10:00:00". */
rp_word rp_word_duration(uint64_t ticks, uint32_t tick_rate);

/* Wraps UTF-8 to the box's width and gives the height. With no overlay it only measures. */
int32_t rp_overlay_text(rp_overlay *overlay, rp_box area, const char *text, uint32_t colour);
