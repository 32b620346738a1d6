#include "sdl/viewer.h"

#include "cli/console.h"
#include "platform/platform.h"
#include "sdl/bindings.h"

#include "sdl/screens.h"
#include "viewer/reel.h"

enum {
    SCAN_SHARE = 4000, /* microseconds of a frame */
    MOST_BEATS = 8,    /* to catch up on */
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
    {RP_VIEW_SPECTATE, SDL_SCANCODE_V, RP_PAD_NONE},
    {RP_VIEW_BOOKMARK, SDL_SCANCODE_B, RP_PAD_NONE},
    {RP_VIEW_LOOP, SDL_SCANCODE_L, RP_PAD_NONE},
    {RP_VIEW_GIF, SDL_SCANCODE_G, RP_PAD_NONE},
    {RP_VIEW_PAGE, SDL_SCANCODE_P, RP_PAD_NONE},
    {RP_VIEW_REPORT, RP_MARK_KEY, RP_PAD_NONE},
    {RP_VIEW_FOLDER, SDL_SCANCODE_O, RP_PAD_NONE},
    {RP_VIEW_STOP_CHORE, SDL_SCANCODE_X, RP_PAD_NONE},
    {RP_VIEW_MENU, SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_START},
    {RP_VIEW_HELP, SDL_SCANCODE_F1, RP_PAD_NONE},
    {RP_VIEW_OPTIONS, RP_OPTIONS_KEY, RP_PAD_NONE},
    {RP_VIEW_LEAVE, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
    {RP_VIEW_LEAVE, RP_REPLAYS_KEY, RP_PAD_NONE},
};

static void scroll(rp_viewer *viewer, int32_t notches) {
    rp_list_scroll(&viewer->list, viewer->list.top + notches * SCROLL_ROWS);
}

static void act(rp_viewer *viewer, int32_t action) {
    rp_app *app = viewer->screen.app;
    rp_timeline *timeline = viewer->timeline;
    switch (action) {
    case RP_VIEW_CONTROLS:
        viewer->shows_controls = !viewer->shows_controls;
        break;
    case RP_VIEW_INSPECTOR:
        viewer->inspecting = (viewer->inspecting + 1) % RP_INSPECTING_KINDS;
        viewer->rows_showing = 0;
        viewer->list.top = viewer->mark_reached = 0;
        viewer->hidden = false;
        break;
    case RP_VIEW_SCROLL_UP:
    case RP_VIEW_SCROLL_DOWN:
        scroll(viewer, action == RP_VIEW_SCROLL_DOWN ? 1 : -1);
        break;
    case RP_VIEW_SPECTATE:
        timeline->spectating = app->spectating = !app->spectating;
        rp_timeline_go(timeline, timeline->position, NULL);
        break;
    case RP_VIEW_REANCHOR:
        rp_timeline_set_reanchored(timeline, !timeline->reanchored);
        break;
    case RP_VIEW_MUTE:
        viewer->muted = !viewer->muted;
        break;
    case RP_VIEW_HIDE:
        viewer->hidden = !viewer->hidden;
        break;
    default:
        rp_transport_move(&viewer->transport, (rp_motion)action);
        rp_speaker_hush(&app->speaker);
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
        viewer->dragged_to = rp_viewer_aim(viewer).position;
    } else if (gesture.action == RP_VIEW_SCROLL_BAR) {
        rp_list_drag_bar(&viewer->list, viewer->scroll_bar, screen->input.pointer.y);
    } else if (gesture.kind == RP_GESTURE_ACTION && gesture.action >= RP_VIEW_ROW) {
        const size_t row = (size_t)(viewer->list.top + gesture.action - RP_VIEW_ROW);
        viewer->has_drag = row < viewer->mark_count;
        viewer->dragged_to = viewer->has_drag ? viewer->marks[row].position : 0;
    } else if (gesture.kind == RP_GESTURE_ACTION) {
        follow_drag(viewer);
        (gesture.action >= RP_VIEW_BOOKMARK ? rp_viewer_use_tool : act)(viewer, gesture.action);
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
        app->speaker.mixer.own_volume = app->options.numbers[RP_MUSIC_VOLUME];
        rp_speaker_tick(&app->speaker,
                        ran && timeline->session != NULL ? &timeline->session->sound.samples : NULL,
                        viewer->muted ? 0 : app->options.numbers[RP_VOLUME]);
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

/* Nothing is drawn over the picture: it gets the room that the rest leaves. */
static const rp_image *draw(rp_screen *screen) {
    rp_viewer *viewer = (rp_viewer *)screen;
    const rp_transport *transport = &viewer->transport;
    const rp_overlay *overlay = rp_overlay_of(screen);
    rp_box stage = {0, 0, overlay->width, overlay->height};
    viewer->glance.wanted = false;
    if (!viewer->hidden) {
        rp_viewer_refresh_side(viewer);
        rp_viewer_draw_bars(viewer, &stage);
        rp_viewer_draw_side(viewer, &stage);
    }
    if (viewer->shows_controls && viewer->timeline->session != NULL) {
        rp_viewer_draw_input(viewer, &stage);
    }
    rp_viewer_draw_notices(viewer, &stage);
    rp_screen_spot(screen, stage, RP_MOTION_PLAY_PAUSE);
    screen->app->window->stage = stage.height < overlay->height ? stage : (rp_box){0};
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
    screen->stale = rp_viewer_glance(viewer) || screen->stale ||
                    viewer->showings_drawn != viewer->timeline->showings;
    viewer->showings_drawn = viewer->timeline->showings;
    return rp_pacer_next_due(&viewer->pacer);
}

static void close_viewer(rp_screen *screen) {
    rp_viewer *viewer = (rp_viewer *)screen;
    rp_speaker_hush(&screen->app->speaker);
    rp_pacer_free(&viewer->pacer);
    free(viewer->rows.items);
    free(viewer->marks);
    free(viewer->ranges);
    rp_image_free(&viewer->glance.picture);
    rp_timeline_free(viewer->glance.timeline);
    for (size_t i = viewer->timeline->part_count; i-- > 0;) {
        rp_app_release_demo(screen->app, viewer->timeline->parts[i].path);
    }
    rp_timeline_free(viewer->timeline);
}

void rp_show_viewer(rp_app *app, const rp_strings *demos, rp_opening opening, uint32_t tick) {
    static const rp_screen_type type = {
        sizeof(rp_viewer), shortcuts,    RP_COUNT(shortcuts),   .gesture = take_gesture,
        .update = update,  .draw = draw, .close = close_viewer, .draws_toast = true};
    rp_viewer *viewer = rp_screen_push(app, &type);
    rp_timeline *timeline = viewer->timeline = rp_timeline_new(app->guard, demos);
    for (size_t i = 0; i < demos->count; i++) {
        rp_app_use_demo(app, demos->items[i]);
    }
    /* After the timeline has its length, so that they cover a demo that is still growing. */
    timeline->secrets = rp_secrets_of_profile(app->guard, app->profile.text);
    timeline->spectating = app->spectating;
    viewer->transport = (rp_transport){timeline, .paused = opening == RP_ON_A_TICK};
    if (opening == RP_AS_A_REEL) {
        viewer->transport.ranges = viewer->ranges =
            rp_reel_of(timeline, &viewer->transport.range_count);
    }
    viewer->scanning = true;
    viewer->list.rows = 1; /* until it is drawn */
    rp_speaker_hush(&app->speaker);
    rp_timeline_go(timeline, viewer->ranges != NULL ? viewer->ranges[0].first : tick,
                   opening == RP_FROM_THE_START ? &app->speaker.mixer : NULL);
    viewer->pacer = rp_pacer_for(app->window->game, rp_microseconds());
}
