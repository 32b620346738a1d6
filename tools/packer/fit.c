#include "packer/jobs.h"

#include "platform/platform.h"

#include <png.h>

static const uint8_t bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

static uint32_t list_candidates(const job *asked, uint8_t *candidates) {
    const rp_path wanted = rp_path_format(",%s,", asked->ramps != NULL ? asked->ramps : "");
    uint32_t count = 0;
    for (uint32_t entry = 1; entry < PALETTE_SIZE; entry++) {
        const rp_word ramp = rp_word_format(",%s,", asked->palette->ramps[entry].text);
        if (asked->ramps == NULL || strstr(wanted.text, ramp.text) != NULL) {
            candidates[count++] = (uint8_t)entry;
        }
    }
    return count;
}

/* A change of hue costs more than one of brightness, which keeps a gradient within its ramp. */
static int32_t distance(const uint8_t *colour, uint32_t pixel, int32_t push) {
    const int32_t red = (int32_t)(pixel >> 16 & 0xFF) - colour[0];
    const int32_t green = (int32_t)(pixel >> 8 & 0xFF) - colour[1];
    const int32_t blue = (int32_t)(pixel & 0xFF) - colour[2];
    const int32_t brightness = (3 * red + 6 * green + blue) / 10;
    const int32_t pushed = brightness + push;
    return 2 * pushed * pushed + (red - brightness) * (red - brightness) +
           (blue - brightness) * (blue - brightness);
}

static void fit_pixels(const job *asked, const uint8_t *candidates, uint32_t count,
                       rp_image *picture) {
    uint32_t *pixels = picture->pixels;
    for (size_t at = 0; at < (size_t)picture->width * picture->height; at++) {
        const int32_t threshold = bayer[at / picture->width % 4][at % picture->width % 4];
        const int32_t push = (2 * threshold - 15) * asked->dither / 30;
        const uint8_t *best = NULL;
        int32_t least = INT32_MAX;
        for (uint32_t i = 0; i < count; i++) {
            const uint8_t *colour = asked->palette->colours[candidates[i]];
            const int32_t cost = distance(colour, pixels[at], push);
            best = cost < least ? colour : best;
            least = cost < least ? cost : least;
        }
        /* In place: an index is narrower than the pixel it comes from. */
        const ptrdiff_t entry = (best - asked->palette->colours[0]) / 3;
        ((uint8_t *)pixels)[at] = is_transparent(pixels[at]) ? 0 : (uint8_t)entry;
    }
}

static bool encode(const job *asked, const rp_image *picture, rp_buffer *out, rp_error *error) {
    uint8_t colours[PALETTE_SIZE][4];
    for (uint32_t entry = 0; entry < PALETTE_SIZE; entry++) {
        memcpy(colours[entry], asked->palette->colours[entry], 3);
        colours[entry][3] = entry == 0 ? 0 : UINT8_MAX;
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = picture->width,
                     .height = picture->height,
                     .format = PNG_FORMAT_RGBA_COLORMAP,
                     .colormap_entries = PALETTE_SIZE};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    const bool written = png_image_write_to_memory(&png, rp_buffer_extend(out, size), &size, 0,
                                                   picture->pixels, 0, colours) != 0;
    out->size = size;
    if (!written) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: %s", asked->input, png.message);
    }
    return true;
}

bool job_fit(const job *asked, rp_buffer *out, rp_error *error) {
    uint8_t candidates[PALETTE_SIZE];
    const uint32_t count = list_candidates(asked, candidates);
    if (count == 0) {
        return RP_FAIL(error, RP_USAGE, "the palette has no ramp among '%s'", asked->ramps);
    }
    rp_image picture;
    if (!rp_picture_load(asked->input, RP_LINKS_FOLLOWED, &picture, error)) {
        return false;
    }
    fit_pixels(asked, candidates, count, &picture);
    const bool encoded = encode(asked, &picture, out, error);
    rp_image_free(&picture);
    return encoded;
}
