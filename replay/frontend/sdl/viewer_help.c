#include "sdl/viewer.h"

enum { HELP_WIDTH = 440, HELP_PITCH = 12, KEY_WIDTH = 70, BUTTON_WIDTH = 84, MARGIN = 14 };

void rp_viewer_draw_help(rp_viewer *viewer) {
    const rp_hint help[] = {
        {rp_tr("Space"), "A", rp_tr("Play or pause")},
        {"← →", "← →", rp_tr("Five seconds back or on")},
        {"PgUp PgDn", "", rp_tr("A minute back or on")},
        {", .", "LB RB", rp_tr("One tick back or on")},
        {"↑ ↓", "↑ ↓", rp_tr("Faster or slower, from 1/4x to 64x")},
        {"R", "X", rp_tr("Play backwards, or forwards again")},
        {"[ ]", "LT RT", rp_tr("The mark before or after")},
        {"Home End", "", rp_tr("The first or last tick")},
        {"C", rp_tr("Left stick"), rp_tr("Show the controls and the pointer")},
        {"I", "Y", rp_tr("Inspect the state, then its changes")},
        {"W S", rp_tr("Right ↑↓"), rp_tr("Scroll the inspector")},
        {"A", rp_tr("Right stick"), rp_tr("Re-anchor at each keyframe")},
        {"E", rp_tr("Right →"), rp_tr("Begin a clip, and then export it")},
        {"T", "Back", rp_tr("Take over and play on")},
        {"M", "", rp_tr("Mute")},
        {"H", "", rp_tr("Hide the bars and warnings")},
        {"F10 F11", "", rp_tr("Options, full screen")},
        {"Esc", "B", rp_tr("Back")},
    };
    rp_overlay *overlay = &viewer->screen.app->window->overlay;
    const int32_t height = ((int32_t)RP_COUNT(help) + 3) * HELP_PITCH + 2 * MARGIN;
    const rp_box panel = {(RP_OVERLAY_WIDTH - HELP_WIDTH) / 2,
                          (RP_VIEW_TITLE_HEIGHT + RP_VIEW_BAR_TOP - height) / 2, HELP_WIDTH,
                          height};
    rp_screen_spot(&viewer->screen, panel, RP_VIEW_HELP);
    rp_overlay_fill(overlay, panel, RP_INK_ACCENT);
    rp_overlay_fill(overlay, rp_box_grown(panel, -1), RP_PAGE);
    int32_t x = panel.x + MARGIN;
    int32_t y = panel.y + MARGIN;
    rp_overlay_label(overlay, x, y, rp_tr("Key"), RP_INK_FAINT);
    rp_overlay_label(overlay, x + KEY_WIDTH, y, rp_tr("Controller"), RP_INK_FAINT);
    y += HELP_PITCH + 3;
    for (const rp_hint *line = help; line < help + RP_COUNT(help); line++, y += HELP_PITCH) {
        rp_overlay_label(overlay, x, y, line->key, RP_INK_ACCENT);
        rp_overlay_label(overlay, x + KEY_WIDTH, y, line->button, RP_INK_DIM);
        rp_overlay_label(overlay, x + KEY_WIDTH + BUTTON_WIDTH, y, line->meaning, RP_INK);
    }
    y += HELP_PITCH;
    for (rp_mark_kind kind = 0; kind < RP_MARK_KINDS; kind++) {
        rp_mark_draw(overlay, kind, x + 3, y + 4);
        x = rp_overlay_label(overlay, x + 12, y, rp_mark_name(kind), RP_INK_DIM) + MARGIN;
    }
}
