#include "sdl/widgets.h"

enum { HINT_GAP = 14, LEAST_THUMB = 12 };

void rp_screen_button(rp_screen *screen, rp_box area, const char *key, const char *label,
                      int32_t action, uint32_t ink) {
    rp_overlay_button(&screen->app->window->overlay, area, key, label, ink,
                      rp_screen_spot(screen, area, action));
}

void rp_screen_hints(rp_screen *screen, const rp_hint *hints, size_t count) {
    rp_overlay *overlay = &screen->app->window->overlay;
    const int32_t y = RP_OVERLAY_HEIGHT - RP_LINE_HEIGHT - 2;
    int32_t x = RP_PAGE_MARGIN;
    for (const rp_hint *hint = hints; hint < hints + count; hint++) {
        const char *key = screen->app->window->uses_pad ? hint->button : hint->key;
        if (key == NULL) {
            continue;
        }
        const int32_t width = rp_label_width(key) + 4 + rp_label_width(hint->meaning);
        const bool pointed =
            rp_screen_spot(screen, (rp_box){x, y - 1, width, RP_LINE_HEIGHT + 2}, hint->action);
        rp_overlay_label(overlay, rp_overlay_label(overlay, x, y, key, RP_INK_ACCENT) + 4, y,
                         hint->meaning, pointed ? RP_INK : RP_INK_DIM);
        x += width + HINT_GAP;
    }
}

void rp_screen_page(rp_screen *screen, const char *title, const char *subtitle) {
    rp_overlay *overlay = &screen->app->window->overlay;
    rp_overlay_fill(overlay, (rp_box){0, 0, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT}, RP_PAGE);
    rp_overlay_fill(overlay, (rp_box){0, RP_PAGE_TOP - 3, RP_OVERLAY_WIDTH, 1}, RP_SURFACE_LIT);
    rp_overlay_fill(overlay, (rp_box){0, RP_PAGE_BOTTOM, RP_OVERLAY_WIDTH, 1}, RP_SURFACE_LIT);
    const int32_t left = rp_overlay_heading(overlay, RP_PAGE_MARGIN, 3, title) + HINT_GAP;
    const rp_word fitted = rp_label_fit(subtitle, RP_OVERLAY_WIDTH - RP_PAGE_MARGIN - left);
    rp_overlay_label(overlay, RP_OVERLAY_WIDTH - RP_PAGE_MARGIN - rp_label_width(fitted.text), 10,
                     fitted.text, RP_INK_DIM);
}

void rp_list_choose(rp_list *list, int32_t item) {
    list->chosen = SDL_max(SDL_min(item, list->count - 1), 0);
    rp_list_scroll(list, SDL_clamp(list->top, list->chosen - list->rows + 1, list->chosen));
}

void rp_list_scroll(rp_list *list, int32_t top) {
    list->top = SDL_max(SDL_min(top, list->count - list->rows), 0);
    list->chosen = SDL_clamp(list->chosen, list->top, list->top + list->rows - 1);
}

static int32_t thumb_height(const rp_list *list, rp_box track) {
    return SDL_max(track.height * list->rows / list->count, LEAST_THUMB);
}

void rp_list_draw_bar(const rp_list *list, rp_overlay *overlay, rp_box track) {
    if (list->count <= list->rows) {
        return;
    }
    const int32_t height = thumb_height(list, track);
    const int64_t y = (int64_t)(track.height - height) * list->top / (list->count - list->rows);
    rp_overlay_rounded(overlay, track, RP_SURFACE);
    rp_overlay_rounded(overlay, (rp_box){track.x, track.y + (int32_t)y, track.width, height},
                       RP_INK_FAINT);
}

void rp_list_drag_bar(rp_list *list, rp_box track, int32_t y) {
    if (list->count > list->rows) {
        const int32_t height = thumb_height(list, track);
        const int32_t travel = SDL_max(track.height - height, 1);
        const int64_t along = SDL_clamp(y - track.y - height / 2, 0, travel);
        rp_list_scroll(list, (int32_t)(along * (list->count - list->rows) / travel));
    }
}
