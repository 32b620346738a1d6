/* The AVX2 twin of strips.c. A shuffle can stretch a run of texels only if they lie side by side.
 * So the columns of art that a fence shows are turned into rows, stretched, and turned back. */
#include "town/bands_wide.h"

#include <string.h>

#ifdef HAS_WIDE_CODE

/* Rows are turned and stretched in blocks of LANES, of which each half is a square. */
enum { MOST_ART_ROWS = 512, MOST_STEP = 8 * UNIT };

/* A block that starts in a strip's last row reaches this far past it. */
enum { ART_PITCH = MOST_ART_ROWS + LANES * MOST_STEP / UNIT + LANES };
enum { STRETCHED_PITCH = (SCREEN_HEIGHT / LANES + 3) * LANES };

/* What a fence costs before its first pixel, in pixels of the plain loop. */
enum { FEWEST_PIXELS = 48 };

/* A fence, column by column, and the rows of art that it shows. */
typedef struct panel {
    uint16_t u[BAND], depths[BAND];
    uint8_t levels[2][BAND];
    int32_t first_row, rows;
    uint32_t most_step;
} panel;

static inline void survey(panel *found, const fence *posts) {
    memset(found, NO_COLUMN % 0x100, sizeof *found);
    uint32_t first = UINT32_MAX;
    uint32_t last = 0;
    uint32_t most_step = 0;
    for (const strip *column = posts->strips; column < posts->strips + posts->count; column++) {
        const uint32_t i = (uint32_t)column->x % BAND;
        const uint32_t foot =
            column->v + (uint32_t)most(column->end - column->first - 1, 0) * column->step;
        found->u[i] = (uint16_t)column->u;
        found->depths[i] = (uint16_t)column->depth;
        found->levels[0][i] = column->levels[0];
        found->levels[1][i] = column->levels[1];
        first = column->v < first ? column->v : first;
        last = foot > last ? foot : last;
        most_step = column->step > most_step ? column->step : most_step;
    }
    found->first_row = (int32_t)(first / UNIT);
    found->rows = (int32_t)(last / UNIT - first / UNIT + 1);
    found->most_step = most_step;
}

WIDE_CODE static inline void interleave(vector *restrict to, const vector *restrict from) {
#pragma GCC unroll 8
    for (size_t i = 0; i < BAND / 2; i++) {
        to[2 * i] = _mm256_unpacklo_epi8(from[i], from[i + BAND / 2]);
        to[2 * i + 1] = _mm256_unpackhi_epi8(from[i], from[i + BAND / 2]);
    }
}

/* Swaps rows for columns in the square of low halves, and in that of high halves. */
WIDE_CODE static inline void turn(vector *squares) {
    vector between[BAND];
    interleave(between, squares);
    interleave(squares, between);
    interleave(between, squares);
    interleave(squares, between);
}

/* Copies the column of art that each column of the band shows into a row of `turned`. */
WIDE_CODE static inline void turn_art(uint8_t (*turned)[ART_PITCH], const sprite *picture,
                                      const panel *shown) {
    const ptrdiff_t pitch = picture->width;
    const uint8_t *art = &picture->pixels[shown->first_row * pitch];
    uint8_t padded[(MOST_ART_ROWS + 1) * WINDOW];
    if (pitch < WINDOW) {
        art = memcpy(padded, art, (size_t)(shown->rows * pitch));
    }
    picker how;
    picker_make(&how, vector_at(shown->u), picture->width);
    const ptrdiff_t last = (shown->rows - 1) * pitch;
    for (ptrdiff_t row = 0; row < shown->rows; row += LANES) {
        vector squares[BAND];
        for (ptrdiff_t i = 0; i < BAND; i++) {
            const ptrdiff_t low = (row + i) * pitch;
            const ptrdiff_t high = low + BAND * pitch;
            squares[i] =
                picked(&how, &art[low < last ? low : last], &art[high < last ? high : last]);
        }
        turn(squares);
#pragma GCC unroll 16
        for (size_t i = 0; i < BAND; i++) {
            vector_put(&turned[i][row], squares[i]);
        }
    }
}

/* Stretches `art` over `count` bytes, and leaves CLEAR after them. Each half of a vector starts
 * from a texel of its own, and finds the others within so many `windows` of that. */
WIDE_CODE static inline void stretch(uint8_t *to, int32_t count, const uint8_t *art, uint32_t v,
                                     uint32_t step, int32_t windows) {
    const vector left = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7);
    const vector right = _mm256_add_epi16(left, every_short(BAND / 2));
    const vector whole = every_short((int32_t)(step / UNIT));
    const vector fraction = every_short((int32_t)(step % UNIT));
    const vector wholes = _mm256_packus_epi16(
        _mm256_add_epi16(_mm256_mullo_epi16(left, whole), _mm256_mulhi_epu16(left, fraction)),
        _mm256_add_epi16(_mm256_mullo_epi16(right, whole), _mm256_mulhi_epu16(right, fraction)));
    /* A fraction above its `room` carries. Both are offset by half, as the comparison is signed. */
    const vector left_room =
        _mm256_sub_epi16(every_short(INT16_MAX), _mm256_mullo_epi16(left, fraction));
    const vector right_room =
        _mm256_sub_epi16(every_short(INT16_MAX), _mm256_mullo_epi16(right, fraction));
    vector fractions = _mm256_set_m128i(_mm_set1_epi16((int16_t)(v + BAND * step + UNIT / 2)),
                                        _mm_set1_epi16((int16_t)(v + UNIT / 2)));
    const vector onward = _mm256_mullo_epi16(fraction, every_short(LANES));
    for (ptrdiff_t y = 0; y < count; y += LANES, v += LANES * step) {
        const uint8_t *low = &art[v / UNIT];
        const uint8_t *high = &art[(v + BAND * step) / UNIT];
        vector indices =
            _mm256_sub_epi8(wholes, _mm256_packs_epi16(_mm256_cmpgt_epi16(fractions, left_room),
                                                       _mm256_cmpgt_epi16(fractions, right_room)));
        vector texels = _mm256_shuffle_epi8(halves_at(low, high), within_window(indices));
        for (ptrdiff_t next = WINDOW; next < (ptrdiff_t)windows * WINDOW; next += WINDOW) {
            indices = _mm256_sub_epi8(indices, every_byte(WINDOW));
            texels = _mm256_or_si256(texels, _mm256_shuffle_epi8(halves_at(low + next, high + next),
                                                                 within_window(indices)));
        }
        vector_put(&to[y], texels);
        fractions = _mm256_add_epi16(fractions, onward);
    }
    vector_put(&to[count], every_byte(CLEAR));
}

/* Each row of `stretched` becomes a column of the band, from the screen's row `top` down. */
WIDE_CODE static inline void stretch_strips(uint8_t (*stretched)[STRETCHED_PITCH],
                                            const fence *posts, int32_t top, const panel *shown) {
    _Alignas(LANES) uint8_t turned[BAND][ART_PITCH];
    turn_art(turned, posts->strips->picture, shown);
    for (ptrdiff_t y = 0; y < posts->end - top; y += LANES) {
#pragma GCC unroll 16
        for (size_t i = 0; i < BAND; i++) {
            vector_put(&stretched[i][y], every_byte(CLEAR));
        }
    }
    const int32_t windows =
        (int32_t)(((BAND - 1) * shown->most_step + UNIT - 1) / UNIT / WINDOW + 1);
    for (const strip *column = posts->strips; column < posts->strips + posts->count; column++) {
        const uint32_t i = (uint32_t)column->x % BAND;
        uint8_t *to = &stretched[i][column->first - top];
        const int32_t count = column->end - column->first;
        const uint32_t v = column->v - (uint32_t)shown->first_row * UNIT;
        /* The usual cases are named outright, so that each gets a loop of its own. */
        if (windows == 1) {
            stretch(to, count, turned[i], v, column->step, 1);
        } else if (windows == 2) {
            stretch(to, count, turned[i], v, column->step, 2);
        } else {
            stretch(to, count, turned[i], v, column->step, windows);
        }
    }
}

/* Turns LANES rows back from `stretched`, starting `y` into it. */
WIDE_CODE static inline void turn_back(uint8_t (*rows)[BAND], uint8_t (*stretched)[STRETCHED_PITCH],
                                       ptrdiff_t y) {
    vector squares[BAND];
#pragma GCC unroll 16
    for (size_t i = 0; i < BAND; i++) {
        squares[i] = vector_at(&stretched[i][y]);
    }
    turn(squares);
#pragma GCC unroll 16
    for (size_t i = 0; i < BAND; i++) {
        halves_put(rows[i], rows[i + BAND], squares[i]);
    }
}

WIDE_CODE static void draw_panel(camera *lens, const fence *posts, const panel *shown) {
    const int32_t top = posts->first - posts->first % 2;
    const int32_t count = posts->end - top;
    _Alignas(LANES) uint8_t stretched[BAND][STRETCHED_PITCH];
    _Alignas(LANES) uint8_t rows[STRETCHED_PITCH][BAND];
    stretch_strips(stretched, posts, top, shown);
    for (ptrdiff_t y = 0; y < count; y += LANES) {
        turn_back(&rows[y], stretched, y);
    }
    const vector steps = steps_of(vector_at(shown->levels));
    uint8_t *to = canvas_at(lens->screen, posts->band * BAND, top);
    if (posts->kind == LAYER_FURNITURE) {
        const vector depths = vector_at(shown->depths);
        uint16_t(*nearest)[BAND] = &lens->depths[posts->band].rows[top];
        for (ptrdiff_t y = 0; y < count; y += 2) {
            put_pair_in_depth(&to[y * SCREEN_WIDTH], &nearest[y], vector_at(&rows[y]), steps,
                              depths, depths);
        }
    } else {
        for (ptrdiff_t y = 0; y < count; y += 2) {
            const vector texels = vector_at(&rows[y]);
            put_pair(&to[y * SCREEN_WIDTH], texels, steps, clear_among(texels));
        }
    }
}

WIDE_CODE bool fence_draw_wide(camera *lens, const fence *posts) {
    /* CLEAR stands for the rows that a strip does not reach, so it cannot be black as well. */
    const bool paints_black = posts->kind == LAYER_ROOM && !posts->strips->picture->opaque;
    if (paints_black || posts->pixels < FEWEST_PIXELS + 2 * (posts->end - posts->first)) {
        return false;
    }
    panel shown;
    survey(&shown, posts);
    if (shown.rows > MOST_ART_ROWS || shown.most_step > MOST_STEP) {
        return false;
    }
    draw_panel(lens, posts, &shown);
    return true;
}

#endif
