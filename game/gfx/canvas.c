#include "gfx/canvas.h"

#include "gfx/brush.h"

void canvas_fill(canvas *screen, rect area, uint8_t colour) {
    brush_of(screen)->fill(patch_of(screen, rect_overlap(area, screen->clip)), colour);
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

/* `part` out of `whole` of the way across `span`, to the nearest pixel. */
static int32_t along(int32_t span, int32_t part, int32_t whole) {
    return (int32_t)((2 * (int64_t)span * part + (span < 0 ? -whole : whole)) /
                     (2 * (int64_t)whole));
}

void canvas_line(canvas *screen, point from, point to, uint8_t colour) {
    const point span = {to.x - from.x, to.y - from.y};
    const point size = {span.x < 0 ? -span.x : span.x, span.y < 0 ? -span.y : span.y};
    const int32_t steps = size.x > size.y ? size.x : size.y;
    canvas_plot(screen, from.x, from.y, colour);
    for (int32_t step = 1; step <= steps; step++) {
        canvas_plot(screen, from.x + along(span.x, step, steps),
                    from.y + along(span.y, step, steps), colour);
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
    brush_of(screen)->shade(patch_of(screen, rect_overlap(area, screen->clip)), steps);
}

/* The row `y` from an ellipse's centre. `reach` carries its half-width over from the last row. */
static rect ellipse_row(point centre, point radius, int32_t y, int32_t *reach) {
    const int64_t width = 2 * (int64_t)radius.x + 1;
    const int64_t height = 2 * (int64_t)radius.y + 1;
    const int64_t room = width * width * (height * height - 4 * (int64_t)y * y);
    while (4 * height * height * *reach * *reach < room) {
        ++*reach;
    }
    while (4 * height * height * *reach * *reach > room) {
        --*reach;
    }
    return (rect){centre.x - *reach, centre.y + y, 2 * *reach + 1, 1};
}

void canvas_fill_ellipse(canvas *screen, point centre, point radius, uint8_t colour) {
    int32_t reach = 0;
    for (int32_t y = -radius.y; y <= radius.y; y++) {
        canvas_fill(screen, ellipse_row(centre, radius, y, &reach), colour);
    }
}

void canvas_shade_ellipse(canvas *screen, point centre, point radius, int32_t steps) {
    int32_t reach = 0;
    for (int32_t y = -radius.y; y <= radius.y; y++) {
        canvas_shade(screen, ellipse_row(centre, radius, y, &reach), steps);
    }
}
