#include "libretro/picture.h"

#include "base/base.h"

/* Repeats a channel's high bits below it, so that its brightest value is 255. */
static uint32_t widen(uint32_t pixel, uint32_t shift, uint32_t bits) {
    const uint32_t value = pixel >> shift & ((1U << bits) - 1);
    return value << (8 - bits) | value >> (2 * bits - 8);
}

static uint32_t colour_at(const video *frame, uint32_t x, uint32_t y) {
    const uint8_t *row = frame->data + y * frame->pitch;
    if (frame->format == RETRO_PIXEL_FORMAT_XRGB8888) {
        uint32_t pixel = 0;
        memcpy(&pixel, row + x * sizeof pixel, sizeof pixel);
        return pixel & 0xFFFFFFU;
    }
    uint16_t pixel = 0;
    memcpy(&pixel, row + x * sizeof pixel, sizeof pixel);
    const uint32_t green_bits = frame->format == RETRO_PIXEL_FORMAT_RGB565 ? 6 : 5;
    return widen(pixel, 5 + green_bits, 5) << 16 | widen(pixel, 5, green_bits) << 8 |
           widen(pixel, 0, 5);
}

/* The rows or columns of a frame that fall on one of the picture's. There is at least one. */
typedef struct stretch {
    uint32_t first, count;
} stretch;

static stretch stretch_under(uint32_t at, uint32_t picture_side, uint32_t frame_side) {
    const uint32_t first = (uint32_t)((uint64_t)at * frame_side / picture_side);
    const uint32_t end = (uint32_t)((uint64_t)(at + 1) * frame_side / picture_side);
    return (stretch){first, end > first ? end - first : 1};
}

static uint32_t average(const video *frame, stretch columns, stretch rows) {
    const uint64_t count = (uint64_t)columns.count * rows.count;
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    for (uint64_t i = 0; i < count; i++) {
        const uint32_t colour = colour_at(frame, columns.first + (uint32_t)(i % columns.count),
                                          rows.first + (uint32_t)(i / columns.count));
        red += colour >> 16;
        green += colour >> 8 & 0xFFU;
        blue += colour & 0xFFU;
    }
    return count > 0 ? (uint32_t)(red / count << 16 | green / count << 8 | blue / count) : 0;
}

/* FNV-1a, taking a colour at a time. It is never 0. */
static uint64_t hash_of(const video *frame) {
    const uint64_t prime = UINT64_C(0x100000001B3);
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    hash = ((hash ^ frame->width) * prime ^ frame->height) * prime;
    for (uint32_t y = 0; y < frame->height; y++) {
        for (uint32_t x = 0; x < frame->width; x++) {
            hash = (hash ^ colour_at(frame, x, y)) * prime;
        }
    }
    return hash != 0 ? hash : 1;
}

void picture_take(picture *shown, const video *frame) {
    const bool fits = frame->width == shown->width && frame->height == shown->height;
    shown->unscaled = fits ? 0 : hash_of(frame);
    uint32_t *pixel = shown->pixels;
    for (uint32_t y = 0; y < shown->height; y++) {
        const stretch rows = stretch_under(y, shown->height, frame->height);
        for (uint32_t x = 0; x < shown->width; x++) {
            *pixel++ = fits ? colour_at(frame, x, y)
                            : average(frame, stretch_under(x, shown->width, frame->width), rows);
        }
    }
}
