#include "gfx/canvas.h"

#include "gfx/brush.h"

void canvas_fill(canvas *screen, rect area, uint8_t colour) {
    const rect shown = rect_overlap(area, screen->clip);
    if (shown.width == 1) {
        uint8_t *top = canvas_at(screen, shown.x, shown.y);
#pragma GCC unroll 4
        for (ptrdiff_t y = 0; y < shown.height; y++) {
            top[y * SCREEN_WIDTH] = colour;
        }
    } else if (shown.width > 0) {
        brush_of(screen)->fill(patch_of(screen, shown), colour);
    }
}

void canvas_outline(canvas *screen, rect area, uint8_t colour) {
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    canvas_fill(screen, (rect){area.x, area.y, area.width, 1}, colour);
    canvas_fill(screen, (rect){area.x, area.y + area.height - 1, area.width, 1}, colour);
    canvas_fill(screen, (rect){area.x, area.y + 1, 1, area.height - 2}, colour);
    canvas_fill(screen, (rect){area.x + area.width - 1, area.y + 1, 1, area.height - 2}, colour);
}

/* One coordinate along a line of `steps`, kept to the nearest pixel. */
typedef struct course {
    int32_t at, way;
    int64_t spare, gain, whole; /* in halves of a pixel, times the steps */
} course;

static course course_between(int32_t from, int32_t to, int32_t steps) {
    const int32_t way = to < from ? -1 : 1;
    return (course){from, way, steps, 2 * (int64_t)(to - from) * way, 2 * (int64_t)steps};
}

static inline void advance(course *along) {
    along->spare += along->gain;
    const bool carries = along->spare >= along->whole;
    along->spare -= carries ? along->whole : 0;
    along->at += carries ? along->way : 0;
}

void canvas_line(canvas *screen, point from, point to, uint8_t colour) {
    const point size = {to.x < from.x ? from.x - to.x : to.x - from.x,
                        to.y < from.y ? from.y - to.y : to.y - from.y};
    const int32_t steps = size.x > size.y ? size.x : size.y;
    course x = course_between(from.x, to.x, steps);
    course y = course_between(from.y, to.y, steps);
    for (int32_t step = 0; step <= steps; step++) {
        canvas_plot(screen, x.at, y.at, colour);
        advance(&x);
        advance(&y);
    }
}

void canvas_stencil(canvas *screen, rect area, const uint64_t *rows, uint8_t colour) {
    const rect shown = rect_overlap(area, screen->clip);
    if (shown.height > 0) {
        brush_of(screen)->stencil(patch_of(screen, shown), rows + (shown.y - area.y),
                                  shown.x - area.x, colour);
    }
}

void canvas_shade(canvas *screen, rect area, int32_t steps) {
    const rect shown = rect_overlap(area, screen->clip);
    if (shown.width > 0 && steps != 0) {
        brush_of(screen)->shade(patch_of(screen, shown), steps);
    }
}

/* Half the width of each of `count` rows of an ellipse, from the row `nearest` its centre out. A
 * pixel is in if its middle is within half a pixel more than the radius. */
static void list_reaches(int32_t *reaches, point radius, int32_t nearest, int32_t count) {
    const int64_t width_squared = (2 * (int64_t)radius.x + 1) * (2 * (int64_t)radius.x + 1);
    const int64_t height_squared = (2 * (int64_t)radius.y + 1) * (2 * (int64_t)radius.y + 1);
    int32_t reach = radius.x;
    int64_t room = width_squared * (height_squared - 4 * (int64_t)nearest * nearest) -
                   4 * height_squared * reach * reach;
    for (int32_t i = 0; i < count; i++) {
        for (; room < 0; reach--) {
            room += 4 * height_squared * (2 * reach - 1);
        }
        reaches[i] = reach;
        room -= 4 * width_squared * (2 * (nearest + i) + 1);
    }
}

static blot clip_ellipse(const canvas *screen, point centre, point radius, span *spans) {
    const rect box = {centre.x - radius.x, centre.y - radius.y, 2 * radius.x + 1, 2 * radius.y + 1};
    const rect shown = rect_overlap(box, screen->clip);
    if (shown.height == 0) {
        return (blot){.height = 0};
    }
    const int32_t top = shown.y - centre.y;
    const int32_t bottom = top + shown.height - 1;
    const int32_t nearest = most(0, most(top, -bottom));
    int32_t reaches[SCREEN_HEIGHT];
    list_reaches(reaches, radius, nearest, most(-top, bottom) + 1 - nearest);
    for (int32_t y = top; y <= bottom; y++) {
        const int32_t reach = reaches[most(y, -y) - nearest];
        const int32_t left = most(centre.x - reach, shown.x);
        const int32_t right = least(centre.x + reach + 1, shown.x + shown.width);
        spans[y - top] = left < right ? (span){(int16_t)left, (int16_t)right} : (span){0};
    }
    return (blot){canvas_at(screen, 0, shown.y), spans, shown.height};
}

void canvas_fill_ellipse(canvas *screen, point centre, point radius, uint8_t colour) {
    span spans[SCREEN_HEIGHT];
    brush_of(screen)->fill_blot(clip_ellipse(screen, centre, radius, spans), colour);
}

void canvas_shade_ellipse(canvas *screen, point centre, point radius, int32_t steps) {
    span spans[SCREEN_HEIGHT];
    brush_of(screen)->shade_blot(clip_ellipse(screen, centre, radius, spans), steps);
}
