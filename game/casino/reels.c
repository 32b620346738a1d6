#include "casino/reels.h"

enum {
    WIND_UP_TICKS = 10,
    WIND_UP = UNIT / 4, /* distances are in symbols */
    OVERSHOOT = UNIT / 4,
    SYMBOLS_A_SECOND = 18,
    BLUR_FROM = UNIT,
    BLUR_UNTIL = 3 * UNIT, /* before the stop */
    DRUM_SQUEEZE = 50,
    DRUM_SHADOW = 130,
};

static int32_t run_length(const reel_run *run) {
    return (run->stop_tick - WIND_UP_TICKS) * SYMBOLS_A_SECOND / TICKS_A_SECOND;
}

/* It draws back, runs down to a third of its first speed, and is caught by a spring. */
static int32_t travelled(const reel_run *run, int32_t ticks) {
    if (ticks < WIND_UP_TICKS) {
        return -scaled(WIND_UP, sine(progress(ticks, WIND_UP_TICKS) / 2));
    }
    const int32_t part = progress(ticks - WIND_UP_TICKS, run->stop_tick - WIND_UP_TICKS);
    const int32_t settled = progress(ticks - run->stop_tick, REEL_SETTLE_TICKS);
    return run_length(run) * ((part + ease_out(part)) / 2) +
           scaled(scaled(OVERSHOOT, sine(settled)), UNIT - settled);
}

/* The strip is spliced in mid-run, behind the blur, so that a reel's speed is the same wherever
 * it is going to stop. */
static uint8_t symbol_after(const reel_run *run, int32_t passed) {
    const int32_t length = run_length(run);
    const int32_t place = passed < length / 2 ? run->from - passed : run->to + length - passed;
    return run->strip[wrap(place, run->strip_length)];
}

/* Rows of the window that show rows of one symbol in order, and in one shade. */
typedef struct slice {
    int32_t height;
    int32_t passed, row; /* which symbol, and its first row */
    int32_t shade;
} slice;

static slice slice_from(const reel_run *run, int32_t down, int32_t shift, int32_t most_rows) {
    const int32_t half = run->pitch / 2;
    slice found = {0};
    for (int32_t start = 0; found.height < most_rows; found.height++, down++) {
        const int32_t beyond = run->curved ? most(magnitude(down) - half, 0) : 0;
        const int32_t along = down + sign(down) * beyond * beyond / DRUM_SQUEEZE + half - shift;
        const int32_t shade = -beyond * beyond / DRUM_SHADOW;
        if (found.height == 0) {
            start = along;
            found.row = wrap(along, run->pitch);
            found.passed = (found.row - along) / run->pitch;
            found.shade = shade;
        } else if (along != start + found.height || found.row + found.height == run->pitch ||
                   shade != found.shade) {
            break;
        }
    }
    return found;
}

void reel_draw(canvas *screen, const reel_run *run, int32_t ticks) {
    const int32_t distance = travelled(run, ticks);
    const bool fast = distance > BLUR_FROM && distance < run_length(run) * UNIT - BLUR_UNTIL;
    const animation *faces = fast ? run->blurred : run->sharp;
    const point centre = rect_centre(run->window);
    const int32_t bottom = run->window.y + run->window.height;
    const int32_t shift = (run->pitch * distance + UNIT / 2) / UNIT;
    const rect clip = screen->clip;
    for (int32_t y = run->window.y; y < bottom;) {
        const slice next = slice_from(run, y - centre.y, shift, bottom - y);
        screen->clip = rect_overlap(clip, (rect){run->window.x, y, run->window.width, next.height});
        sprite_draw(screen, animation_frame(faces, symbol_after(run, next.passed)), centre.x,
                    y + run->pitch / 2 - next.row);
        if (next.shade != 0) {
            canvas_shade(screen, screen->clip, next.shade);
        }
        y += next.height;
    }
    screen->clip = clip;
}
