#include "packer/jobs.h"

#include "platform/platform.h"

#include <png.h>

static const uint8_t bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

/* Marks the entries of the ramps that were asked for, or all. The first is transparent. */
static bool choose_entries(const job *asked, bool chosen[PALETTE_SIZE], rp_error *error) {
    for (uint32_t entry = 0; entry < PALETTE_SIZE; entry++) {
        chosen[entry] = entry > 0 && asked->ramps == NULL;
    }
    for (const char *at = asked->ramps; at != NULL && *at != '\0'; at += *at == ',') {
        const rp_word ramp = rp_word_format("%.*s", (int)strcspn(at, ","), at);
        bool is_known = false;
        for (uint32_t entry = 1; entry < PALETTE_SIZE; entry++) {
            if (strcmp(asked->palette->ramps[entry].text, ramp.text) == 0) {
                is_known = chosen[entry] = true;
            }
        }
        if (!is_known) {
            return RP_FAIL(error, RP_USAGE, "the palette has no ramp '%s'", ramp.text);
        }
        at += strcspn(at, ",");
    }
    return true;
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

static void fit_pixels(const job *asked, const bool chosen[PALETTE_SIZE], rp_image *picture) {
    uint32_t *pixels = picture->pixels;
    for (size_t at = 0; at < (size_t)picture->width * picture->height; at++) {
        const int32_t threshold = bayer[at / picture->width % 4][at % picture->width % 4];
        const int32_t push = (2 * threshold - 15) * asked->dither / 30;
        uint8_t best = 0;
        int32_t least = INT32_MAX;
        for (uint32_t entry = 0; entry < PALETTE_SIZE; entry++) {
            const int32_t cost = chosen[entry]
                                     ? distance(asked->palette->colours[entry], pixels[at], push)
                                     : INT32_MAX;
            best = cost < least ? (uint8_t)entry : best;
            least = cost < least ? cost : least;
        }
        /* In place: an index is narrower than the pixel it comes from. */
        ((uint8_t *)pixels)[at] = is_transparent(pixels[at]) ? 0 : best;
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
    bool chosen[PALETTE_SIZE];
    rp_image picture;
    if (!choose_entries(asked, chosen, error) ||
        !rp_picture_load(asked->input, RP_LINKS_FOLLOWED, &picture, error)) {
        return false;
    }
    fit_pixels(asked, chosen, &picture);
    const bool encoded = encode(asked, &picture, out, error);
    rp_image_free(&picture);
    return encoded;
}
