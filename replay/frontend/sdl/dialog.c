#include "sdl/dialog.h"

#include "sdl/widgets.h"

enum { YES, NO };

enum {
    SECOND = 1000000,
    WORK_SHARE = SECOND / 20, /* of a frame */
    METER_WIDTH = 300,
    WIDTH = 480,
    MARGIN = 14,
    BUTTON_HEIGHT = 18,
};

static const rp_shortcut shortcuts[] = {{YES, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
                                        {NO, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B}};

static void draw_answer(rp_screen *screen, rp_box area, int32_t answer, const char *label) {
    static const char *const keys[2][2] = {{"Enter", "Esc"}, {"A", "B"}};
    rp_screen_button(screen, area, keys[screen->app->window->uses_pad][answer], label, answer,
                     RP_INK);
}

typedef struct asking {
    rp_screen screen;
    rp_question question;
    rp_path text;
    uint64_t deadline;
    bool yes;
} asking;

static const rp_image *draw_question(rp_screen *screen) {
    const rp_question *question = &((const asking *)screen)->question;
    rp_overlay *overlay = &screen->app->window->overlay;
    rp_box text = {(RP_OVERLAY_WIDTH - WIDTH) / 2 + MARGIN, 0, WIDTH - 2 * MARGIN, 0};
    text.height = rp_overlay_text(NULL, text, question->text, 0);
    const int32_t height = text.height + RP_LINE_HEIGHT + BUTTON_HEIGHT + 4 * MARGIN;
    const int32_t top = (RP_OVERLAY_HEIGHT - height) / 2;
    rp_overlay_panel(overlay, (rp_box){text.x - MARGIN, top, WIDTH, height}, RP_INK_ACCENT);
    text.y = top + MARGIN;
    text.y += rp_overlay_text(overlay, text, question->title, RP_INK_ACCENT) + MARGIN;
    rp_overlay_text(overlay, text, question->text, RP_INK);
    for (int32_t answer = question->yes != NULL ? YES : NO; answer <= NO; answer++) {
        const int32_t width = (text.width - MARGIN) / 2;
        const rp_box button = {text.x + answer * (width + MARGIN), text.y + text.height + MARGIN,
                               width, BUTTON_HEIGHT};
        draw_answer(screen, button, answer, answer == YES ? question->yes : question->no);
    }
    return NULL;
}

static void take_answer(rp_screen *screen, rp_gesture gesture) {
    asking *asked = (asking *)screen;
    screen->closing = gesture.kind == RP_GESTURE_ACTION;
    asked->yes = screen->closing && gesture.action == YES && asked->question.yes != NULL;
}

static uint64_t await_answer(rp_screen *screen) {
    screen->closing = rp_microseconds() >= ((const asking *)screen)->deadline;
    return RP_IDLE;
}

static void pass_answer_on(rp_screen *screen) {
    const asking *asked = (const asking *)screen;
    asked->question.answered(screen->below, asked->yes);
}

void rp_dialog_ask(rp_app *app, rp_question question) {
    static const rp_screen_type type = {sizeof(asking),         shortcuts,
                                        RP_COUNT(shortcuts),    true,
                                        .gesture = take_answer, .update = await_answer,
                                        .draw = draw_question,  .close = pass_answer_on};
    asking *asked = rp_screen_push(app, &type);
    asked->question = question;
    asked->text = rp_path_format("%s", question.text);
    asked->question.text = asked->text.text;
    asked->deadline =
        question.seconds > 0 ? rp_microseconds() + (uint64_t)question.seconds * SECOND : UINT64_MAX;
}

typedef struct meter {
    rp_screen screen;
    rp_slow_work work;
    uint32_t done, total;
    rp_progress progress;
    rp_error error;
} meter;

static const rp_image *draw_meter(rp_screen *screen) {
    const meter *shown = (const meter *)screen;
    const uint32_t done = shown->done;
    const uint32_t total = SDL_max(shown->total, 1);
    rp_overlay *overlay = &screen->app->window->overlay;
    const rp_box track = {(RP_OVERLAY_WIDTH - METER_WIDTH) / 2, RP_OVERLAY_HEIGHT / 2 - 2,
                          METER_WIDTH, 5};
    const rp_word percent = rp_word_format("%u%%", (uint32_t)((uint64_t)done * 100 / total));
    const int32_t top = track.y - RP_LINE_HEIGHT - 6;
    const rp_box stop = {track.x, track.y + MARGIN, METER_WIDTH, BUTTON_HEIGHT};
    rp_overlay_panel(
        overlay,
        rp_box_grown((rp_box){track.x, top, METER_WIDTH, stop.y + stop.height - top}, MARGIN),
        RP_INK_ACCENT);
    rp_overlay_label(overlay, track.x, top, shown->work.title, RP_INK);
    rp_overlay_label(overlay, track.x + track.width - rp_label_width(percent.text), top,
                     percent.text, RP_INK_ACCENT);
    rp_overlay_fill(overlay, track, RP_SURFACE_LIT);
    rp_overlay_fill(
        overlay,
        (rp_box){track.x, track.y, (int32_t)((uint64_t)done * METER_WIDTH / total), track.height},
        RP_INK_ACCENT);
    draw_answer(screen, stop, NO, rp_tr("Stop"));
    return NULL;
}

static void take_stop(rp_screen *screen, rp_gesture gesture) {
    screen->closing = gesture.kind == RP_GESTURE_ACTION && gesture.action == NO;
}

/* The bar is shown before the first step, which may be slow. */
static uint64_t work_on(rp_screen *screen) {
    meter *shown = (meter *)screen;
    const uint64_t until = rp_microseconds() + WORK_SHARE;
    while (screen->last_drawn != 0 && shown->progress == RP_GOT && rp_microseconds() < until) {
        shown->progress =
            shown->work.step(shown->work.context, &shown->done, &shown->total, &shown->error);
    }
    screen->closing = shown->progress != RP_GOT;
    screen->stale = true;
    return 0;
}

static void end_work(rp_screen *screen) {
    meter *shown = (meter *)screen;
    if (shown->progress == RP_GOT) {
        rp_error_set(&shown->error, RP_OK, "Stopped.");
    }
    shown->work.end(shown->work.context, shown->progress == RP_ENDED ? NULL : &shown->error);
}

void rp_dialog_work(rp_app *app, rp_slow_work work) {
    static const rp_screen_type type = {
        sizeof(meter),        shortcuts,         RP_COUNT(shortcuts), true,
        .gesture = take_stop, .update = work_on, .draw = draw_meter,  .close = end_work};
    meter *shown = rp_screen_push(app, &type);
    shown->work = work;
    shown->progress = RP_GOT;
}
