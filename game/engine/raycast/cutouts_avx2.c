/* The AVX2 twin of cutouts.c. */
#include "raycast/bands_avx2.h"

#ifdef HAS_AVX2

AVX2_CODE bool cutout_draw_avx2(camera *lens, const cutout *flat) {
    const strip down = flat->down;
    const uint32_t pitch = (uint32_t)flat->picture->width;
    if (pitch < WINDOW) {
        return false;
    }
    picker how;
    picker_make(&how, vector_at(flat->u), flat->picture->width);
    const uint8_t *art = flat->picture->pixels;
    const vector steps = steps_of(every_byte(down.levels[0]));
    const vector depths = every_short(down.depth);
    const vector nowhere = every_short(UINT16_MAX);
    uint8_t *to = canvas_at(lens->screen, flat->band * BAND, 0);
    uint16_t(*rows)[BAND] = lens->depths[flat->band].rows;
    ptrdiff_t y = down.first;
    uint32_t v = down.v;
    /* A first or last row may be only half of a pair. */
    if (y % 2 != 0) {
        const uint8_t *row = &art[v / UNIT * pitch];
        put_pair_in_depth(&to[(y - 1) * SCREEN_WIDTH], &rows[y - 1], picked(&how, row, row), steps,
                          nowhere, depths);
        y++;
        v += down.step;
    }
    for (; y + 1 < down.end; y += 2, v += 2 * down.step) {
        const vector texels =
            picked(&how, &art[v / UNIT * pitch], &art[(v + down.step) / UNIT * pitch]);
        if (!all_zero(texels)) {
            put_pair_in_depth(&to[y * SCREEN_WIDTH], &rows[y], texels, steps, depths, depths);
        }
    }
    if (y < down.end) {
        const uint8_t *row = &art[v / UNIT * pitch];
        put_pair_in_depth(&to[y * SCREEN_WIDTH], &rows[y], picked(&how, row, row), steps, depths,
                          nowhere);
    }
    return true;
}

#endif
