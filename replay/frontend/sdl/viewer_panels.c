#include "sdl/viewer.h"

enum {
    TOP = RP_VIEW_TITLE_HEIGHT + 4,
    BOTTOM = RP_VIEW_BAR_TOP - 4,
    EDGE = 4,
    PADDING = 6,
    CHIP_HEIGHT = RP_LINE_HEIGHT + 4,
    INSPECTOR_LEFT = RP_OVERLAY_WIDTH - RP_INSPECTOR_WIDTH - EDGE,
    INSPECTOR_ROWS = 23,
    GAP_WIDTH = 340,
    CROSSHAIR = 6,
    LONGEST_TYPED = 24, /* characters that a chip shows */
};

const rp_box rp_inspector_scroll_bar = {RP_OVERLAY_WIDTH - EDGE - 7, TOP + CHIP_HEIGHT + 5, 4,
                                        (INSPECTOR_ROWS * RP_LINE_HEIGHT)};

static rp_overlay *overlay_of(const rp_viewer *viewer) {
    return &viewer->screen.app->window->overlay;
}

/* What the inspector leaves free. */
static int32_t free_width(const rp_viewer *viewer) {
    return viewer->inspecting != RP_INSPECTING_NOTHING ? INSPECTOR_LEFT : RP_OVERLAY_WIDTH;
}

/* It shrinks to a word or two when the bars go. Gives the top of the next one. */
static int32_t draw_notice(const rp_viewer *viewer, int32_t y, const char *brief, const char *whole,
                           uint32_t ink) {
    const char *text = viewer->shows_bars ? whole : brief;
    const int32_t room = free_width(viewer) - 2 * EDGE - 2 * PADDING - 2;
    rp_box lines = {EDGE + PADDING + 2, y + 3, SDL_min(rp_label_width(text), room)};
    const rp_box panel = {EDGE, y, lines.width + 2 * PADDING + 2,
                          rp_overlay_text(NULL, lines, text, 0) + 4};
    rp_overlay_fill(overlay_of(viewer), panel, RP_PANEL);
    rp_overlay_fill(overlay_of(viewer), (rp_box){EDGE, y, 2, panel.height}, ink);
    rp_overlay_text(overlay_of(viewer), lines, text, ink);
    return y + panel.height + 2;
}

static int32_t draw_clip_notice(const rp_viewer *viewer, int32_t y) {
    const rp_selection clip = rp_viewer_clip(viewer);
    const rp_window *window = viewer->screen.app->window;
    const rp_path text = rp_path_format(
        rp_tr("A clip of %s. Go to its other end, and %s exports it. %s drops it"),
        rp_word_clock((uint32_t)(clip.last - clip.first), window->game->tick_rate).text,
        window->uses_pad ? rp_tr("Right →") : "E", window->uses_pad ? "B" : "Esc");
    return draw_notice(viewer, y, text.text, text.text, RP_INK_GOOD);
}

static void draw_notices(const rp_viewer *viewer) {
    const rp_timeline *timeline = viewer->timeline;
    const rp_demo *demo = timeline->current.demo;
    const rp_part *part = timeline->current.part;
    int32_t y = viewer->clip_part != NULL ? draw_clip_notice(viewer, TOP) : TOP;
    for (uint32_t i = 0; demo != NULL && i < demo->warnings.count; i++) {
        const rp_path text = rp_path_format(rp_tr("Warning: %s"), demo->warnings.items[i]);
        y = draw_notice(viewer, y,
                        strstr(demo->warnings.items[i], "version") != NULL
                            ? rp_tr("Another version")
                            : rp_tr("Warning"),
                        text.text, RP_INK_ACCENT);
    }
    rp_error misfit;
    if (demo != NULL && !rp_demo_input_fits(demo, &misfit)) {
        const rp_path text = rp_path_format(rp_tr("Warning: %s"), misfit.message);
        y = draw_notice(viewer, y, rp_tr("Warning"), text.text, RP_INK_ACCENT);
    }
    if (demo != NULL && rp_view_lost(demo->view) != NULL) {
        const rp_path text = rp_path_format(
            rp_tr("Only its frames are checked: this build has no '%s'"), rp_view_lost(demo->view));
        y = draw_notice(viewer, y, rp_tr("State unchecked"), text.text, RP_INK_ACCENT);
    }
    const uint32_t tick = rp_timeline_tick(timeline);
    if (rp_part_divergence(part) <= tick) {
        const rp_channel channel = rp_channels_first(rp_part_parted(part, tick));
        const char *const formats[RP_CHANNEL_COUNT] = {
            rp_tr("The state parted from the recording on tick %u%s"),
            rp_tr("The moments parted from the recording on tick %u%s"),
            rp_tr("The picture parted from the recording on tick %u%s"),
            rp_tr("The sound parted from the recording on tick %u%s")};
        const char *offer = viewer->screen.app->window->uses_pad
                                ? rp_tr(". The right stick re-anchors")
                                : rp_tr(". A re-anchors");
        const rp_path text = rp_path_format(formats[channel], part->parts_at[channel],
                                            timeline->reanchored ? "" : offer);
        y = draw_notice(viewer, y, rp_tr("Diverged"), text.text, RP_INK_DIVERGED);
    }
    if (timeline->reanchored) {
        draw_notice(viewer, y, rp_tr("Re-anchored"), rp_tr("Re-anchored at each keyframe"),
                    RP_INK_MARK);
    }
}

static void draw_gap(const rp_viewer *viewer, const rp_gap *gap) {
    const rp_path why = rp_corpus_shown(&viewer->screen.app->cli->corpus, gap->why.message);
    const char *title = gap->why.status == RP_CRASHED ? rp_tr("The game failed on this demo")
                        : gap->why.status == RP_DIVERGED
                            ? rp_tr("The game now ends this demo early")
                        : gap->from == 0 ? rp_tr("This demo cannot be played")
                                         : rp_tr("This demo cannot go on");
    const char *advice = gap->from == 0 ? ""
                         : viewer->timeline->reanchored
                             ? rp_tr("Step back to see the ticks before it.")
                             : rp_tr("Step back to see the ticks before it, or re-anchor to go on "
                                     "from the next keyframe.");
    rp_box text = {(free_width(viewer) - GAP_WIDTH) / 2, 0, GAP_WIDTH};
    const int32_t height =
        RP_LINE_HEIGHT + rp_overlay_text(NULL, text, why.text, 0) + PADDING +
        (advice[0] != '\0' ? rp_overlay_text(NULL, text, advice, 0) + PADDING : 0);
    text.y = (BOTTOM - height) / 2;
    rp_overlay *overlay = overlay_of(viewer);
    rp_overlay_panel(overlay,
                     rp_box_grown((rp_box){text.x, text.y, GAP_WIDTH, height}, 2 * PADDING),
                     RP_INK_BAD);
    text.y += rp_overlay_text(overlay, text, title, RP_INK_BAD) + PADDING;
    text.y += rp_overlay_text(overlay, text, why.text, RP_INK) + PADDING;
    rp_overlay_text(overlay, text, advice, RP_INK_DIM);
}

static void draw_chip(const rp_viewer *viewer, SDL_Point *at, const char *text, uint32_t ground,
                      uint32_t ink) {
    const int32_t width = rp_label_width(text) + 9;
    if (at->x + width > free_width(viewer) - EDGE) {
        *at = (SDL_Point){EDGE, at->y - CHIP_HEIGHT - 2};
    }
    if (at->y < TOP) {
        return;
    }
    rp_overlay_rounded(overlay_of(viewer), (rp_box){at->x, at->y, width, CHIP_HEIGHT}, ground);
    rp_overlay_label(overlay_of(viewer), at->x + 5, at->y + 3, text, ink);
    at->x += width + 2;
}

static void draw_crosshair(const rp_viewer *viewer, const rp_input *input) {
    const SDL_Point at = rp_window_frame_to_overlay(
        viewer->screen.app->window, (SDL_Point){input->pointer_x, input->pointer_y});
    const rp_box arms[] = {{at.x - CROSSHAIR - 1, at.y, CROSSHAIR - 1, 1},
                           {at.x + 3, at.y, CROSSHAIR - 1, 1},
                           {at.x, at.y - CROSSHAIR - 1, 1, CROSSHAIR - 1},
                           {at.x, at.y + 3, 1, CROSSHAIR - 1}};
    for (size_t i = 0; i < RP_COUNT(arms); i++) {
        rp_overlay_fill(overlay_of(viewer), rp_box_grown(arms[i], 1), RP_PAGE);
        rp_overlay_fill(overlay_of(viewer), arms[i], RP_INK_MARK);
    }
}

static void draw_typed(const rp_viewer *viewer, SDL_Point *at, const rp_input *input) {
    rp_word typed = {""};
    uint32_t count = 0;
    for (uint32_t i = 0; i < input->event_count; i++) {
        if (input->events[i].kind == RP_EVENT_TEXT && count++ < LONGEST_TYPED) {
            RP_APPEND(typed.text, "%s", rp_word_character((uint32_t)input->events[i].value).text);
        }
    }
    if (count > 0) {
        draw_chip(viewer, at,
                  rp_word_format("\"%s%s\"", typed.text, count > LONGEST_TYPED ? "..." : "").text,
                  RP_INK_ACCENT, RP_PAGE);
    }
}

/* A control that went down on this tick is filled in, even if it came up again. */
static void draw_input(const rp_viewer *viewer, const rp_input *input) {
    const rp_runtime *runtime = viewer->screen.app->cli->runtime;
    const bool has_pointer = input->pointer_x != -1 || input->pointer_y != -1;
    SDL_Point at = {EDGE, BOTTOM - CHIP_HEIGHT};
    if (has_pointer) {
        draw_crosshair(viewer, input);
    }
    const rp_word place =
        rp_word_format(rp_tr("pointer at %d, %d"), input->pointer_x, input->pointer_y);
    draw_chip(viewer, &at, has_pointer ? place.text : rp_tr("no pointer"), RP_PANEL, RP_INK_DIM);
    draw_typed(viewer, &at, input);
    if (input->wheel != 0) {
        draw_chip(viewer, &at, rp_word_format(rp_tr("wheel %d"), input->wheel).text, RP_INK_ACCENT,
                  RP_PAGE);
    }
    for (uint32_t i = 0; i < runtime->control_count; i++) {
        if (rp_pressed(input, i)) {
            draw_chip(viewer, &at, runtime->control_names[i], RP_INK_ACCENT, RP_PAGE);
        } else if (rp_held(input, i)) {
            draw_chip(viewer, &at, runtime->control_names[i], RP_PANEL, RP_INK_ACCENT);
        }
    }
    for (uint32_t i = 0; i < runtime->axis_count; i++) {
        if (input->axes[i] != 0) {
            const rp_word level = rp_word_format("%s %d", runtime->axis_names[i], input->axes[i]);
            draw_chip(viewer, &at, level.text, RP_PANEL, RP_INK_ACCENT);
        }
    }
    if (input->move_x != 0 || input->move_y != 0) {
        const rp_word move = rp_word_format(rp_tr("move %d, %d"), input->move_x, input->move_y);
        draw_chip(viewer, &at, move.text, RP_PANEL, RP_INK_ACCENT);
    }
}

/* The value has the first claim on the row, then the name, then the value before. */
static void draw_field(rp_overlay *overlay, rp_box line, const rp_row *row) {
    const bool is_heading = row->value.text[0] == '\0';
    const int32_t left = line.x + PADDING + (int32_t)row->depth * RP_GLYPH_WIDTH;
    const rp_word value = rp_label_fit(row->value.text, line.width * 2 / 3);
    const int32_t value_left = line.x + line.width - 2 - rp_label_width(value.text);
    if (row->changed && !is_heading) {
        rp_overlay_fill(overlay, line, RP_SURFACE_CHANGED);
    }
    const int32_t name_right =
        rp_overlay_label(overlay, left, line.y + 1,
                         rp_label_fit(row->name.text, value_left - left - RP_GLYPH_WIDTH).text,
                         is_heading && row->changed   ? RP_INK_ACCENT
                         : is_heading || row->changed ? RP_INK
                                                      : RP_INK_DIM);
    rp_overlay_label(overlay, value_left, line.y + 1, value.text,
                     row->changed ? RP_INK_ACCENT : RP_INK);
    const rp_word was = rp_word_format(" %s → ", row->was.text);
    if (row->was.text[0] != '\0' && name_right + rp_label_width(was.text) <= value_left) {
        rp_overlay_label(overlay, value_left - rp_label_width(was.text), line.y + 1, was.text,
                         RP_INK_DIM);
    }
}

/* So that a change which is scrolled out of sight can be found. */
static void mark_changes_on_bar(const rp_viewer *viewer, rp_box bar) {
    for (size_t i = 0; viewer->inspecting == RP_INSPECTING_ALL && i < viewer->rows.count; i++) {
        const rp_row *row = &viewer->rows.items[i];
        if (row->changed && row->value.text[0] != '\0') {
            const int32_t y = bar.y + (int32_t)(i * (size_t)bar.height / viewer->rows.count);
            rp_overlay_fill(overlay_of(viewer), (rp_box){bar.x, y, bar.width, 2}, RP_INK_ACCENT);
        }
    }
}

static void draw_inspector(rp_viewer *viewer) {
    rp_overlay *overlay = overlay_of(viewer);
    const rp_list *list = &viewer->list;
    const rp_box bar = rp_inspector_scroll_bar;
    const bool shows_all = viewer->inspecting == RP_INSPECTING_ALL;
    const int32_t shown = SDL_min(list->count - list->top, list->rows);
    const rp_box panel = {INSPECTOR_LEFT, TOP, RP_INSPECTOR_WIDTH,
                          bar.y - TOP + shown * RP_LINE_HEIGHT + 3};
    rp_screen_spot(&viewer->screen, panel, RP_NO_ACTION);
    rp_overlay_panel(overlay, panel, RP_SURFACE_LIT);
    const char *title = shows_all         ? rp_tr("State")
                        : list->count > 0 ? rp_tr("Changed on this tick")
                                          : rp_tr("Nothing changed");
    rp_screen_button(&viewer->screen, (rp_box){panel.x + 2, TOP + 2, panel.width - 4, CHIP_HEIGHT},
                     shows_all ? rp_tr("changes only") : rp_tr("close"), title, RP_VIEW_INSPECTOR,
                     RP_INK);
    for (int32_t i = 0; i < shown; i++) {
        const rp_box line = {panel.x + 2, bar.y + i * RP_LINE_HEIGHT, bar.x - panel.x - 4,
                             RP_LINE_HEIGHT};
        draw_field(overlay, line, &viewer->rows.items[list->top + i]);
    }
    if (list->count > list->rows) {
        rp_screen_spot(&viewer->screen, rp_box_grown(bar, 2), RP_VIEW_SCROLL_BAR);
        rp_list_draw_bar(list, overlay, bar);
        mark_changes_on_bar(viewer, bar);
    }
}

void rp_viewer_draw_panels(rp_viewer *viewer) {
    const rp_gap *gap = rp_timeline_gap(viewer->timeline);
    if (viewer->shows_controls && viewer->timeline->session != NULL) {
        draw_input(viewer, &viewer->timeline->session->input);
    }
    if (!viewer->hidden) {
        draw_notices(viewer);
    }
    if (viewer->inspecting != RP_INSPECTING_NOTHING) {
        draw_inspector(viewer);
    }
    if (gap != NULL) {
        draw_gap(viewer, gap);
    }
    if (viewer->shows_help) {
        rp_viewer_draw_help(viewer);
    }
}
