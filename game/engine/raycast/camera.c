#include "raycast/camera.h"

#include <string.h>

enum { TILE_ROWS = 12, TILES = SCREEN_HEIGHT / TILE_ROWS };
_Static_assert(TILES *TILE_ROWS == SCREEN_HEIGHT && TILES < 32 && TILE_ROWS % 2 == 0,
               "tiles of depths are whole pairs of rows, with a bit each");

void depths_open(depth_band *depths, int32_t first, int32_t end) {
    const uint32_t tiles =
        (1U << ((uint32_t)end + TILE_ROWS - 1) / TILE_ROWS) - (1U << (uint32_t)first / TILE_ROWS);
    for (uint32_t left = tiles & ~depths->cleared_tiles; left != 0; left &= left - 1) {
        uint16_t(*tile)[BAND] = &depths->rows[__builtin_ctz(left) * TILE_ROWS];
        for (size_t y = 0; y < TILE_ROWS; y++) {
            memset(tile[y], FARTHEST % 0x100, sizeof *tile);
        }
    }
    depths->cleared_tiles |= tiles;
}
