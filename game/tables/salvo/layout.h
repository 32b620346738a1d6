/* Where things are on the table, for both hit-testing and drawing. */
#pragma once

#include "salvo/state.h"

static const rect main_pane = {20, 39, 288, 288};
static const rect side_pane = {441, 43, 192, 192};
static const rect overview_tab = {438, 25, 98, 16};
static const rect own_tab = {538, 25, 98, 16};
static const rect roster_sheet = {322, 154, 106, 174};
static const rect auto_button = {437, 289, 65, 18};
static const rect clear_button = {504, 289, 65, 18};
static const rect third_button = {571, 289, 66, 18}; /* turn the ship, or surrender */
static const rect main_button = {437, 310, 200, 22};

enum { RULER_WIDTH = 16, RULER_HEIGHT = 13 };

enum { FIGHT_ON, GIVE_UP, SURRENDER_CHOICES };
static const rect surrender_buttons[SURRENDER_CHOICES] = {{194, 196, 118, 20}, {328, 196, 118, 20}};

/* The sizes of square that ships and marks are drawn at. Below the last they are plain blocks. */
enum { ZOOMS = 4, SCROLLING_ZOOM = 2 };
static const int32_t zoom_sizes[ZOOMS] = {36, 28, 18, 12};

/* A sea laid out in a pane. */
typedef struct grid {
    rect area;    /* the part of the screen that shows squares */
    point origin; /* of square 0, 0, which may be scrolled out of that */
    int32_t size; /* of a square */
    int32_t zoom; /* its place in zoom_sizes, or ZOOMS */
} grid;

static inline rect grid_square(const grid *laid, square at) {
    return (rect){laid->origin.x + at.x * laid->size, laid->origin.y + at.y * laid->size,
                  laid->size, laid->size};
}

/* The square nearest to a point. */
static inline square grid_nearest(const grid *laid, point at) {
    const int32_t x = clamp(at.x, laid->area.x, laid->area.x + laid->area.width - 1);
    const int32_t y = clamp(at.y, laid->area.y, laid->area.y + laid->area.height - 1);
    return square_at((x - laid->origin.x) / laid->size, (y - laid->origin.y) / laid->size);
}

/* How many columns and rows the main pane shows at once. */
point salvo_squares_shown(const scenario *plan);
bool salvo_scrolls(const scenario *plan);

grid salvo_main_grid(const scenario *plan, square scroll);
grid salvo_side_grid(const scenario *plan);

/* Whether the side pane is a map of the main pane's sea, rather than the player's own fleet. */
bool salvo_shows_overview(const salvo *table);

/* A row of the setup: two arrows with the value between them. */
typedef struct stepper {
    rect row, less, value, more;
} stepper;

stepper salvo_stepper(int32_t row);

static inline int32_t length_of_row(int32_t row) {
    return SETUP_ROWS - row;
}

/* The roster's line for a length of ship. Lengths that the fleet lacks have none. */
rect salvo_roster_line(const scenario *plan, int32_t length);

/* The ship in hand: centred on the cursor, and nudged to stay within the sea. */
ship salvo_ship_in_hand(const salvo *table);
