#include "roulette/camera.h"

static const point close_origin = {-70, -22};

camera camera_at(int32_t ticks) {
    const int32_t moved = ease_in_out(progress(ticks, CAMERA_TICKS));
    return (camera){between(UNIT, CLOSE_ZOOM, moved),
                    point_between((point){0, 0}, close_origin, moved)};
}

point camera_point(camera lens, point at) {
    return (point){lens.origin.x + scaled(at.x, lens.zoom),
                   lens.origin.y + scaled(at.y, lens.zoom)};
}

rect camera_rect(camera lens, rect area) {
    const point corner = camera_point(lens, (point){area.x, area.y});
    return (rect){corner.x, corner.y, scaled(area.width, lens.zoom),
                  scaled(area.height, lens.zoom)};
}

void camera_draw(canvas *screen, camera lens, const animation *sizes, uint32_t frame, point at) {
    const sprite *picture = animation_frame(&sizes[lens.zoom == CLOSE_ZOOM], frame);
    const point place = camera_point(lens, at);
    if (lens.zoom == UNIT || lens.zoom == CLOSE_ZOOM) {
        sprite_draw(screen, picture, place.x, place.y);
    } else {
        sprite_draw_styled(screen, picture, place.x, place.y,
                           (sprite_style){.width = scaled(picture->width, lens.zoom),
                                          .height = scaled(picture->height, lens.zoom)});
    }
}
