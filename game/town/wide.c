/* Walls, furniture and people with AVX-512: the same pixels as the plain loops give, but a row of 32
 * columns at a time.
 *
 * A gather is slower than single loads, so a block is drawn in three passes: vectors list the
 * texels that show, a plain loop fetches them, and vectors light them and put them in place. */
#include "gfx/wide.h"
#include "town/camera.h"

#ifdef HAS_WIDE_CODE

/* Fewer columns than this are quicker one by one. */
enum { FEWEST_COLUMNS = 4, BLOCK_ROWS = 32 };

typedef __m256i colours;
typedef __mmask32 columns;

/* A 32-bit number for each column of a block. */
typedef struct numbers {
    vector left, right;
} numbers;

typedef struct block {
    int32_t x, y, rows;
    columns shown[BLOCK_ROWS];
    int16_t row_depths[BLOCK_ROWS]; /* a pixel's depth is its row's plus its column's */
    int32_t count;
    uint32_t offsets[BLOCK_ROWS * BLOCK_COLUMNS + WORD_LANES];
} block;

typedef struct finish {
    const uint8_t *texels;
    colours levels[2]; /* for even and odd rows */
    vector depths;
    layer kind;
} finish;

WIDE_CODE static inline numbers numbers_at(const void *values) {
    return (numbers){_mm512_loadu_si512(values), _mm512_loadu_si512((const vector *)values + 1)};
}

WIDE_CODE static inline vector whole_parts(vector fractions) {
    return _mm512_srli_epi32(fractions, 16);
}

/* `from` plus so many steps, which wraps. */
WIDE_CODE static inline vector stepped(vector from, vector step, int32_t steps) {
    return _mm512_add_epi32(from, _mm512_mullo_epi32(step, _mm512_set1_epi32(steps)));
}

WIDE_CODE static inline vector offsets_of(vector u, vector v, vector pitch) {
    return _mm512_add_epi32(_mm512_madd_epi16(v, pitch), u);
}

/* The camera's `dimmed` table as arithmetic. */
WIDE_CODE static inline colours dimmed(colours texels, colours levels) {
    const colours shades = _mm256_and_si256(texels, _mm256_set1_epi8(BRIGHTEST));
    const colours lit = _mm256_subs_epu8(_mm256_add_epi8(shades, levels),
                                         _mm256_set1_epi8(FULL_LIGHT / LIGHT_STEP));
    const columns dull = _mm256_cmplt_epu8_mask(shades, _mm256_set1_epi8(FIRST_GLOWING_SHADE));
    const colours moved = _mm256_mask_add_epi8(texels, dull, _mm256_sub_epi8(texels, shades), lit);
    return _mm256_maskz_max_epu8(_mm256_test_epi8_mask(texels, texels), moved, _mm256_set1_epi8(1));
}

WIDE_CODE static inline columns spanning(vector first, vector end, int32_t y) {
    const vector row = _mm512_set1_epi16((int16_t)y);
    return _mm512_mask_cmplt_epi16_mask(_mm512_cmpge_epi16_mask(row, first), row, end);
}

/* The padding of the depth buffer keeps a block at the screen's edge within it. */
WIDE_CODE static inline columns in_front(const camera *lens, columns among, vector depths,
                                         int32_t x, int32_t y) {
    return _mm512_mask_cmplt_epi16_mask(among, depths,
                                        _mm512_loadu_si512(&lens->depth[y * DEPTH_PITCH + x]));
}

static inline void begin_block(block *list, int32_t x, int32_t y) {
    list->x = x;
    list->y = y;
    list->rows = list->count = 0;
}

WIDE_CODE static inline void list_row(block *list, columns shown, numbers offsets, int16_t depth) {
    const __mmask16 left = (__mmask16)shown;
    const __mmask16 right = (__mmask16)(shown >> WORD_LANES);
    const int32_t count = list->count;
    _mm512_storeu_si512(&list->offsets[count], _mm512_maskz_compress_epi32(left, offsets.left));
    _mm512_storeu_si512(&list->offsets[count + __builtin_popcount(left)],
                        _mm512_maskz_compress_epi32(right, offsets.right));
    list->count = count + __builtin_popcount(shown);
    list->row_depths[list->rows] = depth;
    list->shown[list->rows++] = shown;
}

WIDE_CODE static void draw_block(camera *lens, block *list, const finish *look) {
    uint8_t texels[(BLOCK_ROWS + 1) * BLOCK_COLUMNS];
    const uint8_t *art = look->texels;
    const int32_t count = list->count;
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < count; i++) {
        texels[i] = art[list->offsets[i]];
    }
    const uint8_t *next = texels;
    const layer kind = look->kind;
    const int32_t rows = count > 0 ? list->rows : 0;
    uint8_t *to = canvas_at(lens->screen, list->x, list->y);
    int16_t *nearest = &lens->depth[list->y * DEPTH_PITCH + list->x];
    for (int32_t row = 0, y = list->y; row < rows; row++, y++) {
        const columns listed = list->shown[row];
        const colours found =
            _mm256_maskz_expand_epi8(listed, _mm256_loadu_si256((const void *)next));
        const columns shown = kind == LAYER_ROOM ? listed : _mm256_test_epi8_mask(found, found);
        _mm256_mask_storeu_epi8(to + (ptrdiff_t)row * SCREEN_WIDTH, shown,
                                dimmed(found, look->levels[y & 1]));
        if (kind == LAYER_FURNITURE) {
            _mm512_mask_storeu_epi16(
                nearest + (ptrdiff_t)row * DEPTH_PITCH, shown,
                _mm512_add_epi16(look->depths, _mm512_set1_epi16(list->row_depths[row])));
        }
        next += __builtin_popcount(listed);
    }
}

/* Strips of one picture within a block's width, field by field. */
typedef struct fence {
    int32_t top, bottom;
    int16_t first[BLOCK_COLUMNS], end[BLOCK_COLUMNS], depth[BLOCK_COLUMNS];
    uint32_t u[BLOCK_COLUMNS], v[BLOCK_COLUMNS], step[BLOCK_COLUMNS]; /* `v` is for row 0 */
    uint8_t levels[2][BLOCK_COLUMNS];
} fence;

WIDE_CODE static inline void build_fence(fence *posts, const strip *strips, int32_t count) {
    *posts = (fence){.top = SCREEN_HEIGHT};
    for (const strip *column = strips; column < strips + count; column++) {
        const int32_t i = column->x - strips->x;
        posts->top = least(posts->top, column->first);
        posts->bottom = most(posts->bottom, column->end);
        posts->first[i] = (int16_t)column->first;
        posts->end[i] = (int16_t)column->end;
        posts->depth[i] = (int16_t)least(column->depth, INT16_MAX);
        posts->u[i] = column->u;
        posts->v[i] = column->v - (uint32_t)column->first * column->step;
        posts->step[i] = column->step;
        posts->levels[0][i] = column->levels[0];
        posts->levels[1][i] = column->levels[1];
    }
}

WIDE_CODE static void draw_fence(camera *lens, const strip *strips, int32_t count, layer kind) {
    fence posts;
    build_fence(&posts, strips, count);
    const finish look = {strips->picture->pixels,
                         {_mm256_loadu_si256((const void *)posts.levels[0]),
                          _mm256_loadu_si256((const void *)posts.levels[1])},
                         _mm512_loadu_si512(posts.depth),
                         kind};
    const vector first = _mm512_loadu_si512(posts.first);
    const vector end = _mm512_loadu_si512(posts.end);
    const vector pitch = _mm512_set1_epi32(strips->picture->width);
    const numbers u = numbers_at(posts.u);
    const numbers step = numbers_at(posts.step);
    numbers v = numbers_at(posts.v);
    v = (numbers){stepped(v.left, step.left, posts.top), stepped(v.right, step.right, posts.top)};
    block list;
    for (int32_t top = posts.top; top < posts.bottom; top += BLOCK_ROWS) {
        begin_block(&list, strips->x, top);
        for (int32_t y = top; y < least(top + BLOCK_ROWS, posts.bottom); y++) {
            columns shown = spanning(first, end, y);
            if (kind == LAYER_FURNITURE) {
                shown = in_front(lens, shown, look.depths, strips->x, y);
            }
            list_row(&list, shown,
                     (numbers){offsets_of(u.left, whole_parts(v.left), pitch),
                               offsets_of(u.right, whole_parts(v.right), pitch)},
                     0);
            v = (numbers){_mm512_add_epi32(v.left, step.left),
                          _mm512_add_epi32(v.right, step.right)};
        }
        draw_block(lens, &list, &look);
    }
}

void strips_draw_wide(camera *lens, const strip *strips, int32_t count, layer kind) {
    for (const strip *end = strips + count; strips < end;) {
        const strip *next = strips + 1;
        while (next < end && next->picture == strips->picture && next->x > next[-1].x &&
               next->x < strips->x + BLOCK_COLUMNS) {
            next++;
        }
        const int32_t together = (int32_t)(next - strips);
        (together < FEWEST_COLUMNS ? strips_draw_plain : draw_fence)(lens, strips, together, kind);
        strips = next;
    }
}

WIDE_CODE static inline vector lid_offsets(const lid *top, vector u_step, vector v_step,
                                           int32_t depth) {
    const sprite *picture = top->picture;
    const vector u = whole_parts(stepped(_mm512_set1_epi32((int32_t)top->eye_u), u_step, depth));
    const vector v = whole_parts(stepped(_mm512_set1_epi32((int32_t)top->eye_v), v_step, depth));
    return offsets_of(_mm512_min_epi32(u, _mm512_set1_epi32(picture->width - 1)),
                      _mm512_min_epi32(v, _mm512_set1_epi32(picture->height - 1)),
                      _mm512_set1_epi32(picture->width));
}

WIDE_CODE void lid_draw_wide(camera *lens, const lid *top) {
    const colours level = _mm256_set1_epi8((char)top->level);
    const finish look = {
        top->picture->pixels, {level, level}, _mm512_setzero_si512(), LAYER_FURNITURE};
    const vector first = _mm512_loadu_si512(top->first);
    const vector end = _mm512_loadu_si512(top->end);
    const vector walls = _mm512_loadu_si512(top->wall_depth);
    const numbers u_step = numbers_at(top->u_step);
    const numbers v_step = numbers_at(top->v_step);
    block list;
    for (int32_t start = top->first_row; start < top->end_row; start += BLOCK_ROWS) {
        begin_block(&list, top->x, start);
        for (int32_t y = start; y < least(start + BLOCK_ROWS, top->end_row); y++) {
            const int16_t depth = (int16_t)least(lid_depth(lens, top, y), INT16_MAX);
            const vector depths = _mm512_set1_epi16(depth);
            const columns unwalled =
                _mm512_mask_cmplt_epi16_mask(spanning(first, end, y), depths, walls);
            list_row(&list, in_front(lens, unwalled, depths, top->x, y),
                     (numbers){lid_offsets(top, u_step.left, v_step.left, depth),
                               lid_offsets(top, u_step.right, v_step.right, depth)},
                     depth);
        }
        draw_block(lens, &list, &look);
    }
}

/* Takes the columns from `x` whose texels lie within one vector of a row, and says how many. A row
 * of them is then one load and one shuffle. */
WIDE_CODE static int32_t draw_cutout_band(camera *lens, const cutout *flat, int32_t x) {
    int32_t count = least(flat->end - x, BLOCK_COLUMNS);
    while (magnitude(flat->u[x + count - 1] - flat->u[x]) >= LANES) {
        count--;
    }
    const columns within = (columns)first_lanes(count);
    const int32_t left = least(flat->u[x], flat->u[x + count - 1]);
    const lanes reach = first_lanes(flat->down.picture->width - left);
    const vector u = _mm512_castsi256_si512(_mm512_cvtepi16_epi8(_mm512_sub_epi16(
        _mm512_maskz_loadu_epi16(within, &flat->u[x]), _mm512_set1_epi16((int16_t)left))));
    const columns unwalled = _mm256_movepi8_mask(_mm256_maskz_loadu_epi8(within, &flat->unwalled[x]));
    const colours level = _mm256_set1_epi8((char)flat->down.levels[0]);
    const vector depths = _mm512_set1_epi16((int16_t)flat->down.depth);
    const uint8_t *art = flat->down.picture->pixels + left;
    const uint32_t pitch = (uint32_t)flat->down.picture->width;
    uint8_t *to = canvas_at(lens->screen, x, 0);
    strip down = flat->down;
    for (int32_t y = down.first; y < down.end; y++, down.v += down.step) {
        const colours texels = _mm512_castsi512_si256(
            _mm512_permutexvar_epi8(u, _mm512_maskz_loadu_epi8(reach, &art[down.v / UNIT * pitch])));
        const columns shown =
            in_front(lens, _mm256_mask_test_epi8_mask(unwalled, texels, texels), depths, x, y);
        _mm256_mask_storeu_epi8(to + (ptrdiff_t)y * SCREEN_WIDTH, shown, dimmed(texels, level));
        _mm512_mask_storeu_epi16(&lens->depth[y * DEPTH_PITCH + x], shown, depths);
    }
    return count;
}

void cutout_draw_wide(camera *lens, const cutout *flat) {
    for (int32_t x = flat->first; x < flat->end;) {
        x += draw_cutout_band(lens, flat, x);
    }
}

#endif
