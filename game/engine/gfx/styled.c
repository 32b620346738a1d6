/* Sprites that are stretched, mirrored, shaded or faded. A few rows at a time are made up on a
 * scratch pad, and then drawn as any sprite is. */
#include "gfx/brush.h"
#include "gfx/sprite.h"

#include <stdalign.h>

/* Small enough to stay in the nearest cache. */
enum { PAD_BYTES = 8192, DITHER_SIDE = 4 };

/* Lists the pixel of the art under the middle of each pixel on the screen, times `pitch`. */
static void list_samples(int32_t *samples, int32_t first, int32_t count, int32_t art_size,
                         int32_t size, int32_t pitch) {
    int32_t sample = (2 * first + 1) * art_size / (2 * size) * pitch;
    int32_t spare = (2 * first + 1) * art_size % (2 * size);
    const int32_t step = art_size / size * pitch;
    const int32_t spare_step = 2 * (art_size % size);
    for (int32_t i = 0; i < count; i++) {
        samples[i] = sample;
        spare += spare_step;
        const bool carries = spare >= 2 * size;
        spare -= carries ? 2 * size : 0;
        sample += step + (carries ? pitch : 0);
    }
}

/* Shares rising `columns` out among as few combs as can reach them, and says how many. A comb
 * hangs over the edge only of art that is narrower than itself. */
static int32_t list_combs(comb *combs, const int32_t *columns, int32_t count, int32_t art_width,
                          bool mirrored) {
    const int32_t reach = art_width < COMB_TEETH ? art_width : COMB_TEETH;
    int32_t made = 0;
    for (int32_t x = 0; x < count; made++) {
        const int32_t first = columns[x] < art_width - reach ? columns[x] : art_width - reach;
        comb *next = &combs[made];
        *next = (comb){(int16_t)x, (int16_t)(mirrored ? art_width - reach - first : first)};
        for (int32_t i = 0; i < COMB_TEETH && x < count && columns[x] < first + reach; i++, x++) {
            const int32_t pick = columns[x] - first;
            next->picks[i] = (uint8_t)(mirrored ? reach - 1 - pick : pick);
        }
    }
    return made;
}

/* Clears the pixels that have left the ordered dither. `pitch` is a multiple of COMB_TEETH. */
static void fade(uint8_t *pad, ptrdiff_t pitch, rect area, int32_t faded) {
    for (int32_t phase = 0; phase < DITHER_SIDE; phase++) {
        uint8_t kept[COMB_TEETH];
        for (int32_t x = 0; x < COMB_TEETH; x++) {
            kept[x] = dither_at(area.x + x, area.y + phase) >= faded ? UINT8_MAX : 0;
        }
        for (int32_t y = phase; y < area.height; y += DITHER_SIDE) {
            for (uint8_t *at = pad + y * pitch; at < pad + y * pitch + area.width;
                 at += sizeof kept) {
                for (int32_t x = 0; x < COMB_TEETH; x++) {
                    at[x] &= kept[x];
                }
            }
        }
    }
}

static void put(canvas *screen, rect area, source art, bool opaque, int32_t shade) {
    const brush *tool = brush_of(screen);
    if (shade != 0) {
        tool->tint(patch_of(screen, area), art, shade);
    } else {
        (opaque ? tool->copy : tool->overlay)(patch_of(screen, area), art);
    }
}

static void draw_by_pad(canvas *screen, const sprite *picture, rect place, rect shown,
                        sprite_style style) {
    int32_t columns[SCREEN_WIDTH];
    int32_t rows[SCREEN_HEIGHT];
    comb combs[SCREEN_WIDTH];
    list_samples(columns, shown.x - place.x, shown.width, picture->width, place.width, 1);
    list_samples(rows, shown.y - place.y, shown.height, picture->height, place.height,
                 picture->width);
    sampling art = {picture->pixels, picture->width, rows, combs,
                    list_combs(combs, columns, shown.width, picture->width, style.mirrored)};

    alignas(COMB_TEETH) uint8_t pad[PAD_BYTES];
    const int32_t pitch = (shown.width / COMB_TEETH + 2) * COMB_TEETH;
    const int32_t pad_rows = PAD_BYTES / pitch;
    for (int32_t done = 0; done < shown.height; done += pad_rows) {
        const rect area = rect_overlap(shown, (rect){0, shown.y + done, SCREEN_WIDTH, pad_rows});
        art.rows = &rows[done];
        brush_of(screen)->resample(pad, pitch, area.height, &art);
        if (style.faded > 0) {
            fade(pad, pitch, area, style.faded);
        }
        put(screen, area, (source){pad, pitch}, picture->opaque && style.faded <= 0, style.shade);
    }
}

void sprite_draw_styled(canvas *screen, const sprite *picture, int32_t x, int32_t y,
                        sprite_style style) {
    const int32_t width = style.width > 0 ? style.width : picture->width;
    const int32_t height = style.height > 0 ? style.height : picture->height;
    const int32_t left = picture->anchor.x * width / picture->width;
    const rect place = {x - (style.mirrored ? width - left : left),
                        y - picture->anchor.y * height / picture->height, width, height};
    const bool natural = width == picture->width && height == picture->height && !style.mirrored;
    const rect shown = rect_overlap(natural ? sprite_inked(picture, place) : place, screen->clip);
    if (shown.width == 0 || style.faded >= SHADES) {
        return;
    }
    if (natural && style.faded <= 0 && style.shade == 0) {
        sprite_draw(screen, picture, x, y);
    } else if (natural && style.faded <= 0) {
        put(screen, shown, source_of(picture->pixels, place, shown), picture->opaque, style.shade);
    } else {
        draw_by_pad(screen, picture, place, shown, style);
    }
}
