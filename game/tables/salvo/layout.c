#include "salvo/layout.h"

enum {
    OPTION_HEIGHT = 38,
    ARROW_WIDTH = 16,
    ARROW_HEIGHT = 18,
    COUNT_WIDTH = 20,
    ROSTER_TOP = 34,
    ROSTER_LINE = 14,
};

static int32_t largest_zoom(const scenario *plan, rect pane) {
    int32_t zoom = 0;
    while (zoom < ZOOMS && zoom_sizes[zoom] * most(plan->width, plan->height) > pane.width) {
        zoom++;
    }
    return zoom;
}

static grid centred(rect pane, point shown, int32_t size, int32_t zoom) {
    const point origin = {pane.x + (pane.width - shown.x * size) / 2,
                          pane.y + (pane.height - shown.y * size) / 2};
    return (grid){{origin.x, origin.y, shown.x * size, shown.y * size}, origin, size, zoom};
}

point salvo_squares_shown(const scenario *plan) {
    const int32_t room = main_pane.width / zoom_sizes[SCROLLING_ZOOM];
    return (point){least(plan->width, room), least(plan->height, room)};
}

bool salvo_scrolls(const scenario *plan) {
    const point shown = salvo_squares_shown(plan);
    return shown.x < plan->width || shown.y < plan->height;
}

grid salvo_main_grid(const scenario *plan, square scroll) {
    const int32_t zoom = least(largest_zoom(plan, main_pane), SCROLLING_ZOOM);
    grid laid = centred(main_pane, salvo_squares_shown(plan), zoom_sizes[zoom], zoom);
    laid.origin.x -= scroll.x * laid.size;
    laid.origin.y -= scroll.y * laid.size;
    return laid;
}

grid salvo_side_grid(const scenario *plan) {
    const int32_t zoom = largest_zoom(plan, side_pane);
    const int32_t size =
        zoom < ZOOMS ? zoom_sizes[zoom] : side_pane.width / most(plan->width, plan->height);
    return centred(side_pane, (point){plan->width, plan->height}, size, zoom);
}

bool salvo_shows_overview(const salvo *table) {
    const bool under_fire = table->phase == SALVO_THINK || table->phase == SALVO_INCOMING;
    return salvo_scrolls(&table->plan) &&
           (table->phase == SALVO_PLACE || (!table->shows_own && !under_fire));
}

static stepper stepper_in(rect row, int32_t left, int32_t top) {
    const int32_t right = row.x + row.width - 3 - ARROW_WIDTH;
    return (stepper){row,
                     {left, top, ARROW_WIDTH, ARROW_HEIGHT},
                     {left + ARROW_WIDTH + 1, top, right - left - ARROW_WIDTH - 2, ARROW_HEIGHT},
                     {right, top, ARROW_WIDTH, ARROW_HEIGHT}};
}

stepper salvo_stepper(int32_t row) {
    if (row < FIRST_FLEET_ROW) {
        const rect area = {side_pane.x, side_pane.y + 1 + row * OPTION_HEIGHT, side_pane.width,
                           OPTION_HEIGHT};
        return stepper_in(area, area.x + 3, area.y + area.height - ARROW_HEIGHT - 4);
    }
    const int32_t height = main_pane.height / LONGEST_SHIP;
    const rect area = {main_pane.x, main_pane.y + (row - FIRST_FLEET_ROW) * height, main_pane.width,
                       height};
    return stepper_in(area, area.x + area.width - 2 * ARROW_WIDTH - COUNT_WIDTH - 7,
                      area.y + (height - ARROW_HEIGHT) / 2);
}

rect salvo_roster_line(const scenario *plan, int32_t length) {
    int32_t above = 0;
    for (int32_t longer = length + 1; longer <= LONGEST_SHIP; longer++) {
        above += plan->counts[longer - 1] > 0;
    }
    const rect area = {roster_sheet.x + 2, roster_sheet.y + ROSTER_TOP + above * ROSTER_LINE,
                       roster_sheet.width - 4, ROSTER_LINE};
    return plan->counts[length - 1] > 0 ? area : (rect){0};
}

ship salvo_ship_in_hand(const salvo *table) {
    const int32_t length = table->held;
    const bool down =
        length > table->plan.width || (table->held_down && length <= table->plan.height);
    const int32_t along = (down ? table->cursor.y : table->cursor.x) - (length - 1) / 2;
    const int32_t last = (down ? table->plan.height : table->plan.width) - length;
    const int32_t start = most(least(along, last), 0);
    return (ship){down ? square_at(table->cursor.x, start) : square_at(start, table->cursor.y),
                  table->held, down};
}
