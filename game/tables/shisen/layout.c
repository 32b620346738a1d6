#include "shisen/layout.h"

/* It leaves room all round for a path outside the board. */
static const rect felt = {20, 29, 600, 304};

static const point pitches[] = {[TILES_LARGE] = {36, 47},
                                [TILES_MEDIUM] = {28, 33},
                                [TILES_SMALL] = {22, 25},
                                [TILES_TINY] = {20, 19}};

shisen_grid shisen_grid_for(point size) {
    tile_scale scale = TILES_LARGE;
    while (scale < TILES_TINY &&
           (size.x * pitches[scale].x > felt.width || size.y * pitches[scale].y > felt.height)) {
        scale++;
    }
    const point span = {size.x * pitches[scale].x, size.y * pitches[scale].y};
    const point centre = rect_centre(felt);
    return (shisen_grid){
        scale, pitches[scale], {centre.x - span.x / 2, centre.y - span.y / 2, span.x, span.y}};
}

int32_t shisen_cell_under(const shisen_board *board, point at) {
    const shisen_grid grid = grid_of(board);
    if (!rect_holds(grid.area, at)) {
        return NO_CELL;
    }
    return cell_at(
        board, (point){(at.x - grid.area.x) / grid.pitch.x, (at.y - grid.area.y) / grid.pitch.y});
}
