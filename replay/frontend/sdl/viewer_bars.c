#include "sdl/viewer.h"

enum {
    ICON_ROWS = 7,
    TITLE_TOP = (RP_VIEW_TITLE_HEIGHT - RP_LINE_HEIGHT) / 2 + 1,
    BUTTON_TOP = RP_VIEW_BAR_TOP + 19,
    BUTTON_HEIGHT = 15,
    BUTTON_WIDTH = 19,
    BUTTON_GAP = 2,
    BUTTON_PADDING = 9,
    SPEED_WIDTH = 30,
    SNAP = 3, /* pixels within which a click lands on a mark */
};

static const rp_box track = {RP_PAGE_MARGIN, RP_VIEW_BAR_TOP + 11,
                             RP_OVERLAY_WIDTH - 2 * RP_PAGE_MARGIN, 3};

typedef const char *const icon[ICON_ROWS];

// clang-format off
static icon play_icon    = {".#.....", ".###...", ".#####.", ".######", ".#####.", ".###...", ".#....."};
static icon pause_icon   = {".##.##.", ".##.##.", ".##.##.", ".##.##.", ".##.##.", ".##.##.", ".##.##."};
static icon step_icon    = {"##.#...", "##.##..", "##.###.", "##.####", "##.###.", "##.##..", "##.#..."};
static icon end_icon     = {"#....##", "##...##", "###..##", "####.##", "###..##", "##...##", "#....##"};
static icon reverse_icon = {"..#...#", ".##..##", "###.###", "#######", "###.###", ".##..##", "..#...#"};
static icon mark_icons[RP_MARK_KINDS] = {
    [RP_MARK_SAVE]       = {".......", ".......", "..###..", ".#####.", ".#####.", ".#####.", "..###.."},
    [RP_MARK_DEATH]      = {".......", ".......", ".##.##.", ".#####.", "..###..", ".#####.", ".##.##."},
    [RP_MARK_REPORTED]   = {"...#...", "..###..", ".#####.", "#######", ".#####.", "..###..", "...#..."},
    [RP_MARK_DIVERGENCE] = {".......", "#######", "#######", ".#####.", ".#####.", "..###..", "...#..."},
    [RP_MARK_GAP]        = {"..###..", "..###..", "..###..", "..###..", ".......", "..###..", "..###.."},
};
// clang-format on

static void draw_icon(rp_overlay *overlay, icon rows, SDL_Point centre, bool mirrored,
                      uint32_t ink) {
    for (int32_t y = 0; y < ICON_ROWS; y++) {
        for (int32_t x = 0; x < ICON_ROWS; x++) {
            if (rows[y][mirrored ? ICON_ROWS - 1 - x : x] == '#') {
                rp_overlay_fill(
                    overlay,
                    (rp_box){centre.x - ICON_ROWS / 2 + x, centre.y - ICON_ROWS / 2 + y, 1, 1},
                    ink);
            }
        }
    }
}

void rp_mark_draw(rp_overlay *overlay, rp_mark_kind kind, int32_t x, int32_t y) {
    static const uint32_t inks[RP_MARK_KINDS] = {RP_INK_GOOD, RP_INK_BAD, RP_INK_MARK,
                                                 RP_INK_DIVERGED, RP_INK_BAD};
    draw_icon(overlay, mark_icons[kind], (SDL_Point){x, y}, false, inks[kind]);
}

const char *rp_mark_name(rp_mark_kind kind) {
    const char *const names[RP_MARK_KINDS] = {rp_tr("save"), rp_tr("death"), rp_tr("bug mark"),
                                              rp_tr("divergence"), rp_tr("failure")};
    return names[kind];
}

static int32_t x_of(const rp_timeline *timeline, uint64_t position) {
    return track.x +
           (int32_t)(position * (uint64_t)(track.width - 1) / SDL_max(timeline->length - 1, 1));
}

typedef struct aim {
    const rp_timeline *timeline;
    int32_t x, distance;
    uint64_t position;
    rp_mark_kind kind; /* RP_MARK_KINDS if it is on none */
} aim;

static void snap(void *context, rp_mark_kind kind, uint64_t position) {
    aim *aiming = context;
    const int32_t distance = abs(x_of(aiming->timeline, position) - aiming->x);
    if (distance <= aiming->distance) {
        *aiming = (aim){aiming->timeline, aiming->x, distance, position, kind};
    }
}

/* The marks stand above the track, and only up there do they draw the pointer to them. */
static aim take_aim(const rp_viewer *viewer) {
    const SDL_Point pointer = viewer->screen.input.pointer;
    const uint64_t span = (uint64_t)track.width - 1;
    const uint64_t along = (uint64_t)SDL_clamp(pointer.x - track.x, 0, track.width - 1);
    aim aiming = {viewer->timeline, pointer.x, SNAP,
                  (along * (viewer->timeline->length - 1) + span / 2) / span, RP_MARK_KINDS};
    if (pointer.y < track.y - 1 && pointer.y >= RP_VIEW_BAR_TOP) {
        rp_timeline_visit_marks(viewer->timeline, snap, &aiming);
    }
    return aiming;
}

uint64_t rp_viewer_pointed_position(const rp_viewer *viewer) {
    return take_aim(viewer).position;
}

typedef struct mark_painter {
    const rp_viewer *viewer;
    uint8_t kinds[RP_OVERLAY_WIDTH]; /* one bit a kind, in each column */
} mark_painter;

static void note_mark(void *context, rp_mark_kind kind, uint64_t position) {
    mark_painter *painter = context;
    const rp_timeline *timeline = painter->viewer->timeline;
    painter->kinds[x_of(timeline, SDL_min(position, timeline->length - 1))] |=
        (uint8_t)(1U << kind);
}

/* Kind by kind, so that among many saves the rare marks lie on top. */
static void draw_marks(const rp_viewer *viewer) {
    rp_overlay *overlay = &viewer->screen.app->window->overlay;
    mark_painter painter = {viewer};
    rp_timeline_visit_marks(viewer->timeline, note_mark, &painter);
    for (rp_mark_kind kind = 0; kind < RP_MARK_KINDS; kind++) {
        for (int32_t x = 0; x < RP_OVERLAY_WIDTH; x++) {
            if ((painter.kinds[x] >> kind & 1) != 0) {
                rp_mark_draw(overlay, kind, x, track.y - 6);
                rp_overlay_fill(overlay, (rp_box){x, track.y, 1, track.height}, RP_PAGE);
            }
        }
    }
}

static void draw_tip(const rp_viewer *viewer) {
    rp_overlay *overlay = &viewer->screen.app->window->overlay;
    const aim aiming = take_aim(viewer);
    const bool is_on_mark = aiming.kind != RP_MARK_KINDS;
    const rp_word text = rp_word_format(
        "%s%s%s", is_on_mark ? rp_mark_name(aiming.kind) : "", is_on_mark ? ", " : "",
        rp_word_duration(aiming.position, viewer->screen.app->window->game->tick_rate).text);
    const int32_t width = rp_label_width(text.text) + 9;
    const int32_t x = SDL_clamp(aiming.x - width / 2, 2, RP_OVERLAY_WIDTH - width - 2);
    const rp_box tip = {x, RP_VIEW_BAR_TOP - RP_LINE_HEIGHT - 6, width, RP_LINE_HEIGHT + 4};
    rp_overlay_rounded(overlay, tip, RP_SURFACE_LIT);
    rp_overlay_label(overlay, tip.x + 5, tip.y + 3, text.text, RP_INK);
}

static void draw_timeline(rp_viewer *viewer) {
    rp_overlay *overlay = &viewer->screen.app->window->overlay;
    const int32_t x = x_of(viewer->timeline, viewer->timeline->position);
    const rp_box reach = {0, RP_VIEW_BAR_TOP, RP_OVERLAY_WIDTH, BUTTON_TOP - 1 - RP_VIEW_BAR_TOP};
    const bool pointed = rp_screen_spot(&viewer->screen, reach, RP_VIEW_TIMELINE);
    rp_overlay_fill(overlay, track, RP_INK_FAINT);
    rp_overlay_fill(overlay, (rp_box){track.x, track.y, x - track.x, track.height}, RP_INK_ACCENT);
    if (viewer->clip_part != NULL) {
        const rp_selection clip = rp_viewer_clip(viewer);
        const int32_t left = x_of(viewer->timeline, clip.first);
        const int32_t right = x_of(viewer->timeline, clip.last);
        rp_overlay_fill(overlay,
                        rp_box_grown((rp_box){left, track.y, right - left + 1, track.height}, 1),
                        RP_INK_GOOD);
    }
    draw_marks(viewer);
    rp_overlay_rounded(overlay, (rp_box){x - 2, track.y - 2, 5, track.height + 4}, RP_INK);
    if (pointed || viewer->scrubbing) {
        draw_tip(viewer);
    }
}

/* Each gives the left edge of what follows it. */
static int32_t icon_button(rp_viewer *viewer, int32_t x, icon rows, bool mirrored, int32_t action,
                           bool lit) {
    const rp_box area = {x, BUTTON_TOP, BUTTON_WIDTH, BUTTON_HEIGHT};
    rp_screen_button(&viewer->screen, area, NULL, "", action, RP_INK);
    draw_icon(&viewer->screen.app->window->overlay, rows,
              (SDL_Point){x + BUTTON_WIDTH / 2, BUTTON_TOP + BUTTON_HEIGHT / 2}, mirrored,
              lit ? RP_INK_ACCENT : RP_INK);
    return x + BUTTON_WIDTH + BUTTON_GAP;
}

static int32_t text_button(rp_viewer *viewer, int32_t x, const char *label, int32_t action,
                           bool lit) {
    const rp_box area = {x, BUTTON_TOP, rp_label_width(label) + BUTTON_PADDING, BUTTON_HEIGHT};
    rp_screen_button(&viewer->screen, area, NULL, label, action, lit ? RP_INK_ACCENT : RP_INK);
    return x + area.width + BUTTON_GAP;
}

static void draw_buttons(rp_viewer *viewer) {
    rp_overlay *overlay = &viewer->screen.app->window->overlay;
    const rp_transport *transport = &viewer->transport;
    const rp_timeline *timeline = viewer->timeline;
    const int32_t y = BUTTON_TOP + 3;
    int32_t x = icon_button(viewer, RP_PAGE_MARGIN, end_icon, true, RP_MOTION_START, false);
    x = icon_button(viewer, x, step_icon, true, RP_MOTION_STEP_BACK, false);
    x = icon_button(viewer, x, transport->paused ? play_icon : pause_icon,
                    transport->backwards && timeline->position > 0, RP_MOTION_PLAY_PAUSE, false);
    x = icon_button(viewer, x, step_icon, false, RP_MOTION_STEP_ON, false);
    x = icon_button(viewer, x, end_icon, false, RP_MOTION_END, false) + RP_GLYPH_WIDTH;
    x = icon_button(viewer, x, reverse_icon, false, RP_MOTION_REVERSE, transport->backwards);

    x = text_button(viewer, x, "−", RP_MOTION_SLOWER, false);
    const rp_word speed = rp_speed_word(transport->speed);
    rp_overlay_label(overlay, x + (SPEED_WIDTH - rp_label_width(speed.text)) / 2, y, speed.text,
                     transport->speed != 0 ? RP_INK_ACCENT : RP_INK);
    x = text_button(viewer, x + SPEED_WIDTH, "+", RP_MOTION_FASTER, false) + RP_PAGE_MARGIN;

    const uint32_t rate = viewer->screen.app->window->game->tick_rate;
    x = rp_overlay_label(overlay, x, y, rp_word_duration(timeline->position, rate).text, RP_INK);
    rp_overlay_label(
        overlay, x, y,
        rp_word_format(" / %s", rp_word_duration(timeline->length - 1, rate).text).text,
        RP_INK_DIM);
}

static void draw_tools(rp_viewer *viewer) {
    const struct {
        const char *label;
        int32_t action;
        bool lit;
    } tools[] = {
        {rp_tr("Input"), RP_VIEW_CONTROLS, viewer->shows_controls},
        {rp_tr("State"), RP_VIEW_INSPECTOR, viewer->inspecting != RP_INSPECTING_NOTHING},
        {rp_tr("Re-anchor"), RP_VIEW_REANCHOR, viewer->timeline->reanchored},
        {rp_tr("Clip"), RP_VIEW_CLIP, viewer->clip_part != NULL},
        {rp_tr("Take over"), RP_VIEW_TAKE_OVER, false},
    };
    int32_t x = RP_OVERLAY_WIDTH - RP_PAGE_MARGIN + BUTTON_GAP;
    for (size_t i = RP_COUNT(tools); i-- > 0;) {
        x -= rp_label_width(tools[i].label) + BUTTON_PADDING + BUTTON_GAP;
        text_button(viewer, x, tools[i].label, tools[i].action, tools[i].lit);
    }
}

static void draw_title(rp_viewer *viewer) {
    rp_overlay *overlay = &viewer->screen.app->window->overlay;
    const rp_timeline *timeline = viewer->timeline;
    const rp_part *part = timeline->current.part;
    const rp_word among = rp_word_format(rp_tr("demo %td of %zu  ·  "), part - timeline->parts + 1,
                                         timeline->part_count);
    const rp_word place =
        rp_word_format(rp_tr("%stick %u of %u"), timeline->part_count > 1 ? among.text : "",
                       rp_timeline_tick(timeline), part->ticks - 1);
    const char *muted = viewer->muted ? rp_tr("muted  ") : "";
    const int32_t right =
        RP_OVERLAY_WIDTH - RP_PAGE_MARGIN - rp_label_width(place.text) - rp_label_width(muted);
    const rp_path name = rp_corpus_shown(&viewer->screen.app->cli->corpus, part->path);
    rp_overlay_fill(overlay, (rp_box){0, 0, RP_OVERLAY_WIDTH, RP_VIEW_TITLE_HEIGHT}, RP_PANEL);
    rp_overlay_label(overlay, RP_PAGE_MARGIN, TITLE_TOP,
                     rp_label_fit(name.text, right - 4 * RP_PAGE_MARGIN).text, RP_INK_DIM);
    const int32_t x = rp_overlay_label(overlay, right, TITLE_TOP, muted, RP_INK_ACCENT);
    rp_overlay_label(overlay, x, TITLE_TOP, place.text, RP_INK);
}

void rp_viewer_draw_bars(rp_viewer *viewer) {
    const rp_hint hints[] = {
        {rp_tr("Space"), "A", viewer->transport.paused ? rp_tr("play ") : rp_tr("pause"),
         RP_MOTION_PLAY_PAUSE},
        {"←→", "←→", rp_tr("skip"), RP_NO_ACTION},
        {"↑↓", "↑↓", rp_tr("speed"), RP_NO_ACTION},
        {", .", "LB RB", rp_tr("step"), RP_NO_ACTION},
        {"Home End", NULL, rp_tr("ends"), RP_NO_ACTION},
        {"R", "X", rp_tr("reverse"), RP_MOTION_REVERSE},
        {"F1", "Start", rp_tr("all keys"), RP_VIEW_HELP},
        {"Esc", "B", rp_tr("back"), RP_VIEW_LEAVE},
    };
    const rp_box bar = {0, RP_VIEW_BAR_TOP, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT - RP_VIEW_BAR_TOP};
    rp_screen_spot(&viewer->screen, bar, RP_NO_ACTION);
    rp_overlay_fill(&viewer->screen.app->window->overlay, bar, RP_PANEL);
    draw_title(viewer);
    draw_timeline(viewer);
    draw_buttons(viewer);
    draw_tools(viewer);
    rp_screen_hints(&viewer->screen, hints, RP_COUNT(hints));
}
