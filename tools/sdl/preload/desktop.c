/* What a desktop would give: a display's facts, and dialogs. */
#include "calls.h"

enum { DOTS_AN_INCH = 96 };

static int with_rate(int result, SDL_DisplayMode *mode) {
    if (result == 0 && mode != NULL) {
        mode->refresh_rate = LINK_TICK_RATE;
    }
    return result;
}

static int numbered_mode(int display, int number, SDL_DisplayMode *mode) {
    return with_rate(sdl.GetDisplayMode(display, number, mode), mode);
}

static int desktop_mode(int display, SDL_DisplayMode *mode) {
    return with_rate(sdl.GetDesktopDisplayMode(display, mode), mode);
}

static int window_mode(SDL_Window *window, SDL_DisplayMode *mode) {
    (void)window;
    return desktop_mode(0, mode);
}

static int density(int display, float *diagonal, float *across, float *down) {
    (void)display;
    float *const all[] = {diagonal, across, down};
    for (size_t i = 0; i < RP_COUNT(all); i++) {
        if (all[i] != NULL) {
            *all[i] = DOTS_AN_INCH;
        }
    }
    return 0;
}

static int print_message(Uint32 flags, const char *title, const char *text, SDL_Window *window) {
    (void)flags, (void)window;
    fprintf(stderr, "%s: %s\n", title != NULL ? title : "", text != NULL ? text : "");
    return 0;
}

/* It is answered with Return. */
static int print_question(const SDL_MessageBoxData *box, int *answer) {
    for (int i = box->numbuttons; answer != NULL && i-- > 0;) {
        if (i == box->numbuttons - 1 ||
            (box->buttons[i].flags & SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT) != 0) {
            *answer = box->buttons[i].buttonid;
        }
    }
    return print_message(0, box->title, box->message, NULL);
}

static SDL_AssertState fail_assertion(SDL_AssertData *assertion, const char *function,
                                      const char *file, int line) {
    fprintf(stderr, "%s:%d: %s: assertion failed: %s\n", file, line, function,
            assertion->condition);
    abort();
}

void desktop_replace(sdl_calls *calls) {
    calls->GetDisplayMode = numbered_mode;
    calls->GetDesktopDisplayMode = calls->GetCurrentDisplayMode = desktop_mode;
    calls->GetWindowDisplayMode = window_mode;
    calls->GetDisplayDPI = density;
    calls->ShowSimpleMessageBox = print_message;
    calls->ShowMessageBox = print_question;
    calls->ReportAssertion = fail_assertion;
}
