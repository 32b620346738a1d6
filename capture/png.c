#include "capture/png.h"

#include <png.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *allocate(size_t size) {
    void *memory = malloc(size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static uint8_t *rgb_bytes(const rp_image *image) {
    const size_t count = (size_t)image->width * image->height;
    uint8_t *rgb = allocate(count * 3);
    for (size_t at = 0; at < count; at++) {
        const uint32_t colour = rp_image_colour(image, at);
        rgb[at * 3] = (uint8_t)(colour >> 16);
        rgb[at * 3 + 1] = (uint8_t)(colour >> 8);
        rgb[at * 3 + 2] = (uint8_t)colour;
    }
    return rgb;
}

uint8_t *rp_png_encode(const rp_image *image, size_t *size) {
    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = image->width,
        .height = image->height,
        .format = image->indexed ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB,
        .colormap_entries = image->indexed ? 256 : 0,
    };
    uint8_t *rgb = image->indexed ? NULL : rgb_bytes(image);
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *file = allocate(room);
    if (!png_image_write_to_memory(&png, file, &room, 0, image->indexed ? image->pixels : rgb, 0,
                                   image->palette)) {
        abort(); /* with room for the worst case, only memory can fail */
    }
    free(rgb);
    *size = room;
    return file;
}

typedef struct source {
    const uint8_t *bytes;
    size_t left;
} source;

static void read_source(png_structp png, png_bytep into, size_t size) {
    source *from = png_get_io_ptr(png);
    if (size > from->left) {
        png_error(png, "the file is cut short");
    }
    memcpy(into, from->bytes, size);
    from->bytes += size;
    from->left -= size;
}

static void keep_error(png_structp png, png_const_charp cause) {
    rp_png_fault *fault = png_get_error_ptr(png);
    snprintf(fault->cause, sizeof fault->cause, "%s", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp cause) {
    (void)png;
    (void)cause;
}

static rp_image image_from_rows(png_structp png, png_infop info) {
    rp_image image =
        rp_image_new(png_get_image_width(png, info), png_get_image_height(png, info), false);
    const size_t channels = png_get_channels(png, info);
    png_bytepp rows = png_get_rows(png, info);
    uint32_t *pixel = image.pixels;
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            const uint8_t *sample = rows[y] + x * channels;
            const uint32_t alpha = channels == 4 ? sample[3] : 255;
            *pixel++ =
                alpha << 24 | (uint32_t)sample[0] << 16 | (uint32_t)sample[1] << 8 | sample[2];
        }
    }
    return image;
}

/* The simplified API would apply a gAMA chunk, so reading goes through the full one. */
static bool read_png(png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_user_limits(png, RP_IMAGE_MAX_SIDE, RP_IMAGE_MAX_SIDE);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_read_png(png, info,
                 PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_SCALE_16 | PNG_TRANSFORM_GRAY_TO_RGB, NULL);
    return true;
}

bool rp_png_decode(const uint8_t *bytes, size_t size, rp_image *image, rp_png_fault *fault) {
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, fault, keep_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (info == NULL) {
        abort();
    }
    source from = {bytes, size};
    png_set_read_fn(png, &from, read_source);
    const bool read = read_png(png, info);
    if (read) {
        *image = image_from_rows(png, info);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return read;
}
