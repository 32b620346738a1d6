#include "capture/fit.h"

#include <string.h>

static int32_t at_least_one(int64_t number) {
    return number > 1 ? (int32_t)number : 1;
}

rp_placement rp_fit(int32_t width, int32_t height, int32_t room_width, int32_t room_height) {
    const bool is_wider = (int64_t)width * room_height >= (int64_t)height * room_width;
    const int32_t scale = is_wider ? room_width / width : room_height / height;
    rp_placement place = {.width = width * scale, .height = height * scale};
    if (scale == 0) {
        place.width = at_least_one(is_wider ? room_width : (int64_t)width * room_height / height);
        place.height = at_least_one(is_wider ? (int64_t)height * room_width / width : room_height);
    }
    place.x = (room_width - place.width) / 2;
    place.y = (room_height - place.height) / 2;
    return place;
}

typedef struct range {
    size_t first, end;
} range;

/* Of `size` pixels that are shown as `shown`, those that the one at `at` stands for. */
static range source_of(int32_t at, int32_t shown, uint32_t size) {
    const size_t first = (size_t)at * size / (size_t)shown;
    const size_t end = ((size_t)at + 1) * size / (size_t)shown;
    return (range){first, end > first ? end : first + 1};
}

static uint32_t mean_colour(const rp_image *image, range columns, range rows) {
    uint64_t sums[3] = {0};
    for (size_t y = rows.first; y < rows.end; y++) {
        for (size_t x = columns.first; x < columns.end; x++) {
            const uint32_t colour = rp_image_colour(image, y * image->width + x);
            for (uint32_t i = 0; i < 3; i++) {
                sums[i] += colour >> (8 * i) & 0xFF;
            }
        }
    }
    const uint64_t count = (columns.end - columns.first) * (rows.end - rows.first);
    return (uint32_t)(sums[2] / count << 16 | sums[1] / count << 8 | sums[0] / count);
}

void rp_image_fit(rp_image *to, const rp_image *from) {
    const rp_placement place = rp_fit((int32_t)from->width, (int32_t)from->height,
                                      (int32_t)to->width, (int32_t)to->height);
    memset(to->pixels, 0, rp_image_bytes(to));
    for (int32_t y = 0; y < place.height; y++) {
        const range rows = source_of(y, place.height, from->height);
        uint32_t *row = (uint32_t *)to->pixels + (size_t)(place.y + y) * to->width + place.x;
        for (int32_t x = 0; x < place.width; x++) {
            row[x] = mean_colour(from, source_of(x, place.width, from->width), rows);
        }
    }
}
