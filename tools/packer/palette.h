/* A GIMP palette of 256 colours. Entry 0 stands for transparency in a sheet. */
#pragma once

#include "capture/image.h"
#include "format/pictures.h"

enum { PALETTE_SIZE = 256 };

typedef struct palette {
    uint8_t colours[PALETTE_SIZE][3];
    rp_word ramps[PALETTE_SIZE]; /* the first word of each entry's name */
} palette;

bool palette_load(const char *path, palette *loaded, rp_error *error);

static inline bool is_transparent(uint32_t pixel) {
    return pixel >> 31 == 0;
}
