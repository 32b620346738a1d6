#include "player/dialog.h"

#include "core/memory.h"
#include "os/system.h"

#include <stdlib.h>
#include <string.h>

enum {
    SECOND = 1000000,
    TOAST_SECONDS = 10,
    IDLE_MILLISECONDS = 30,
    METER_PERIOD = SECOND / 10,
    METER_WIDTH = 300,
    WIDTH = 480,
    MARGIN = 14,
    BUTTON_HEIGHT = 18,
    YES = 0,
    NO = 1,
    UNDECIDED = 2,
};

static bool is_on(const rp_window *window, SDL_Point mouse, rp_box area) {
    const SDL_Point at = rp_window_locate(window, mouse, RP_OVERLAY_WIDTH, RP_OVERLAY_HEIGHT);
    return SDL_PointInRect(&at, &(SDL_Rect){area.x, area.y, area.width, area.height});
}

static void draw_answer(rp_window *window, rp_box area, int32_t answer, const char *label) {
    static const char *const keys[2][2] = {{"Enter", "Esc"}, {"A", "B"}};
    SDL_Point mouse;
    SDL_GetMouseState(&mouse.x, &mouse.y);
    rp_overlay_button(&window->overlay, area, keys[window->uses_pad][answer], label, RP_INK,
                      is_on(window, mouse, area));
}

static void draw_question(rp_window *window, const rp_question *question, rp_box *buttons) {
    rp_overlay *overlay = &window->overlay;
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
        buttons[answer] = (rp_box){text.x + answer * (width + MARGIN),
                                   text.y + text.height + MARGIN, width, BUTTON_HEIGHT};
        draw_answer(window, buttons[answer], answer, answer == YES ? question->yes : question->no);
    }
}

static int32_t answer_of(const rp_window *window, const SDL_Event *event, const rp_box *buttons) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        const SDL_Scancode key = event->key.keysym.scancode;
        return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER ? YES
               : key == SDL_SCANCODE_ESCAPE                               ? NO
                                                                          : UNDECIDED;
    }
    if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        const uint8_t button = event->cbutton.button;
        return button == SDL_CONTROLLER_BUTTON_A   ? YES
               : button == SDL_CONTROLLER_BUTTON_B ? NO
                                                   : UNDECIDED;
    }
    for (int32_t answer = YES; event->type == SDL_MOUSEBUTTONDOWN && answer <= NO; answer++) {
        if (is_on(window, (SDL_Point){event->button.x, event->button.y}, buttons[answer])) {
            return answer;
        }
    }
    return UNDECIDED;
}

bool rp_dialog_ask(rp_window *window, rp_question question) {
    const uint64_t deadline =
        question.seconds > 0 ? rp_microseconds() + (uint64_t)question.seconds * SECOND : UINT64_MAX;
    rp_overlay_dim(&window->overlay);
    rp_overlay *backdrop =
        memcpy(rp_allocate(1, sizeof *backdrop), &window->overlay, sizeof *backdrop);
    int32_t answer = UNDECIDED;
    while (answer == UNDECIDED && !window->closed && rp_microseconds() < deadline) {
        rp_box buttons[2] = {{0}};
        window->overlay = *backdrop;
        draw_question(window, &question, buttons);
        rp_window_present(window, question.behind);
        SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
        for (SDL_Event event; answer == UNDECIDED && rp_window_poll(window, &event);) {
            answer = answer_of(window, &event, buttons);
        }
    }
    free(backdrop);
    return answer == YES && question.yes != NULL;
}

void rp_dialog_busy(rp_window *window, const char *text) {
    rp_overlay_text(&window->overlay, (rp_box){MARGIN, RP_OVERLAY_HEIGHT - 2 * MARGIN, WIDTH}, text,
                    RP_INK_DIM);
    SDL_PumpEvents();
    rp_window_present(window, NULL);
}

/* Gives the button that stops it. */
static rp_box draw_meter(const rp_meter *meter, uint32_t done, uint32_t total) {
    rp_overlay *overlay = &meter->window->overlay;
    const rp_box track = {(RP_OVERLAY_WIDTH - METER_WIDTH) / 2, RP_OVERLAY_HEIGHT / 2 - 2,
                          METER_WIDTH, 5};
    const rp_word percent = rp_word_format("%u%%", (uint32_t)((uint64_t)done * 100 / total));
    const int32_t top = track.y - RP_LINE_HEIGHT - 6;
    const rp_box stop = {track.x, track.y + MARGIN, METER_WIDTH, BUTTON_HEIGHT};
    rp_overlay_dim(overlay);
    rp_overlay_panel(
        overlay,
        rp_box_grown((rp_box){track.x, top, METER_WIDTH, stop.y + stop.height - top}, MARGIN),
        RP_INK_ACCENT);
    rp_overlay_label(overlay, track.x, top, meter->title, RP_INK);
    rp_overlay_label(overlay, track.x + track.width - rp_label_width(percent.text), top,
                     percent.text, RP_INK_ACCENT);
    rp_overlay_fill(overlay, track, RP_SURFACE_LIT);
    rp_overlay_fill(
        overlay,
        (rp_box){track.x, track.y, (int32_t)((uint64_t)done * METER_WIDTH / total), track.height},
        RP_INK_ACCENT);
    draw_answer(meter->window, stop, NO, rp_tr("Stop"));
    return stop;
}

bool rp_meter_show(rp_meter *meter, uint32_t done, uint32_t total, rp_error *error) {
    const uint64_t now = rp_microseconds();
    if (now < meter->next_showing) {
        return true;
    }
    meter->next_showing = now + METER_PERIOD;
    const rp_box buttons[2] = {[NO] = draw_meter(meter, done, total)};
    rp_window_present(meter->window, meter->behind);
    bool stopped = false;
    for (SDL_Event event; !stopped && rp_window_poll(meter->window, &event);) {
        stopped = answer_of(meter->window, &event, buttons) == NO;
    }
    return (!stopped && !meter->window->closed) || RP_FAIL(error, RP_OK, "Stopped.");
}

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
