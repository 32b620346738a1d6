#include "gfx/sprite.h"

#include "gfx/brush.h"

static inline rect place_of(const sprite *picture, int32_t x, int32_t y) {
    return (rect){x - picture->anchor.x, y - picture->anchor.y, picture->width, picture->height};
}

static inline source art_under(const sprite *picture, rect place, rect shown) {
    return (source){&picture->pixels[(shown.y - place.y) * place.width + shown.x - place.x],
                    place.width};
}

void sprite_draw(canvas *screen, const sprite *picture, int32_t x, int32_t y) {
    const rect place = place_of(picture, x, y);
    const rect shown = rect_overlap(place, screen->clip);
    const brush *tool = brush_of(screen);
    if (shown.width > 0) {
        (picture->opaque ? tool->copy : tool->overlay)(patch_of(screen, shown),
                                                       art_under(picture, place, shown));
    }
}

void sprite_light(canvas *screen, const sprite *shape, point at, int32_t dimmed, bool warm) {
    const rect place = place_of(shape, at.x, at.y);
    const rect shown = rect_overlap(place, screen->clip);
    if (shown.width > 0) {
        brush_of(screen)->light(patch_of(screen, shown), art_under(shape, place, shown),
                                (uint8_t)dimmed, warm);
    }
}

void sprite_trace(canvas *screen, rect row, const sprite *picture, point from, point step) {
    const rect shown = rect_overlap(row, screen->clip);
    const int32_t hidden = shown.x - row.x;
    if (shown.width > 0) {
        const point start = {from.x + hidden * step.x, from.y + hidden * step.y};
        brush_of(screen)->trace(canvas_at(screen, shown.x, shown.y), shown.width,
                                &(slant){picture->pixels, picture->width, start, step});
    }
}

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

/* Takes as many of the columns as one band can hold, and says how many. */
static int32_t take_band(band *art, const sprite *picture, const int32_t *columns, int32_t count,
                         bool mirrored) {
    count = count < BAND_WIDTH ? count : BAND_WIDTH;
    while (columns[count - 1] - columns[0] >= BAND_WIDTH) {
        count--;
    }
    const int32_t first = columns[0];
    const int32_t last = columns[count - 1];
    for (int32_t i = 0; i < count; i++) {
        art->columns[i] = (uint8_t)(mirrored ? last - columns[i] : columns[i] - first);
    }
    art->pixels = picture->pixels + (mirrored ? picture->width - 1 - last : first);
    art->reach = last - first + 1;
    return count;
}

static void fade_band(band *art, rect area, int32_t faded) {
    for (int32_t y = 0; y < DITHER_SIDE; y++) {
        for (int32_t x = 0; x < DITHER_SIDE; x++) {
            art->shown[y][x] = dither_at(area.x + x, area.y + y) >= faded ? UINT8_MAX : 0;
        }
    }
}

void sprite_draw_styled(canvas *screen, const sprite *picture, int32_t x, int32_t y,
                        sprite_style style) {
    const int32_t width = style.width > 0 ? style.width : picture->width;
    const int32_t height = style.height > 0 ? style.height : picture->height;
    if (width == picture->width && height == picture->height && !style.mirrored &&
        style.shade == 0 && style.faded <= 0) {
        sprite_draw(screen, picture, x, y);
        return;
    }
    const int32_t left = picture->anchor.x * width / picture->width;
    const rect place = {x - (style.mirrored ? width - left : left),
                        y - picture->anchor.y * height / picture->height, width, height};
    const rect shown = rect_overlap(place, screen->clip);
    if (shown.width == 0) {
        return;
    }
    int32_t columns[SCREEN_WIDTH];
    int32_t rows[SCREEN_HEIGHT];
    list_samples(columns, shown.x - place.x, shown.width, picture->width, width, 1);
    list_samples(rows, shown.y - place.y, shown.height, picture->height, height, picture->width);
    band art = {.rows = rows, .shade = style.shade};
    for (int32_t done = 0; done < shown.width;) {
        const int32_t count =
            take_band(&art, picture, &columns[done], shown.width - done, style.mirrored);
        const rect area = {shown.x + done, shown.y, count, shown.height};
        fade_band(&art, area, style.faded);
        brush_of(screen)->stretch(patch_of(screen, area), &art);
        done += count;
    }
}
