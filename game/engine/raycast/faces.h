/* What the files that draw furniture share. */
#pragma once

#include "raycast/camera.h"

enum { MOST_CORNERS = 16 };

/* An edge of a solid's base as seen from the eye, and the columns that it crosses. */
typedef struct edge {
    point from, along;
    int64_t area; /* above zero if it runs left to right, and so faces the viewer */
    int32_t first, end;
} edge;

/* The scale in a column, times the edge's area and a constant. */
static inline int32_t slant_at(const edge *line, int32_t x) {
    return 2 * FOCAL_LENGTH * line->along.x - column_offset(x) * line->along.y;
}

/* The side of a solid that stands on an edge. */
typedef struct face {
    edge line;
    const sprite *picture;
    uint64_t density;
    int32_t light;
    bool mirrored;
} face;

/* Faces of one solid that lie side by side on the screen, waiting to be drawn together. */
typedef struct side_face {
    const int32_t *scales; /* by column, and set in the whole of each band that a face reaches */
    gauge top, bottom;
    bool opaque;
    int32_t first, end; /* its columns */
    int32_t count;
    face faces[MOST_CORNERS];
    uint8_t face_at[SCREEN_WIDTH];
} side_face;

INTERNAL void side_face_begin(side_face *row, const camera *lens, const int32_t *scales,
                              int32_t top, int32_t bottom, bool opaque);

/* First draws those that wait, unless the face adjoins them. Its scales are to be set afterwards.
 */
INTERNAL void side_face_add(side_face *row, camera *lens, face next);

INTERNAL void side_face_draw(side_face *row, camera *lens);

/* Where a column's ray meets a top face, across or down its art and out of UNIT: `eye`, plus
 * `density` scaled by the ray for each unit of depth. The terms wrap, but their sum lands on the
 * top face. */
typedef struct top_face_axis {
    uint32_t eye;
    int32_t density;
    const int32_t *rays;
} top_face_axis;

/* The top or underside of a solid. */
typedef struct top_face {
    const sprite *picture;
    gauge height;
    int32_t level;
    top_face_axis u, v;
    /* In each column, the scale of its near and far edges. `far` is 0 where it does not reach. */
    const int32_t *near, *far;
} top_face;

INTERNAL void top_face_draw(camera *lens, const top_face *top, int32_t band);
