/* The tops and undersides of furniture. Vectors find the texels of a row, and single loads fetch
 * them. */
#include "raycast/faces.h"

enum { WORDS_A_BAND = BAND / WORD_LANES };

/* What a top face covers in each column of a band. */
typedef struct coverage {
    int16_t first[BAND], end[BAND]; /* rows */
    int16_t walls[BAND];            /* their nearness */
    int32_t top, bottom;            /* of all the rows */
} coverage;

INLINE void find_coverage(coverage *restrict found, const camera *restrict lens,
                          const top_face *restrict top, ptrdiff_t x) {
    int32_t highest = SCREEN_HEIGHT;
    int32_t lowest = 0;
    VECTOR_LOOP
    for (ptrdiff_t i = 0; i < BAND; i++) {
        const int32_t near = gauge_row(top->height, top->near[x + i]);
        const int32_t far = gauge_row(top->height, top->far[x + i]);
        const bool reaches = (top->far[x + i] != 0) & (near != far);
        const int32_t first = either(reaches, least(near, far), SCREEN_HEIGHT);
        const int32_t end = either(reaches, most(near, far), 0);
        found->first[i] = (int16_t)first;
        found->end[i] = (int16_t)end;
        found->walls[i] = (int16_t)most(FARTHEST - lens->wall_depth[x + i], 0);
        highest = least(highest, first);
        lowest = most(lowest, end);
    }
    found->top = highest;
    found->bottom = lowest;
}

/* A top_face_axis for the columns of a band. */
typedef struct ruler {
    u32s steps[WORDS_A_BAND]; /* for each unit of depth */
    uint32_t eye;
    i32s last; /* texel */
} ruler;

INLINE void make_ruler(ruler *made, const top_face_axis *way, ptrdiff_t x, int32_t size) {
    for (ptrdiff_t i = 0; i < WORDS_A_BAND; i++) {
        const i32s rays = (i32s)vector_at(&way->rays[x + i * WORD_LANES]);
        made->steps[i] = (u32s)scaled_by((i32s){0} + way->density, rays);
    }
    made->eye = way->eye;
    made->last = (i32s)every_word((uint32_t)size - 1);
    FROM_MEMORY(made); /* or a browser works all this out again for each row */
}

INLINE u32s texels_along(const ruler *way, ptrdiff_t i, uint32_t depth) {
    return (u32s)least_i32s((i32s)((way->eye + depth * way->steps[i]) / UNIT), way->last);
}

/* Of half a band: the nearness where it shows in these rows, and elsewhere 0. */
INLINE i16s showing(i16s nearness, i16s rows, i16s first, i16s end, i16s walls, i16s drawn) {
    return nearness & ~(first > rows) & (end > rows) & (nearness > most_i16s(walls, drawn));
}

void top_face_draw(camera *lens, const top_face *top, int32_t band) {
    const int32_t x = band * BAND;
    coverage covered;
    find_coverage(&covered, lens, top, x);
    if (covered.top >= covered.bottom) {
        return;
    }
    depths_open(&lens->depths[band], covered.top, covered.bottom);
    const sprite *picture = top->picture;
    const uint8_t *art = picture->pixels;
    const uint32_t pitch = (uint32_t)picture->width;
    ruler across;
    ruler down;
    make_ruler(&across, &top->u, x, picture->width);
    make_ruler(&down, &top->v, x, picture->height);
    const halves first = halves_at(covered.first);
    const halves end = halves_at(covered.end);
    const halves walls = halves_at(covered.walls);
    const i8s steps = (i8s)every_byte(top->level - PLAIN_LEVEL);
    const int32_t drop = magnitude(top->height.rise);
    uint8_t *to = canvas_at(lens->screen, x, 0);
    for (int32_t y = covered.top - covered.top % BLOCKS; y < covered.bottom; y += BLOCKS) {
        uint32_t depths[BLOCKS];
        for (int32_t row = 0; row < BLOCKS; row++) {
            depths[row] = (uint32_t)least(plane_depth(lens, drop, y + row), FARTHEST);
        }
        halves *drawn = &lens->depths[band].nearness[(uint32_t)y / BLOCKS];
        const i16s rows = (i16s)((uint16_t)y + short_numbers() / (BLOCK / 2));
        const i16s near = FARTHEST - (i16s)shorts_by_block(depths[0], depths[BLOCKS - 1]);
        const halves shown = {
            showing(near, rows, first.left, end.left, walls.left, drawn->left),
            showing(near, rows, first.right, end.right, walls.right, drawn->right)};
        if (bits_of((i8s)((shown.left | shown.right) > 0)) == 0) {
            continue;
        }
        uint32_t offsets[BLOCKS][BAND];
        for (ptrdiff_t row = 0; row < BLOCKS; row++) {
            for (ptrdiff_t i = 0; i < WORDS_A_BAND; i++) {
                vector_put(&offsets[row][i * WORD_LANES],
                           (u8s)(texels_along(&down, i, depths[row]) * pitch +
                                 texels_along(&across, i, depths[row])));
            }
        }
        put_rows_in_depth(&to[(ptrdiff_t)y * SCREEN_WIDTH], drawn,
                          fetched_by_words(art, (const void *)offsets), steps, shown);
    }
}
