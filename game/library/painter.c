#include "library/painter.h"

static rect cells_near_view(const painter *with, int32_t margin) {
    const rect view_cells = {-with->origin.x / TILE, (HUD_HEIGHT - with->origin.y) / TILE,
                             ROOM_COLUMNS + 1, ROOM_ROWS + 1};
    return rect_overlap(rect_inset(view_cells, -margin),
                        (rect){0, 0, with->plan->columns, with->plan->rows});
}

static void list_props(painter *with) {
    static const bool is_building[UINT8_MAX + 1] = {
        [MARK_AIR] = true,  [MARK_WALL] = true,  [MARK_SHELF] = true,
        [MARK_ROPE] = true, [MARK_HATCH] = true, [MARK_BOOKCASE] = true};
    const rect near = cells_near_view(with, WIDEST_MARGIN);
    for (int32_t row = near.y; row < near.y + near.height; row++) {
        const char *marks = with->plan->lines[row];
        for (int32_t column = near.x; column < near.x + near.width; column++) {
            if (!is_building[(uint8_t)marks[column]]) {
                with->props[with->prop_count++] = (cell){(int16_t)column, (int16_t)row};
            }
        }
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
    list_props(&with);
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

void paint_cells(const painter *with, int32_t margin, cell_painter *draw, const void *context) {
    const rect near = cells_near_view(with, margin);
    for (int32_t row = near.y; row < near.y + near.height; row++) {
        const char *marks = with->plan->lines[row];
        for (int32_t column = near.x; column < near.x + near.width; column++) {
            if (marks[column] != MARK_AIR) {
                draw(with, (point){column, row}, (uint8_t)marks[column], context);
            }
        }
    }
}

void paint_props(const painter *with, int32_t margin, cell_painter *draw, const void *context) {
    const rect near = cells_near_view(with, margin);
    for (int32_t i = 0; i < with->prop_count; i++) {
        const point at = {with->props[i].column, with->props[i].row};
        if (rect_holds(near, at)) {
            draw(with, at, map_at(with->plan, at.x, at.y), context);
        }
    }
}

int32_t cell_noise(point at) {
    const uint32_t mixed = (uint32_t)at.x * 0x9E3779B1U + (uint32_t)at.y * 0x7FEB352DU;
    return (int32_t)((mixed ^ mixed >> 15) * 0x846CA68BU >> 20);
}
