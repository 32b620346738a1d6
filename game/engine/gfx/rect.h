/* Places on the screen. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SCREEN_WIDTH = 640, SCREEN_HEIGHT = 360 };

static inline int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

typedef struct point {
    int32_t x, y;
} point;

typedef struct rect {
    int32_t x, y, width, height;
} rect;

#define WHOLE_SCREEN ((rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})

static inline bool rect_holds(rect area, point at) {
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

static inline point rect_centre(rect area) {
    return (point){area.x + area.width / 2, area.y + area.height / 2};
}

/* A negative margin grows it. */
static inline rect rect_inset(rect area, int32_t margin) {
    return (rect){area.x + margin, area.y + margin, area.width - 2 * margin,
                  area.height - 2 * margin};
}

static inline rect rect_moved(rect area, int32_t x, int32_t y) {
    return (rect){area.x + x, area.y + y, area.width, area.height};
}

/* The part that two share; all zero if there is none. */
static inline rect rect_overlap(rect a, rect b) {
    const int32_t left = a.x > b.x ? a.x : b.x;
    const int32_t top = a.y > b.y ? a.y : b.y;
    const int32_t right = a.x + a.width < b.x + b.width ? a.x + a.width : b.x + b.width;
    const int32_t bottom = a.y + a.height < b.y + b.height ? a.y + a.height : b.y + b.height;
    return right > left && bottom > top ? (rect){left, top, right - left, bottom - top} : (rect){0};
}
