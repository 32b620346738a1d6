/* The coding of a page's pixels. The input is two strips' widths and bytes, which are read as if
 * they were that coding. They are also taken for pixels, which must come back as they were. */
#include "fuzz/harness.h"

#include "anm/squeeze.h"

enum { MOST_PIXELS = 4096, MOST_BYTES_A_PIXEL = 32 };

void add_seeds(void) {
    uint8_t pixels[MOST_PIXELS / 4];
    for (size_t at = 0; at < sizeof pixels; at++) {
        pixels[at] = (uint8_t)(at % 64 < 40 ? 0 : at % 5 + at / 300);
    }
    add_seed((uint8_t[]){31, 6}, 2, (rp_span){pixels, sizeof pixels});
    add_seed((uint8_t[]){0, 1}, 2, (rp_span){pixels + 30, 40});
}

/* Takes over the coder. As in a pack, the second strip may look back into the first. */
static size_t code(squeezer *coder, uint8_t *pixels, size_t count, const size_t *widths) {
    squeeze_rows(coder, pixels, 0, count / 2, widths[0]);
    squeeze_rows(coder, pixels, count / 2, count, widths[1]);
    return squeezer_finish(coder);
}

static void read_back(rp_span pixels, const size_t *widths) {
    const size_t room = (pixels.size + 1) * MOST_BYTES_A_PIXEL;
    uint8_t *squeezed = rp_allocate(room, 1);
    uint8_t *read = rp_allocate(pixels.size, 1);
    const size_t used = code(squeezer_to_write(squeezed, room),
                             memcpy(read, pixels.bytes, pixels.size), pixels.size, widths);
    memset(read, 0, pixels.size);
    require(used <= room &&
                code(squeezer_to_read(squeezed, used), read, pixels.size, widths) == used &&
                rp_span_equal(pixels, (rp_span){read, pixels.size}),
            "the pixels read back as others");
    free(read);
    free(squeezed);
}

void try_input(rp_span input) {
    size_t widths[2];
    widths[0] = 1 + rp_span_take_number(&input, 1);
    widths[1] = 1 + rp_span_take_number(&input, 1);
    if (input.size == 0 || input.size > MOST_PIXELS) {
        return;
    }
    uint8_t *pixels = rp_allocate(MOST_PIXELS, 1);
    code(squeezer_to_read(input.bytes, input.size), pixels, MOST_PIXELS, widths);
    free(pixels);
    read_back(input, widths);
}
