#include "capture/difference.h"

#include <assert.h>

enum { HIGHLIGHT = 0xFF2BD6 };

static bool differs(const rp_image *expected, const rp_image *actual, size_t at) {
    return rp_image_colour(expected, at) != rp_image_colour(actual, at);
}

rp_difference rp_difference_measure(const rp_image *expected, const rp_image *actual) {
    assert(expected->width == actual->width && expected->height == actual->height);
    rp_difference found = {.x = actual->width};
    uint32_t right = 0;
    for (uint32_t y = 0; y < actual->height; y++) {
        for (uint32_t x = 0; x < actual->width; x++) {
            if (!differs(expected, actual, (size_t)y * actual->width + x)) {
                continue;
            }
            if (found.pixels++ == 0) {
                found.y = y;
            }
            found.x = x < found.x ? x : found.x;
            right = x > right ? x : right;
            found.width = right - found.x + 1;
            found.height = y - found.y + 1;
        }
    }
    return found.pixels == 0 ? (rp_difference){0} : found;
}

rp_image rp_difference_draw(const rp_image *expected, const rp_image *actual) {
    assert(expected->width == actual->width && expected->height == actual->height);
    rp_image picture = rp_image_new(actual->width, actual->height, false);
    uint32_t *pixels = picture.pixels;
    for (size_t at = 0; at < (size_t)actual->width * actual->height; at++) {
        const uint32_t colour = rp_image_colour(actual, at);
        const uint32_t grey = ((colour >> 16) + (colour >> 8 & 0xFFU) + (colour & 0xFFU)) / 7;
        pixels[at] = differs(expected, actual, at) ? HIGHLIGHT : grey * 0x010101U;
    }
    return picture;
}
