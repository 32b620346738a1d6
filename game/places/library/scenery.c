/* The parts of a map that every place has: walls, shelves, ropes, doors, candlesticks and dust. */
#include "library/painter.h"

/* The tile sheets have a row for each place. */
enum { WALL_VARIANTS = 4, DUST_VARIANTS = 2, DOOR_SIZE_IN_CELLS = 3, BAY_WIDTH = ROOM_WIDTH / 4 };
enum { SHELF_LEFT, SHELF_MIDDLE, SHELF_RIGHT, SHELF_PIECES };
enum { SHADOW_DEPTH = 4, SHADOW_SHADE = -2, SHELF_THICKNESS = 6 };

static const sprite *tile_art(const painter *with, int32_t art, int32_t in_a_row, int32_t which) {
    return art_frame(with, with->tiles.first_art + art, with->tiles.row * in_a_row + which);
}

/* A vault's is one bay, which repeats. */
void paint_backdrop(const painter *with) {
    const sprite *backdrop = tile_art(with, ART_BACKDROP, 1, 0);
    const int32_t width = is_vault(with->here->place) ? BAY_WIDTH : ROOM_WIDTH;
    if (!backdrop->opaque || backdrop->width < width || backdrop->height < ROOM_HEIGHT) {
        canvas_fill(with->screen, WHOLE_SCREEN, BLACK);
    }
    for (int32_t y = 0; y < with->plan->rows * TILE; y += ROOM_HEIGHT) {
        for (int32_t x = 0; x < with->plan->columns * TILE; x += width) {
            paint(with, backdrop, (point){x, y});
        }
    }
}

static void shade_area(const painter *with, rect area, int32_t steps) {
    canvas_shade(with->screen, rect_moved(area, with->origin.x, with->origin.y), steps);
}

static bool is_wall(const painter *with, point at, int32_t right, int32_t down) {
    return map_at(with->plan, at.x + right, at.y + down) == MARK_WALL;
}

static void paint_wall(const painter *with, point at) {
    const point corner = {at.x * TILE, at.y * TILE};
    const int32_t variant = cell_noise(at) % WALL_VARIANTS;
    paint(with, tile_art(with, ART_WALL, WALL_VARIANTS, variant), corner);
    if (!is_wall(with, at, 0, -1)) {
        paint(with, tile_art(with, ART_FLOOR, 1, 0), corner);
    }
    if (!is_wall(with, at, 0, 1)) {
        shade_area(with, (rect){corner.x, corner.y + TILE - 2, TILE, 1}, -SHADOW_SHADE);
        shade_area(with, (rect){corner.x, corner.y + TILE - 1, TILE, SHADOW_DEPTH}, SHADOW_SHADE);
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        if (!is_wall(with, at, side, 0)) {
            const int32_t edge = side < 0 ? corner.x : corner.x + TILE - 1;
            shade_area(with, (rect){edge, corner.y, 1, TILE}, -SHADOW_SHADE);
            shade_area(with, (rect){side < 0 ? edge - 2 : edge + 1, corner.y, 2, TILE},
                       SHADOW_SHADE);
        }
    }
}

static void paint_shelf(const painter *with, point at) {
    const point corner = {at.x * TILE, at.y * TILE};
    const int32_t piece = !map_is_floor(with->plan, at.x - 1, at.y)   ? SHELF_LEFT
                          : !map_is_floor(with->plan, at.x + 1, at.y) ? SHELF_RIGHT
                                                                      : SHELF_MIDDLE;
    shade_area(with, (rect){corner.x, corner.y + SHELF_THICKNESS, TILE, SHADOW_DEPTH},
               SHADOW_SHADE);
    paint(with, tile_art(with, ART_SHELF, SHELF_PIECES, piece), corner);
}

static void paint_tile(const painter *with, point at, uint8_t found, const void *context) {
    (void)context;
    const point corner = {at.x * TILE, at.y * TILE};
    if (found == MARK_WALL) {
        paint_wall(with, at);
    }
    if (found == MARK_SHELF || found == MARK_HATCH) {
        paint_shelf(with, at);
    }
    if (found == MARK_ROPE || found == MARK_HATCH) {
        paint(with, art_frame(with, ART_ROPE, 0), corner);
    }
    const bool is_buried = is_wall(with, at, 0, -1);
    const int32_t dust = is_buried ? 0 : dust_on(&with->here->traces, with->plan, at);
    if (dust > 0) {
        const int32_t variant = cell_noise(at) % DUST_VARIANTS;
        paint(with, art_frame(with, ART_DUST, (dust - 1) * DUST_VARIANTS + variant), corner);
    }
}

static void paint_fixture(const painter *with, point at, uint8_t found, const void *context) {
    (void)context;
    const point foot = foot_of(at.x, at.y);
    if (found == MARK_STREET_DOOR) {
        const bool open = !visit_is_free(with->here) && with->here->tunnel == NONE;
        paint(with, art_frame(with, ART_DOOR, open), foot);
    } else if (mark_tunnel(found) != NONE) {
        paint(with, art_frame(with, ART_TUNNEL, mark_tunnel(found)), foot);
    } else if (mark_fire(found) != NONE && found != MARK_HEARTH) {
        paint(with, art_frame(with, ART_CANDLE, 0), foot);
    }
}

void paint_structure(const painter *with) {
    paint_cells(with, CELL_PROP, DOOR_SIZE_IN_CELLS, paint_fixture, NULL);
    paint_cells(with, CELL_BUILDING, 0, paint_tile, NULL);
}
