/* The camera, between the felt view and the close-up of the wheel. */
#pragma once

#include "gfx/sprite.h"
#include "scene/fixed.h"

enum { CAMERA_TICKS = 26, CLOSE_ZOOM = 2 * UNIT };

typedef struct camera {
    int32_t zoom; /* from UNIT to CLOSE_ZOOM */
    point origin; /* where the top left of the felt view falls on the screen */
} camera;

/* `ticks` along its move, from 0 at the felt to CAMERA_TICKS. */
camera camera_at(int32_t ticks);

/* Where a part of the felt view is on the screen. */
point camera_point(camera lens, point at);
rect camera_rect(camera lens, rect area);

/* Draws a frame of art that comes in two sizes: `sizes[0]`, and `sizes[1]` for the close-up. */
void camera_draw(canvas *screen, camera lens, const animation *sizes, uint32_t frame, point at);
