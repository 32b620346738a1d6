#include "sdl/viewer.h"

#include "cli/console.h"
#include "platform/platform.h"
#include "sdl/bindings.h"
#include "sdl/demo_actions.h"
#include "sdl/screens.h"

enum {
    BARS_LINGER = 3000000, /* microseconds */
    SCAN_SHARE = 4000,     /* of a frame */
    MOST_BEATS = 8,        /* to catch up on */
    SCROLL_ROWS = 3,
};

static const rp_shortcut shortcuts[] = {
    {RP_MOTION_PLAY_PAUSE, SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A},
    {RP_MOTION_REVERSE, SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_X},
    {RP_MOTION_SLOWER, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {RP_MOTION_FASTER, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {RP_MOTION_STEP_BACK, SDL_SCANCODE_COMMA, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true},
    {RP_MOTION_STEP_ON, SDL_SCANCODE_PERIOD, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true},
    {RP_MOTION_SKIP_BACK, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true},
    {RP_MOTION_SKIP_ON, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true},
    {RP_MOTION_LEAP_BACK, SDL_SCANCODE_PAGEUP, RP_PAD_NONE, true},
    {RP_MOTION_LEAP_ON, SDL_SCANCODE_PAGEDOWN, RP_PAD_NONE, true},
    {RP_MOTION_MARK_BACK, SDL_SCANCODE_LEFTBRACKET, RP_PAD_LEFT_TRIGGER, true},
    {RP_MOTION_MARK_ON, SDL_SCANCODE_RIGHTBRACKET, RP_PAD_RIGHT_TRIGGER, true},
    {RP_MOTION_START, SDL_SCANCODE_HOME, RP_PAD_NONE},
    {RP_MOTION_END, SDL_SCANCODE_END, RP_PAD_NONE},
    {RP_VIEW_CONTROLS, SDL_SCANCODE_C, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {RP_VIEW_INSPECTOR, SDL_SCANCODE_I, SDL_CONTROLLER_BUTTON_Y},
    {RP_VIEW_SCROLL_UP, SDL_SCANCODE_W, RP_PAD_LOOK_UP, true},
    {RP_VIEW_SCROLL_DOWN, SDL_SCANCODE_S, RP_PAD_LOOK_DOWN, true},
    {RP_VIEW_REANCHOR, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {RP_VIEW_CLIP, SDL_SCANCODE_E, RP_PAD_LOOK_RIGHT},
    {RP_VIEW_TAKE_OVER, SDL_SCANCODE_T, SDL_CONTROLLER_BUTTON_BACK},
    {RP_VIEW_MUTE, SDL_SCANCODE_M, RP_PAD_NONE},
    {RP_VIEW_HIDE, SDL_SCANCODE_H, RP_PAD_NONE},
    {RP_VIEW_HELP, SDL_SCANCODE_F1, SDL_CONTROLLER_BUTTON_START},
    {RP_VIEW_OPTIONS, RP_OPTIONS_KEY, RP_PAD_NONE},
    {RP_VIEW_LEAVE, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
    {RP_VIEW_LEAVE, RP_REPLAYS_KEY, RP_PAD_NONE},
};

static void scroll(rp_viewer *viewer, int32_t notches) {
    rp_list_scroll(&viewer->list, viewer->list.top + notches * SCROLL_ROWS);
}

static void begin_or_export_clip(rp_viewer *viewer) {
    const rp_part *part = viewer->clip_part;
    if (part == NULL) {
        viewer->clip_part = viewer->timeline->current.part;
        viewer->clip_start = viewer->timeline->position;
        return;
    }
    const rp_selection clip = rp_viewer_clip(viewer);
    viewer->clip_part = NULL;
    if (clip.first < clip.last) {
        viewer->transport.paused = true;
        rp_action_export(viewer->screen.app,
                         (rp_clip){part->path, (uint32_t)(clip.first - part->start),
                                   (uint32_t)(clip.last - part->start)});
    }
}

static void back_out(rp_viewer *viewer) {
    if (viewer->shows_help) {
        viewer->shows_help = false;
    } else if (viewer->clip_part != NULL) {
        viewer->clip_part = NULL;
    } else {
        viewer->screen.closing = true;
    }
}

static void act(rp_viewer *viewer, int32_t action) {
    switch (action) {
    case RP_VIEW_CONTROLS:
        viewer->shows_controls = !viewer->shows_controls;
        break;
    case RP_VIEW_INSPECTOR:
        viewer->inspecting = (viewer->inspecting + 1) % RP_INSPECTING_KINDS;
        viewer->rows_showing = 0;
        break;
    case RP_VIEW_SCROLL_UP:
    case RP_VIEW_SCROLL_DOWN:
        scroll(viewer, action == RP_VIEW_SCROLL_DOWN ? 1 : -1);
        break;
    case RP_VIEW_REANCHOR:
        rp_timeline_set_reanchored(viewer->timeline, !viewer->timeline->reanchored);
        break;
    case RP_VIEW_CLIP:
        begin_or_export_clip(viewer);
        break;
    case RP_VIEW_TAKE_OVER:
        viewer->transport.paused = true;
        rp_show_takeover(viewer->screen.app, viewer->timeline);
        break;
    case RP_VIEW_MUTE:
        viewer->muted = !viewer->muted;
        break;
    case RP_VIEW_HIDE:
        viewer->hidden = !viewer->hidden;
        break;
    case RP_VIEW_HELP:
        viewer->shows_help = !viewer->shows_help;
        break;
    case RP_VIEW_OPTIONS:
        rp_show_options(viewer->screen.app);
        break;
    case RP_VIEW_LEAVE:
        back_out(viewer);
        break;
    default:
        rp_transport_move(&viewer->transport, (rp_motion)action);
        rp_speaker_hush(&viewer->screen.app->speaker);
        break;
    }
}

/* A drag reports many times a frame, and only the last of them is worth a seek. */
static void follow_drag(rp_viewer *viewer) {
    if (viewer->has_drag) {
        viewer->has_drag = false;
        rp_timeline_go(viewer->timeline, viewer->dragged_to, NULL);
        rp_speaker_hush(&viewer->screen.app->speaker);
    }
}

static void take_gesture(rp_screen *screen, rp_gesture gesture) {
    rp_viewer *viewer = (rp_viewer *)screen;
    if (gesture.kind == RP_GESTURE_WHEEL) {
        scroll(viewer, gesture.amount);
    } else if (gesture.kind == RP_GESTURE_LET_GO) {
        viewer->scrubbing = false;
    } else if (gesture.action == RP_VIEW_TIMELINE) {
        viewer->scrubbing = viewer->has_drag = true;
        viewer->dragged_to = rp_viewer_pointed_position(viewer);
    } else if (gesture.action == RP_VIEW_SCROLL_BAR) {
        rp_list_drag_bar(&viewer->list, rp_inspector_scroll_bar, screen->input.pointer.y);
    } else if (gesture.kind == RP_GESTURE_ACTION) {
        follow_drag(viewer);
        act(viewer, gesture.action);
    }
}

static void let_time_pass(rp_viewer *viewer, uint32_t beats) {
    rp_app *app = viewer->screen.app;
    if (viewer->scrubbing) {
        return;
    }
    if (!rp_transport_is_heard(&viewer->transport)) {
        rp_transport_run(&viewer->transport, beats, NULL);
        return;
    }
    for (uint32_t beat = 0; beat < beats; beat++) {
        const rp_timeline *timeline = viewer->timeline;
        const uint64_t before = timeline->position;
        rp_transport_run(&viewer->transport, 1, &app->speaker.mixer);
        const bool ran = timeline->position != before && rp_timeline_gap(timeline) == NULL;
        rp_speaker_tick(&app->speaker,
                        ran && timeline->session != NULL ? &timeline->session->sound.samples : NULL,
                        viewer->muted ? 0 : app->options.volume);
    }
}

static void tell_terminal(rp_viewer *viewer) {
    const rp_cli *cli = viewer->screen.app->cli;
    const rp_open_demo *current = &viewer->timeline->current;
    assert(current->part != NULL);
    if (current->part != viewer->told_part) {
        viewer->told_part = current->part;
        viewer->told_divergence = viewer->told_gap = RP_NO_TICK;
        rp_say(cli, "watching %s", current->part->path);
        if (current->demo != NULL) {
            rp_cli_warn_of_demo(cli, current->demo);
        }
    }
    const uint32_t divergence = rp_part_divergence(current->part);
    if (current->part->scanned && divergence < viewer->told_divergence) {
        viewer->told_divergence = divergence;
        rp_say_warning(
            cli, "%s: on tick %u the %s is not the recorded one; run verify", current->part->path,
            divergence,
            rp_channel_names[rp_channels_first(rp_part_parted(current->part, divergence))]);
    }
    const rp_gap *gap = current->part->gap;
    if (gap != NULL && gap->from != viewer->told_gap) {
        viewer->told_gap = gap->from;
        viewer->screen.app->game_crashed =
            viewer->screen.app->game_crashed || gap->why.status == RP_CRASHED;
        rp_say_warning(cli, "%s", gap->why.message);
    }
}

static void refresh_rows(rp_viewer *viewer) {
    if (viewer->inspecting == RP_INSPECTING_NOTHING ||
        viewer->rows_showing == viewer->timeline->showings) {
        return;
    }
    free(viewer->rows.items);
    viewer->rows =
        rp_inspect_timeline(viewer->timeline, viewer->inspecting == RP_INSPECTING_CHANGES);
    viewer->rows_showing = viewer->timeline->showings;
    viewer->list.count = (int32_t)viewer->rows.count;
    scroll(viewer, 0);
}

static const rp_image *draw(rp_screen *screen) {
    rp_viewer *viewer = (rp_viewer *)screen;
    const rp_transport *transport = &viewer->transport;
    rp_screen_spot(screen, (rp_box){0, 0, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT},
                   RP_MOTION_PLAY_PAUSE);
    refresh_rows(viewer);
    viewer->shows_bars = !viewer->hidden && (transport->paused || viewer->clip_part != NULL ||
                                             screen->input.pointer.y >= RP_VIEW_BAR_TOP ||
                                             rp_microseconds() < screen->last_input + BARS_LINGER);
    if (viewer->shows_bars) {
        rp_viewer_draw_bars(viewer);
    }
    rp_viewer_draw_panels(viewer);
    screen->title =
        transport->paused
            ? rp_word_format(rp_tr("Paused on tick %u"), rp_timeline_tick(viewer->timeline))
            : rp_word_format(transport->backwards ? rp_tr("Playing backwards at %s")
                                                  : rp_tr("Playing at %s"),
                             rp_speed_word(transport->speed).text);
    return &viewer->timeline->picture;
}

static void scan(rp_viewer *viewer) {
    const uint64_t until = rp_microseconds() + SCAN_SHARE;
    while (viewer->scanning && rp_microseconds() < until) {
        viewer->scanning = rp_timeline_scan(viewer->timeline);
    }
}

static uint64_t update(rp_screen *screen) {
    rp_viewer *viewer = (rp_viewer *)screen;
    const uint64_t now = rp_microseconds();
    uint32_t beats = 0;
    for (rp_events none; rp_pacer_take(&viewer->pacer, now, &none);) {
        beats += beats < MOST_BEATS;
    }
    follow_drag(viewer);
    let_time_pass(viewer, screen->last_drawn != 0 ? beats : 0);
    scan(viewer);
    tell_terminal(viewer);
    screen->stale = screen->stale || viewer->showings_drawn != viewer->timeline->showings;
    viewer->showings_drawn = viewer->timeline->showings;
    return rp_pacer_next_due(&viewer->pacer);
}

static void close_viewer(rp_screen *screen) {
    rp_viewer *viewer = (rp_viewer *)screen;
    rp_speaker_hush(&screen->app->speaker);
    rp_pacer_free(&viewer->pacer);
    free(viewer->rows.items);
    rp_timeline_free(viewer->timeline);
}

void rp_show_viewer(rp_app *app, const rp_strings *demos) {
    static const rp_screen_type type = {
        sizeof(rp_viewer), shortcuts,    RP_COUNT(shortcuts),  .gesture = take_gesture,
        .update = update,  .draw = draw, .close = close_viewer};
    rp_viewer *viewer = rp_screen_push(app, &type);
    viewer->timeline = rp_timeline_new(app->guard, demos);
    viewer->transport = (rp_transport){viewer->timeline};
    viewer->scanning = true;
    viewer->list.rows = rp_inspector_scroll_bar.height / RP_LINE_HEIGHT;
    rp_speaker_hush(&app->speaker);
    rp_timeline_go(viewer->timeline, 0, &app->speaker.mixer);
    viewer->pacer = rp_pacer_for(app->window->game, rp_microseconds());
}
