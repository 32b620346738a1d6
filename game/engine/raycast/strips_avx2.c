/* The AVX2 twin of strips.c. A shuffle can stretch texels only along a vector, so the columns of a
 * band are stretched as rows, and then turned upright. */
#include "raycast/bands_avx2.h"

#ifdef HAS_AVX2

/* Rows are stretched and turned in blocks of LANES, of which each half is a square. */
enum { STRETCHED_PITCH = (SCREEN_HEIGHT / LANES + 3) * LANES };

/* A block that starts on a strip's last texel reads on past it. */
enum { MOST_STEP = 7 * UNIT };
_Static_assert(LANES *MOST_STEP / UNIT + WINDOW <= COLUMN_SLACK, "reads stay within the slack");

/* What a block costs, in pixels of the plain loop. */
enum { BLOCK_COST = 64 };

AVX2_INLINE void interleave(vector *restrict to, const vector *restrict from) {
#pragma GCC unroll 8
    for (size_t i = 0; i < BAND / 2; i++) {
        to[2 * i] = _mm256_unpacklo_epi8(from[i], from[i + BAND / 2]);
        to[2 * i + 1] = _mm256_unpackhi_epi8(from[i], from[i + BAND / 2]);
    }
}

/* Swaps rows for columns in the square of low halves, and in that of high halves. */
AVX2_INLINE void turn(vector *squares) {
    vector between[BAND];
    interleave(between, squares);
    interleave(squares, between);
    interleave(between, squares);
    interleave(squares, between);
}

/* Stretches `art` over `count` bytes, and leaves CLEAR after them. Each half of a vector starts
 * from a texel of its own, and finds the others within so many `windows` of that. */
AVX2_INLINE void stretch(uint8_t *to, int32_t count, const uint8_t *art, uint32_t v, uint32_t step,
                         int32_t windows) {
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

AVX2_INLINE void stretch_strip(uint8_t *to, const strip *column) {
    const int32_t count = column->end - column->first;
    const uint32_t reach = ((BAND - 1) * column->step + UNIT - 1) / UNIT;
    /* The usual cases are named outright, so that each gets a loop of its own. */
    if (reach < WINDOW) {
        stretch(to, count, column->texels, column->v, column->step, 1);
    } else if (reach < 2 * WINDOW) {
        stretch(to, count, column->texels, column->v, column->step, 2);
    } else if (column->step <= MOST_STEP) {
        stretch(to, count, column->texels, column->v, column->step, (int32_t)(reach / WINDOW + 1));
    } else {
        for (int32_t y = 0; y < count; y++) {
            to[y] = column->texels[(column->v + (uint32_t)y * column->step) / UNIT];
        }
    }
}

/* A run of strips, column by column. Each row of `stretched` is a column, from the screen's row
 * `top`. */
typedef struct panel {
    _Alignas(LANES) uint8_t stretched[BAND][STRETCHED_PITCH];
    uint16_t depths[BAND];
    uint8_t levels[2][BAND];
    int32_t top, count;
} panel;

AVX2_INLINE void make_panel(panel *made, const strip_run *posts) {
    const int32_t top = made->top = posts->first - posts->first % 2;
    made->count = posts->end - top;
    for (ptrdiff_t y = 0; y < posts->end - top; y += LANES) {
#pragma GCC unroll 16
        for (size_t i = 0; i < BAND; i++) {
            vector_put(&made->stretched[i][y], every_byte(CLEAR));
        }
    }
    vector_put(made->depths, _mm256_setzero_si256());
    vector_put(made->levels, _mm256_setzero_si256());
    const strip *end = posts->strips + posts->count;
    for (const strip *column = posts->strips; column < end; column++) {
        const uint32_t i = (uint32_t)column->x % BAND;
        made->depths[i] = (uint16_t)column->depth;
        made->levels[0][i] = column->levels[0];
        made->levels[1][i] = column->levels[1];
        stretch_strip(&made->stretched[i][column->first - top], column);
    }
}

/* Turns LANES rows upright, starting `y` into the panel. */
AVX2_INLINE void turn_upright(uint8_t (*rows)[BAND], const panel *from, ptrdiff_t y) {
    vector squares[BAND];
#pragma GCC unroll 16
    for (size_t i = 0; i < BAND; i++) {
        squares[i] = vector_at(&from->stretched[i][y]);
    }
    turn(squares);
#pragma GCC unroll 16
    for (size_t i = 0; i < BAND; i++) {
        halves_put(rows[i], rows[i + BAND], squares[i]);
    }
}

AVX2_CODE static void draw_panel(camera *lens, const strip_run *posts, const panel *shown) {
    const int32_t top = shown->top;
    const int32_t count = shown->count;
    _Alignas(LANES) uint8_t rows[STRETCHED_PITCH][BAND];
    for (ptrdiff_t y = 0; y < count; y += LANES) {
        turn_upright(&rows[y], shown, y);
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

AVX2_CODE bool strips_draw_avx2(camera *lens, const strip_run *posts) {
    /* CLEAR stands for the rows that a strip does not reach, so it cannot be black as well. */
    const bool paints_black = posts->kind == LAYER_ROOM && posts->holed;
    if (paints_black || posts->pixels < BLOCK_COST * ((posts->end - posts->first) / LANES + 1)) {
        return false;
    }
    panel shown;
    make_panel(&shown, posts);
    draw_panel(lens, posts, &shown);
    return true;
}

#endif
