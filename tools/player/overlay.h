/* What the window draws over the game, outside the hashed frame, in a font of its own. */
#ifndef RP_PLAYER_OVERLAY_H
#define RP_PLAYER_OVERLAY_H

#include <stdbool.h>
#include <stdint.h>

enum { RP_OVERLAY_WIDTH = 640, RP_OVERLAY_HEIGHT = 360, RP_GLYPH_WIDTH = 6, RP_LINE_HEIGHT = 11 };

/* Colours are 0xAARRGGBB. */
#define RP_INK 0xFFF0ECE0U
#define RP_INK_DIM 0xFFA09CAAU
#define RP_INK_ACCENT 0xFFF2C14AU
#define RP_INK_BAD 0xFFF56A50U
#define RP_PANEL 0xEE14121CU

typedef struct rp_box {
    int32_t x, y, width, height;
} rp_box;

typedef struct rp_overlay {
    uint32_t pixels[RP_OVERLAY_HEIGHT][RP_OVERLAY_WIDTH];
    bool used;
} rp_overlay;

void rp_overlay_clear(rp_overlay *overlay);
void rp_overlay_fill(rp_overlay *overlay, rp_box area, uint32_t colour);
void rp_overlay_panel(rp_overlay *overlay, rp_box area, uint32_t rim);

/* Wraps UTF-8 to the box's width and gives the height. With no overlay it only measures. */
int32_t rp_overlay_text(rp_overlay *overlay, rp_box area, const char *text, uint32_t colour);

#endif
