/* A frame as a game draws it, and the same picture in plain colour. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RP_IMAGE_MAX_SIDE = 8192 };

typedef struct rp_image {
    uint32_t width, height;
    bool indexed; /* one palette index a pixel; otherwise one uint32_t, 0xXXRRGGBB */
    void *pixels;
    uint8_t palette[256][3];
} rp_image;

/* A black image, for rp_image_free to release. Aborts when memory runs out. */
rp_image rp_image_new(uint32_t width, uint32_t height, bool indexed);
void rp_image_free(rp_image *image);

static inline bool rp_image_size_is_possible(uint32_t width, uint32_t height) {
    return width >= 1 && width <= RP_IMAGE_MAX_SIDE && height >= 1 && height <= RP_IMAGE_MAX_SIDE;
}

static inline bool rp_images_have_one_size(const rp_image *a, const rp_image *b) {
    return a->width == b->width && a->height == b->height;
}

/* If it has another size, its pixels become new ones, all 0. The palette stays. */
void rp_image_resize(rp_image *image, uint32_t width, uint32_t height);

size_t rp_image_bytes(const rp_image *image);

/* Covers every pixel and the whole palette, and is the same on any byte order. */
uint64_t rp_image_hash(const rp_image *image);

/* The colour of the pixel `at`, counted along the rows, as 0x00RRGGBB. */
static inline uint32_t rp_image_colour(const rp_image *image, size_t at) {
    if (!image->indexed) {
        return ((const uint32_t *)image->pixels)[at] & 0xFFFFFFU;
    }
    const uint8_t *rgb = image->palette[((const uint8_t *)image->pixels)[at]];
    return (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2];
}

/* Both ends included. */
typedef struct rp_bounds {
    int32_t left, top, right, bottom;
} rp_bounds;

rp_bounds rp_bounds_union(rp_bounds a, rp_bounds b);

/* Whether they would overlap if one grew by `gap` on every side. */
bool rp_bounds_are_near(rp_bounds a, rp_bounds b, int32_t gap);

rp_image rp_image_copy(const rp_image *image);

/* Copies a part of `from` to the rows of `to` from `top` down. `to` is as wide as that part. If it
 * is indexed, so is `from`, with the same palette. */
void rp_image_paste(rp_image *to, uint32_t top, const rp_image *from, rp_bounds part);
