/* The AVX2 twins of the loops in planes.c. A run is one vector of pixels. */
#include "raycast/bands_avx2.h"
#include "raycast/planes.h"

#include <string.h>

#ifdef HAS_AVX2

_Static_assert(+RUN == LANES && TEXEL == 1 << 9 && TILE_SIDE == 1 << 7, "the shifts suit these");
_Static_assert(FINE == 1 << 5 && LIGHT_PITCH == 1 << 9 && LIGHT_STEP == 1 << 4, "and these");

/* The ends of a row's runs, padded to whole vectors. */
enum { ENDS = (RUNS / WORD_LANES + 1) * WORD_LANES };

AVX2_INLINE vector tile_offsets(vector u, vector v) {
    return _mm256_or_si256(_mm256_slli_epi16(_mm256_srli_epi16(v, 9), 7), _mm256_srli_epi16(u, 9));
}

AVX2_CODE void list_texels_avx2(uint16_t *texels, const plane_row *line) {
    const vector count = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const vector u_stride = every_short(line->stride.x);
    const vector v_stride = every_short(line->stride.y);
    const vector u_half = every_short(line->step.x * (RUN / 2));
    const vector v_half = every_short(line->step.y * (RUN / 2));
    vector u = _mm256_add_epi16(every_short(line->at.x),
                                _mm256_mullo_epi16(count, every_short(line->step.x)));
    vector v = _mm256_add_epi16(every_short(line->at.y),
                                _mm256_mullo_epi16(count, every_short(line->step.y)));
    for (const uint16_t *end = &texels[line->runs * RUN]; texels < end; texels += RUN) {
        vector_put(texels, tile_offsets(u, v));
        vector_put(texels + RUN / 2,
                   tile_offsets(_mm256_add_epi16(u, u_half), _mm256_add_epi16(v, v_half)));
        u = _mm256_add_epi16(u, u_stride);
        v = _mm256_add_epi16(v, v_stride);
    }
    vector_put(texels, _mm256_setzero_si256());
}

AVX2_CODE void fetch_texels_avx2(uint8_t *to, const uint8_t *tile, const uint16_t *offsets,
                                 int32_t count) {
    for (const uint8_t *end = to + count; to < end; to += BAND, offsets += BAND) {
        _mm_storeu_si128((void *)to, fetched(tile, offsets));
    }
}

/* Eight places along one axis of the plan, from the start of run `first`. */
AVX2_INLINE vector plan_places(int32_t at, int32_t stride, int32_t first) {
    return _mm256_and_si256(_mm256_srli_epi32(stepping(at + first * stride, stride), 5),
                            _mm256_set1_epi32(PLAN_REACH - 1));
}

AVX2_INLINE vector past_sample(vector places) {
    return _mm256_and_si256(places, _mm256_set1_epi32(LIGHT_PITCH - 1));
}

/* Eight pairs of bytes, each weighed by a pair of 16-bit numbers. */
AVX2_INLINE vector weighed(const uint16_t *pairs, vector weights) {
    return _mm256_madd_epi16(_mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)pairs)), weights);
}

/* `light_at` the ends of the runs, less the haze. */
AVX2_INLINE void list_lights(uint8_t *lights, const plane_row *line, const lightmap *light) {
    vector x[ENDS / WORD_LANES];
    vector y[ENDS / WORD_LANES];
    uint32_t samples[ENDS];
    for (int32_t i = 0; i < ENDS / WORD_LANES; i++) {
        x[i] = plan_places(line->at.x, line->stride.x, i * WORD_LANES);
        y[i] = plan_places(line->at.y, line->stride.y, i * WORD_LANES);
        const vector rows =
            _mm256_madd_epi16(_mm256_srli_epi32(y[i], 9), _mm256_set1_epi32(LIGHT_SIDE));
        vector_put(&samples[i * WORD_LANES], _mm256_add_epi32(rows, _mm256_srli_epi32(x[i], 9)));
    }
    uint16_t north[ENDS] = {0};
    uint16_t south[ENDS] = {0};
#pragma GCC unroll 32
    for (size_t i = 0; i <= RUNS; i++) {
        const uint8_t *near = &light->levels[samples[i]];
        memcpy(&north[i], near, sizeof *north);
        memcpy(&south[i], near + LIGHT_SIDE, sizeof *south);
    }
    for (size_t i = 0; i < ENDS / WORD_LANES; i++) {
        const vector east = past_sample(x[i]);
        const vector weights = _mm256_or_si256(
            _mm256_slli_epi32(east, 16), _mm256_sub_epi32(_mm256_set1_epi32(LIGHT_PITCH), east));
        const vector upper = weighed(&north[i * WORD_LANES], weights);
        const vector rise = _mm256_sub_epi32(weighed(&south[i * WORD_LANES], weights), upper);
        const vector sum = _mm256_add_epi32(_mm256_slli_epi32(upper, 9),
                                            _mm256_mullo_epi32(rise, past_sample(y[i])));
        const vector left = _mm256_min_epi32(
            _mm256_sub_epi32(_mm256_srli_epi32(sum, 18), _mm256_set1_epi32(line->haze)),
            _mm256_set1_epi32(MOST_LIGHT));
        const __m128i shorts =
            _mm_packs_epi32(_mm256_castsi256_si128(left), _mm256_extracti128_si256(left, 1));
        _mm_storel_epi64((void *)&lights[i * WORD_LANES], _mm_packus_epi16(shorts, shorts));
    }
}

/* Steps of shade for half of a run's pixels. `ends` is the light at both its ends, byte by byte. */
AVX2_INLINE vector steps_between(vector ends, vector pixels, vector dither) {
    const vector weights =
        _mm256_or_si256(_mm256_slli_epi16(pixels, 8), _mm256_sub_epi16(every_short(RUN), pixels));
    return _mm256_srai_epi16(_mm256_add_epi16(_mm256_maddubs_epi16(ends, weights), dither), 9);
}

AVX2_CODE void light_row_avx2(const plane_row *line, const uint8_t *colours,
                              const lightmap *light) {
    uint8_t lights[ENDS];
    list_lights(lights, line, light);
    int16_t pattern[4];
    for (int32_t x = 0; x < 4; x++) {
        pattern[x] = (int16_t)((dither_at(x, line->y) - FULL_LIGHT) * RUN);
    }
    const vector dither = _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)pattern));
    /* In the order that a pack puts right. */
    const vector early = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    const vector late = _mm256_add_epi16(early, every_short(RUN / 4));
    uint8_t *pixels = line->pixels;
    for (int32_t run = 0, runs = line->runs; run < runs; run++, pixels += RUN) {
        uint16_t both;
        memcpy(&both, &lights[run], sizeof both);
        const vector steps = _mm256_packs_epi16(steps_between(every_short(both), early, dither),
                                                steps_between(every_short(both), late, dither));
        const vector texels = vector_at(&colours[run * RUN]);
        vector_put(pixels, _mm256_andnot_si256(clear_among(texels), lit(texels, steps)));
    }
}

AVX2_CODE void list_clear_avx2(uint32_t *bits, const uint8_t *pixels) {
    for (size_t run = 0; run < RUNS; run++) {
        bits[run] = (uint32_t)_mm256_movemask_epi8(clear_among(vector_at(&pixels[run * RUN])));
    }
}

#endif
