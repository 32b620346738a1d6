#include "library/painter.h"

static rect cells_near_view(const painter *with, int32_t margin) {
    const rect view_cells = {-with->origin.x / TILE, (HUD_HEIGHT - with->origin.y) / TILE,
                             ROOM_COLUMNS + 1, ROOM_ROWS + 1};
    return rect_overlap(rect_inset(view_cells, -margin),
                        (rect){0, 0, with->plan->columns, with->plan->rows});
}

static uint64_t first_bits(int32_t count) {
    return (UINT64_C(1) << count) - 1;
}

/* A bit for each cell of a row that bears the mark. Most are air, so this does not branch. */
static uint64_t marked(const char *marks, int32_t count, uint8_t wanted) {
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (int32_t i = count - 1; i >= 0; i--) {
        bits = 2 * bits + ((uint8_t)marks[i] == wanted);
    }
    return bits;
}

static void sort_cells(painter *with) {
    static const uint8_t kinds[UINT8_MAX + 1] = {[MARK_WALL] = CELL_BUILDING,
                                                 [MARK_SHELF] = CELL_BUILDING,
                                                 [MARK_ROPE] = CELL_BUILDING,
                                                 [MARK_HATCH] = CELL_BUILDING,
                                                 [MARK_BOOKCASE] = CELL_BOOKCASE};
    const rect near = with->near;
    uint64_t below = 0; /* the bookcases of the last row sorted */
    for (int32_t y = near.height - 1; y >= 0; y--) {
        const char *marks = with->plan->lines[near.y + y] + near.x;
        const uint64_t filled = ~marked(marks, near.width, MARK_AIR) & first_bits(near.width);
        for (uint64_t left = filled; left != 0; left &= left - 1) {
            with->cells[kinds[(uint8_t)marks[__builtin_ctzll(left)]]][y] |= left & (0 - left);
        }
        const uint64_t own = with->cells[CELL_BOOKCASE][y];
        with->cells[CELL_BOOKCASE][y] |= filled & (below | (own << 1 & own >> 1));
        below = own;
    }
}

painter painter_for(canvas *screen, const visit *here, const thief_effects *shown,
                    const view *seen) {
    const map *plan = map_of(here->place);
    const point corner = room_corner(cell_at(body_chest(&here->thief)));
    const point view_at = {
        clamp(corner.x * TILE + shown->lag_x, 0, plan->columns * TILE - ROOM_WIDTH),
        clamp(corner.y * TILE + shown->lag_y, 0, plan->rows * TILE - ROOM_HEIGHT)};
    screen->clip = (rect){0, HUD_HEIGHT, ROOM_WIDTH, ROOM_HEIGHT};
    painter with = {screen, seen, here, shown, plan, {-view_at.x, HUD_HEIGHT - view_at.y}};
    with.near = cells_near_view(&with, WIDEST_MARGIN);
    with.tiles = (tileset){ART_BACKDROP, here->place};
    sort_cells(&with);
    return with;
}

void paint(const painter *with, const sprite *picture, point at) {
    at = on_screen(with, at);
    sprite_draw(with->screen, picture, at.x, at.y);
}

void paint_styled(const painter *with, const sprite *picture, point at, sprite_style style) {
    at = on_screen(with, at);
    sprite_draw_styled(with->screen, picture, at.x, at.y, style);
}

void paint_cells(const painter *with, cell_kind kind, int32_t margin, cell_painter *draw,
                 const void *context) {
    const rect asked = cells_near_view(with, margin);
    for (int32_t row = asked.y; row < asked.y + asked.height; row++) {
        uint64_t left = with->cells[kind][row - with->near.y] >> (asked.x - with->near.x) &
                        first_bits(asked.width);
        for (; left != 0; left &= left - 1) {
            const int32_t column = asked.x + __builtin_ctzll(left);
            draw(with, (point){column, row}, (uint8_t)with->plan->lines[row][column], context);
        }
    }
}

int32_t cell_noise(point at) {
    const uint32_t mixed = (uint32_t)at.x * 0x9E3779B1U + (uint32_t)at.y * 0x7FEB352DU;
    return (int32_t)((mixed ^ mixed >> 15) * 0x846CA68BU >> 20);
}
