/* The tops and undersides of furniture. */
#include "raycast/faces.h"

static void draw_column(camera *lens, const top_face *top, int32_t x, int32_t first, int32_t end) {
    const sprite picture = *top->picture;
    const uint8_t *dimmed = lens->dimmed[top->level];
    const int32_t drop = magnitude(top->height.rise);
    const int32_t wall_depth = lens->wall_depth[x];
    const uint32_t eye_u = top->u.eye;
    const uint32_t eye_v = top->v.eye;
    const uint32_t u_step = (uint32_t)scaled(top->u.density, top->u.rays[x]);
    const uint32_t v_step = (uint32_t)scaled(top->v.density, top->v.rays[x]);
    uint8_t *to = canvas_at(lens->screen, x, 0);
    depth_band *depths = &lens->depths[x / BAND];
    depths_open(depths, first, end);
    for (int32_t y = first; y < end; y++) {
        const int32_t depth = plane_depth(lens, drop, y);
        uint16_t *nearest = &depths->rows[y][x % BAND];
        if (depth >= wall_depth || depth >= *nearest) {
            continue;
        }
        const int32_t u = (int32_t)((eye_u + (uint32_t)depth * u_step) / UNIT);
        const int32_t v = (int32_t)((eye_v + (uint32_t)depth * v_step) / UNIT);
        const uint8_t texel =
            picture
                .pixels[least(v, picture.height - 1) * picture.width + least(u, picture.width - 1)];
        if (texel != CLEAR) {
            *nearest = (uint16_t)depth;
            to[(ptrdiff_t)y * SCREEN_WIDTH] = dimmed[texel];
        }
    }
}

void top_face_draw(camera *lens, const top_face *top, int32_t band) {
    if (DRAWN_AVX2(lens, top_face_draw_avx2(lens, top, band))) {
        return;
    }
    for (int32_t x = band * BAND; x < (band + 1) * BAND; x++) {
        if (top->far[x] == 0) {
            continue;
        }
        const int32_t near = gauge_row(top->height, top->near[x]);
        const int32_t far = gauge_row(top->height, top->far[x]);
        if (near != far) {
            draw_column(lens, top, x, least(near, far), most(near, far));
        }
    }
}
