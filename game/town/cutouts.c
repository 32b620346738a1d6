/* People, and other pictures that turn to face the viewer. */
#include "town/camera.h"

/* A person's art has a row of postures for each view, from the front round to the back. The views
 * between look to the viewer's right, and are mirrored for the left. */
enum { VIEWS = 5 };

enum { PERSON_WIDTH = CENTIMETRES(90), PERSON_HEIGHT = CENTIMETRES(200) };

/* Things stand in their own shadow, which must not darken them. */
enum { LIGHT_SPREAD = CELL * 3 / 4 };

int32_t light_on(const camera *lens, point at, int32_t depth) {
    int32_t light = 0;
    for (int32_t way = 0; way < FACINGS; way++) {
        light =
            most(light, light_at(lens->shot->light, point_moved(at, (facing)way, LIGHT_SPREAD)));
    }
    return hazed(lens, least(light + LIGHT_STEP, FULL_LIGHT + LIGHT_STEP / 2), depth);
}

void strip_draw(camera *lens, const strip *column, int32_t depth) {
    const strip own = *column;
    uint8_t *to = canvas_at(lens->screen, own.x, 0);
    uint16_t *depths = lens->depth[own.x];
    uint32_t v = own.v;
    for (int32_t y = own.first; y < own.end; y++) {
        const uint8_t texel = own.texels[v / UNIT * own.pitch];
        if (texel != CLEAR && depth < depths[y]) {
            depths[y] = (uint16_t)depth;
            to[y * SCREEN_WIDTH] = own.dimmed[y & 1][texel];
        }
        v += own.step;
    }
}

void cutout_draw(camera *lens, const sprite *picture, point at, int32_t bottom, point size,
                 bool mirrored) {
    const point seen = seen_from(&lens->eye, at);
    if (seen.y < 2 * NEAREST) {
        return;
    }
    const int32_t scale = scale_at(seen.y);
    const int64_t width = (int64_t)size.x * scale;
    const int64_t left = (int64_t)SCREEN_WIDTH / 2 * UNIT + (int64_t)seen.x * scale - width / 2;
    const int64_t step = (int64_t)picture->width * UNIT * UNIT / width;
    /* A whole shade, as a dither would crawl over a face. */
    const int32_t light = (light_on(lens, at, seen.y) + LIGHT_STEP / 2) / LIGHT_STEP * LIGHT_STEP;
    strip column = strip_between(picture, height_on_screen(lens, bottom + size.y, scale),
                                 height_on_screen(lens, bottom, scale));
    const int32_t end = pixel_from(left + width, SCREEN_WIDTH);
    for (int32_t x = pixel_from(left, SCREEN_WIDTH); x < end; x++) {
        if (seen.y < lens->wall_depth[x]) {
            const int64_t u = ((int64_t)x * UNIT + UNIT / 2 - left) * step / UNIT / UNIT;
            strip_place(&column, lens, x, picture->pixels + (mirrored ? picture->width - 1 - u : u),
                        light);
            strip_draw(lens, &column, seen.y);
        }
    }
}

void person_draw(camera *lens, const person *someone) {
    const viewpoint theirs = {someone->at, {cosine(someone->heading), sine(someone->heading)}};
    const point viewer = seen_from(&theirs, lens->eye.at);
    /* 5/12 is close to the tangent of a sixteenth of a turn. */
    const int32_t aside = magnitude(viewer.x);
    const int32_t ahead = magnitude(viewer.y);
    const int32_t turned = 12 * aside < 5 * ahead ? 0 : 5 * aside < 12 * ahead ? 1 : 2;
    const uint32_t row = (uint32_t)(viewer.y >= 0 ? turned : VIEWS - 1 - turned);
    const animation *art = &lens->shot->art[someone->art];
    const uint32_t postures = (art->frame_count + VIEWS - 1) / VIEWS;
    cutout_draw(lens, animation_frame(art, row * postures + someone->posture % postures),
                someone->at, 0, (point){PERSON_WIDTH, PERSON_HEIGHT}, turned > 0 && viewer.x < 0);
}
