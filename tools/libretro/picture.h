/* The last frame that a core gave, at the one size that a demo has. */
#pragma once

#include <libretro.h>

typedef struct picture {
    uint32_t width, height;
    uint32_t *pixels;  /* 0x00RRGGBB */
    uint64_t unscaled; /* the hash of a frame that had another size, or 0 */
} picture;

typedef struct video {
    const uint8_t *data;
    uint32_t width, height;
    size_t pitch; /* bytes from one row to the next */
    enum retro_pixel_format format;
} video;

static inline size_t picture_size(const picture *shown) {
    return (size_t)shown->width * shown->height * sizeof *shown->pixels;
}

/* A frame of another size is stretched, or shrunk by averaging, and hashed as it came. */
void picture_take(picture *shown, const video *frame);
