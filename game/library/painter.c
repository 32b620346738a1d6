#include "library/painter.h"

painter painter_for(canvas *screen, const visit *here, const thief_effects *shown,
                    const view *seen) {
    const map *plan = map_of(here->place);
    const point corner = room_corner(cell_at(body_chest(&here->thief)));
    const point view_at = {
        clamp(corner.x * TILE + shown->lag_x, 0, plan->columns * TILE - ROOM_WIDTH),
        clamp(corner.y * TILE + shown->lag_y, 0, plan->rows * TILE - ROOM_HEIGHT)};
    screen->clip = (rect){0, HUD_HEIGHT, ROOM_WIDTH, ROOM_HEIGHT};
    return (painter){screen, seen, here, shown, plan, {-view_at.x, HUD_HEIGHT - view_at.y}};
}

void paint(const painter *with, const sprite *picture, point at) {
    at = on_screen(with, at);
    sprite_draw(with->screen, picture, at.x, at.y);
}

void paint_styled(const painter *with, const sprite *picture, point at, sprite_style style) {
    at = on_screen(with, at);
    sprite_draw_styled(with->screen, picture, at.x, at.y, style);
}

void paint_cells(const painter *with, int32_t margin, cell_painter *draw, const void *context) {
    const point first = {-with->origin.x / TILE, (HUD_HEIGHT - with->origin.y) / TILE};
    const point last = {least(first.x + ROOM_COLUMNS + margin, with->plan->columns - 1),
                        least(first.y + ROOM_ROWS + margin, with->plan->rows - 1)};
    for (int32_t row = most(first.y - margin, 0); row <= last.y; row++) {
        for (int32_t column = most(first.x - margin, 0); column <= last.x; column++) {
            const uint8_t found = map_at(with->plan, column, row);
            if (found != MARK_AIR) {
                draw(with, (point){column, row}, found, context);
            }
        }
    }
}

int32_t cell_noise(point at) {
    const uint32_t mixed = (uint32_t)at.x * 0x9E3779B1U + (uint32_t)at.y * 0x7FEB352DU;
    return (int32_t)((mixed ^ mixed >> 15) * 0x846CA68BU >> 20);
}
