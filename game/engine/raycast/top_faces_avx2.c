/* The AVX2 twin of top faces.c. Vectors find the texels of a row, and single loads fetch them. */
#include "raycast/bands_avx2.h"
#include "raycast/faces.h"

#ifdef HAS_AVX2

/* Two vectors of 32-bit numbers as one of 16-bit numbers, held between 0 and UINT16_MAX. */
AVX2_INLINE vector narrowed(vector left, vector right) {
    return _mm256_permute4x64_epi64(_mm256_packus_epi32(left, right), MIDDLE_SWAPPED);
}

/* `gauge_row` for eight columns, but not kept to the screen. */
AVX2_INLINE vector gauge_rows(gauge height, const int32_t *scales) {
    const vector limited = _mm256_min_epi32(vector_at(scales), _mm256_set1_epi32(height.limit));
    const vector above = _mm256_mullo_epi32(limited, _mm256_set1_epi32(height.rise));
    return _mm256_srai_epi32(_mm256_sub_epi32(_mm256_set1_epi32(height.horizon), above), 16);
}

/* The rows that a top face covers in each column of a band. */
typedef struct spans {
    vector first, end;
    int32_t top, bottom; /* of them all */
} spans;

AVX2_INLINE spans spans_of(const top_face *top, int32_t x) {
    const vector near = narrowed(gauge_rows(top->height, &top->near[x]),
                                 gauge_rows(top->height, &top->near[x + WORD_LANES]));
    const vector far = narrowed(gauge_rows(top->height, &top->far[x]),
                                gauge_rows(top->height, &top->far[x + WORD_LANES]));
    const vector unreached =
        _mm256_cmpeq_epi16(narrowed(vector_at(&top->far[x]), vector_at(&top->far[x + WORD_LANES])),
                           _mm256_setzero_si256());
    const vector first = _mm256_min_epu16(near, far);
    const vector end = _mm256_andnot_si256(
        unreached, _mm256_min_epu16(_mm256_max_epu16(near, far), every_short(SCREEN_HEIGHT)));
    const vector empty = _mm256_cmpeq_epi16(_mm256_max_epu16(first, end), first);
    const vector below = _mm256_sub_epi16(every_short(SCREEN_HEIGHT), end);
    return (spans){first, end, least_among(_mm256_or_si256(first, empty)),
                   SCREEN_HEIGHT - least_among(_mm256_or_si256(below, empty))};
}

/* `scaled`, for eight rays. */
AVX2_INLINE vector scaled_rays(int32_t density, const int32_t *rays) {
    const vector signed_rays = _mm256_sign_epi32(vector_at(rays), _mm256_set1_epi32(density));
    const vector sizes = _mm256_abs_epi32(signed_rays);
    const vector factor = _mm256_set1_epi32(magnitude(density));
    const vector even = _mm256_srli_epi64(_mm256_mul_epu32(sizes, factor), 16);
    const vector odd =
        _mm256_slli_epi64(_mm256_mul_epu32(_mm256_srli_epi64(sizes, 32), factor), 16);
    return _mm256_sign_epi32(_mm256_blend_epi32(even, odd, 0xAA), signed_rays);
}

/* A top_face_axis for the columns of a band, with each number split in 16-bit halves. */
typedef struct ruler {
    vector eye_whole, step_whole, step_part;
    vector room; /* a part above this carries when the eye's is added */
    vector last; /* texel */
} ruler;

AVX2_INLINE ruler ruler_of(const top_face_axis *way, int32_t x, int32_t size) {
    const vector left = scaled_rays(way->density, &way->rays[x]);
    const vector right = scaled_rays(way->density, &way->rays[x + WORD_LANES]);
    const vector parts = _mm256_set1_epi32(UNIT - 1);
    return (ruler){every_short((int32_t)(way->eye / UNIT + 1)),
                   narrowed(_mm256_srli_epi32(left, 16), _mm256_srli_epi32(right, 16)),
                   narrowed(_mm256_and_si256(left, parts), _mm256_and_si256(right, parts)),
                   every_short((int32_t)(~way->eye % UNIT)), every_short(size - 1)};
}

/* `eye_whole` counts a carry, which is taken back where there is none. */
AVX2_INLINE vector texels_along(const ruler *way, vector depth) {
    const vector fraction = _mm256_mullo_epi16(depth, way->step_part);
    const vector no_carry = _mm256_cmpeq_epi16(_mm256_min_epu16(fraction, way->room), fraction);
    const vector whole = _mm256_add_epi16(_mm256_mullo_epi16(depth, way->step_whole),
                                          _mm256_mulhi_epu16(depth, way->step_part));
    return _mm256_min_epu16(_mm256_add_epi16(whole, _mm256_add_epi16(way->eye_whole, no_carry)),
                            way->last);
}

AVX2_CODE bool top_face_draw_avx2(camera *lens, const top_face *top, int32_t band) {
    const sprite picture = *top->picture;
    if (picture.width * picture.height > UINT16_MAX + 1) {
        return false;
    }
    const int32_t x = band * BAND;
    const spans covered = spans_of(top, x);
    if (covered.top >= covered.bottom) {
        return true;
    }
    depths_open(&lens->depths[band], covered.top, covered.bottom);
    uint16_t(*nearest)[BAND] = lens->depths[band].rows;
    const ruler across = ruler_of(&top->u, x, picture.width);
    const ruler down = ruler_of(&top->v, x, picture.height);
    const vector walls = _mm256_min_epu16(vector_at(&lens->wall_depth[x]), every_short(INT16_MAX));
    const int32_t drop = magnitude(top->height.rise);
    const int32_t first = covered.top - covered.top % 2;
    const int32_t end = covered.bottom + covered.bottom % 2;

    _Alignas(LANES) uint16_t depths[SCREEN_HEIGHT][BAND];
    _Alignas(LANES) uint16_t offsets[SCREEN_HEIGHT][BAND];
    _Alignas(LANES) uint8_t texels[SCREEN_HEIGHT][BAND];
    int32_t listed[SCREEN_HEIGHT];
    int32_t count = 0;
    for (int32_t y = first; y < end; y++) {
        const vector row = every_short(y);
        const vector depth = every_short(least(plane_depth(lens, drop, y), INT16_MAX));
        const vector spanned = _mm256_andnot_si256(_mm256_cmpgt_epi16(covered.first, row),
                                                   _mm256_cmpgt_epi16(covered.end, row));
        const vector shown = _mm256_and_si256(
            spanned, _mm256_cmpgt_epi16(_mm256_min_epu16(walls, vector_at(nearest[y])), depth));
        const vector rows =
            _mm256_mullo_epi16(texels_along(&down, depth), every_short(picture.width));
        vector_put(depths[y], _mm256_blendv_epi8(every_short(UINT16_MAX), depth, shown));
        vector_put(offsets[y], _mm256_add_epi16(rows, texels_along(&across, depth)));
        _mm_storeu_si128((void *)texels[y], _mm_setzero_si128());
        listed[count] = y;
        count += !all_zero(shown);
    }
    for (int32_t i = 0; i < count; i++) {
        _mm_storeu_si128((void *)texels[listed[i]], fetched(picture.pixels, offsets[listed[i]]));
    }
    const vector steps = steps_of(every_byte((uint8_t)top->level));
    uint8_t *to = canvas_at(lens->screen, x, 0);
    for (ptrdiff_t y = first; y < end && count > 0; y += 2) {
        put_pair_in_depth(&to[y * SCREEN_WIDTH], &nearest[y], vector_at(&texels[y]), steps,
                          vector_at(depths[y]), vector_at(depths[y + 1]));
    }
    return true;
}

#endif
