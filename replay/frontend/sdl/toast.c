#include "sdl/toast.h"

#include "platform/platform.h"

enum { SECOND = 1000000, TOAST_SECONDS = 10, WIDTH = 480, MARGIN = 14 };

void rp_toast_show(rp_toast *toast, const rp_error *news) {
    *toast = (rp_toast){*news, rp_microseconds() + (uint64_t)TOAST_SECONDS * SECOND};
}

void rp_toast_draw(const rp_toast *toast, rp_overlay *overlay) {
    if (rp_microseconds() >= toast->until) {
        return;
    }
    rp_box text = {(RP_OVERLAY_WIDTH - WIDTH) / 2, 2 * MARGIN + 6, WIDTH};
    text.height = rp_overlay_text(NULL, text, toast->news.message, 0);
    rp_overlay_panel(overlay, (rp_box){text.x - 8, text.y - 6, WIDTH + 16, text.height + 11},
                     toast->news.status == RP_OK ? RP_INK_ACCENT : RP_INK_BAD);
    rp_overlay_text(overlay, text, toast->news.message, RP_INK);
}
