#include "capture/image.h"

#include "capture/hash.h"
#include "capture/hash_avx2.h"
#include "capture/processor.h"

#include <stdlib.h>
#include <string.h>

/* Vector code is much faster on pixels that start where a cache line does. */
enum { CACHE_LINE = 64 };

/* Not every C library has aligned_alloc. The byte before the pixels is how far they were moved. */
rp_image rp_image_new(uint32_t width, uint32_t height, bool indexed) {
    rp_image image = {.width = width, .height = height, .indexed = indexed};
    uint8_t *block = calloc(rp_image_bytes(&image) / CACHE_LINE + 2, CACHE_LINE);
    if (block == NULL) {
        abort();
    }
    const uint8_t gap = (uint8_t)(CACHE_LINE - (uintptr_t)block % CACHE_LINE);
    block[gap - 1] = gap;
    image.pixels = block + gap;
    return image;
}

void rp_image_free(rp_image *image) {
    uint8_t *pixels = image->pixels;
    free(pixels != NULL ? pixels - pixels[-1] : NULL);
    image->pixels = NULL;
}

void rp_image_resize(rp_image *image, uint32_t width, uint32_t height) {
    if (image->width != width || image->height != height) {
        rp_image_free(image);
        image->pixels = rp_image_new(width, height, image->indexed).pixels;
        image->width = width;
        image->height = height;
    }
}

size_t rp_image_bytes(const rp_image *image) {
    return (size_t)image->width * image->height * (image->indexed ? 1 : sizeof(uint32_t));
}

#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define LITTLE_ENDIAN_32(word) __builtin_bswap32(word)
#else
#define LITTLE_ENDIAN_32(word) (word)
#endif

/* As blue, green, red, zero: the unused byte and the host's order must not count. */
static uint64_t hash_row(const uint32_t *pixels, size_t count, uint64_t seed) {
#ifdef __x86_64__
    if (count >= RP_FEWEST_MASKED_PIXELS && rp_has_avx2()) {
        return rp_hash_masked_avx2(pixels, count, seed);
    }
#endif
    uint32_t row[RP_IMAGE_MAX_SIDE];
    for (size_t x = 0; x < count; x++) {
        row[x] = LITTLE_ENDIAN_32(pixels[x] & 0xFFFFFFU);
    }
    return rp_hash(row, count * sizeof row[0], seed);
}

static uint64_t hash_true_colour(const rp_image *image) {
    const uint32_t *row = image->pixels;
    uint64_t hash = 0;
    for (uint32_t y = 0; y < image->height; y++, row += image->width) {
        hash = hash_row(row, image->width, hash);
    }
    return hash;
}

uint64_t rp_image_hash(const rp_image *image) {
    if (!image->indexed) {
        return hash_true_colour(image);
    }
    const uint64_t pixels = rp_hash(image->pixels, rp_image_bytes(image), 0);
    return rp_hash(image->palette, sizeof image->palette, pixels);
}

rp_bounds rp_bounds_union(rp_bounds a, rp_bounds b) {
    return (rp_bounds){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                       a.right > b.right ? a.right : b.right,
                       a.bottom > b.bottom ? a.bottom : b.bottom};
}

bool rp_bounds_are_near(rp_bounds a, rp_bounds b, int32_t gap) {
    return a.left <= b.right + gap && b.left <= a.right + gap && a.top <= b.bottom + gap &&
           b.top <= a.bottom + gap;
}

rp_image rp_image_copy(const rp_image *image) {
    rp_image copy = rp_image_new(image->width, image->height, image->indexed);
    memcpy(copy.pixels, image->pixels, rp_image_bytes(image));
    memcpy(copy.palette, image->palette, sizeof copy.palette);
    return copy;
}

void rp_image_paste(rp_image *to, uint32_t top, const rp_image *from, rp_bounds part) {
    size_t target = (size_t)top * to->width;
    for (int32_t y = part.top; y <= part.bottom; y++) {
        const size_t source = (size_t)y * from->width + (size_t)part.left;
        for (size_t x = 0; x < to->width; x++, target++) {
            if (to->indexed) {
                ((uint8_t *)to->pixels)[target] = ((const uint8_t *)from->pixels)[source + x];
            } else {
                ((uint32_t *)to->pixels)[target] = rp_image_colour(from, source + x);
            }
        }
    }
}
