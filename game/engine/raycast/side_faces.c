/* The sides of furniture, as strips. What walls and nearer furniture are known to hide is taken off
 * first, since each strip that is left costs three divisions. */
#include "raycast/faces.h"

#include <string.h>

void side_face_begin(side_face *row, const camera *lens, const int32_t *scales, int32_t top,
                     int32_t bottom, bool opaque) {
    row->scales = scales;
    row->top = gauge_of(lens, top);
    row->bottom = gauge_of(lens, bottom);
    row->opaque = opaque;
    row->count = 0;
}

void side_face_add(side_face *row, camera *lens, face next) {
    const int32_t first = next.line.first;
    const int32_t end = next.line.end;
    if (row->count > 0 && first != row->end && end != row->first) {
        side_face_draw(row, lens);
    }
    row->first = row->count > 0 ? least(row->first, first) : first;
    row->end = row->count > 0 ? most(row->end, end) : end;
    memset(&row->face_at[first], row->count, (size_t)(end - first));
    row->faces[row->count++] = next;
}

/* The rows that show in each column of a band. */
typedef struct spans {
    int32_t first[BAND], end[BAND];
} spans;

static inline void find_spans(spans *restrict shown, const camera *restrict lens,
                              const side_face *restrict row, int32_t left) {
    const int32_t *restrict scales = row->scales;
    VECTOR_LOOP
    for (ptrdiff_t i = 0; i < BAND; i++) {
        const int32_t x = left + (int32_t)i;
        const int32_t scale = scales[left + i];
        const int32_t first = gauge_row(row->top, scale);
        const int32_t end = gauge_row(row->bottom, scale);
        const int32_t cover_first = lens->cover.first[left + i];
        const int32_t cover_end = lens->cover.end[left + i];
        const bool behind = scale <= lens->cover.scale[left + i];
        const bool seen = (x >= row->first) & (x < row->end) &
                          (scale > most(lens->wall_scale[left + i], scale_at(FARTHEST)));
        const int32_t trimmed = either(behind & (end <= cover_end), least(end, cover_first), end);
        shown->first[i] = either(behind & (first >= cover_first), most(first, cover_end), first);
        shown->end[i] = either(seen, trimmed, 0);
    }
}

/* Grows each column's shield by a span that touches it, or swaps it for a taller one. */
static inline void raise_shields(shields *restrict cover, const spans *restrict shown,
                                 const int32_t *restrict scales, ptrdiff_t left) {
    VECTOR_LOOP
    for (ptrdiff_t i = 0; i < BAND; i++) {
        const ptrdiff_t x = left + i;
        const int32_t first = shown->first[i];
        const int32_t end = shown->end[i];
        const bool grows = (first < end) & (first <= cover->end[x]) & (end >= cover->first[x]);
        const bool swaps = end - first > cover->end[x] - cover->first[x];
        cover->first[x] =
            either(grows, least(first, cover->first[x]), either(swaps, first, cover->first[x]));
        cover->end[x] = either(grows, most(end, cover->end[x]), either(swaps, end, cover->end[x]));
        cover->scale[x] = either(grows, least(scales[x], cover->scale[x]),
                                 either(swaps, scales[x], cover->scale[x]));
    }
}

/* The distance along the edge, times the scale, is linear across the screen. */
static inline int32_t art_column(const face *look, int32_t x) {
    const point from = look->line.from;
    const int32_t reach = most(column_offset(x) * from.y - 2 * FOCAL_LENGTH * from.x, 0);
    const int32_t slant = slant_at(&look->line, x);
    const int32_t width = look->picture->width;
    const int32_t u = reach >= slant
                          ? width - 1
                          : (int32_t)quotient((uint64_t)reach * (uint32_t)width, (uint32_t)slant);
    return look->mirrored ? width - 1 - u : u;
}

static inline void draw_side_band(camera *lens, const side_face *row, int32_t left) {
    spans shown;
    find_spans(&shown, lens, row, left);
    if (row->opaque) {
        raise_shields(&lens->cover, &shown, row->scales, left);
    }
    const int64_t horizon = (int64_t)lens->horizon * UNIT;
    strip strips[BAND];
    strip *next = strips;
    for (int32_t x = most(left, row->first), end = least(left + BAND, row->end); x < end; x++) {
        if (shown.first[x - left] < shown.end[x - left]) {
            const face *look = &row->faces[row->face_at[x]];
            const int32_t scale = row->scales[x];
            next->first = shown.first[x - left];
            next->end = shown.end[x - left];
            strip_stretch(next, horizon - (int64_t)row->top.rise * scale, look->density, scale);
            strip_show(next, look->picture, art_column(look, x));
            next->x = x;
            next->depth = scale_at(scale);
            next->light = look->light;
            next++;
        }
    }
    if (next > strips) {
        strips_draw_furniture(lens, strips, (int32_t)(next - strips));
    }
}

void side_face_draw(side_face *row, camera *lens) {
    if (row->count > 0) {
        for (int32_t left = row->first - row->first % BAND; left < row->end; left += BAND) {
            draw_side_band(lens, row, left);
        }
    }
    row->count = 0;
}
