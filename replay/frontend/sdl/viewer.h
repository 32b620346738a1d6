/* The viewer's state, shared by the file that changes it and those that draw it. */
#pragma once

#include "sdl/widgets.h"
#include "sim/pacer.h"
#include "viewer/inspector.h"
#include "viewer/transport.h"

/* These follow the values of rp_motion. */
enum {
    RP_VIEW_TIMELINE = RP_MOTION_COUNT,
    RP_VIEW_CONTROLS,
    RP_VIEW_INSPECTOR,
    RP_VIEW_SCROLL_UP,
    RP_VIEW_SCROLL_DOWN,
    RP_VIEW_SCROLL_BAR,
    RP_VIEW_REANCHOR,
    RP_VIEW_CLIP,
    RP_VIEW_TAKE_OVER,
    RP_VIEW_MUTE,
    RP_VIEW_HIDE,
    RP_VIEW_HELP,
    RP_VIEW_OPTIONS,
    RP_VIEW_LEAVE,
};

enum { RP_VIEW_TITLE_HEIGHT = 22, RP_VIEW_BAR_TOP = 310, RP_INSPECTOR_WIDTH = 252 };

typedef enum rp_inspecting {
    RP_INSPECTING_NOTHING,
    RP_INSPECTING_ALL,
    RP_INSPECTING_CHANGES,
    RP_INSPECTING_KINDS,
} rp_inspecting;

typedef struct rp_viewer {
    rp_screen screen;
    rp_timeline *timeline;
    rp_transport transport;
    bool shows_controls, shows_help, hidden, muted;
    bool shows_bars; /* they go while it plays untouched */
    bool scrubbing, scanning;
    bool has_drag; /* to `dragged_to`, not yet followed */
    uint64_t dragged_to;
    rp_pacer pacer;
    uint64_t showings_drawn;

    const rp_part *clip_part; /* in which a clip has been begun, or NULL */
    uint64_t clip_start;

    rp_inspecting inspecting;
    rp_rows rows;
    rp_list list;
    uint64_t rows_showing; /* the timeline's count when they were made */

    /* What the terminal has been told of. */
    const rp_part *told_part;
    uint32_t told_divergence, told_gap;
} rp_viewer;

typedef struct rp_selection {
    uint64_t first, last;
} rp_selection;

/* From where the clip was begun to here, either way round, within the demo that it was begun in. */
static inline rp_selection rp_viewer_clip(const rp_viewer *viewer) {
    const rp_part *part = viewer->clip_part;
    const uint64_t end =
        SDL_clamp(viewer->timeline->position, part->start, part->start + part->ticks - 1);
    return (rp_selection){SDL_min(viewer->clip_start, end), SDL_max(viewer->clip_start, end)};
}

/* The title, the timeline and the buttons. */
void rp_viewer_draw_bars(rp_viewer *viewer);

/* The position under the pointer, on the timeline. */
uint64_t rp_viewer_pointed_position(const rp_viewer *viewer);

const char *rp_mark_name(rp_mark_kind kind);
void rp_mark_draw(rp_overlay *overlay, rp_mark_kind kind, int32_t x, int32_t y);

/* What lies over the picture: warnings, a gap's reason, the input, the inspector and the help. */
void rp_viewer_draw_panels(rp_viewer *viewer);
void rp_viewer_draw_help(rp_viewer *viewer);

extern const rp_box rp_inspector_scroll_bar;
