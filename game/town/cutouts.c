/* People, and other pictures that turn to face the viewer. */
#include "town/camera.h"

#include <string.h>

/* A person's art has a row of postures for each view, from the front round to the back. The views
 * between look to the viewer's right, and are mirrored for the left. */
enum { VIEWS = 5 };

enum { VECTOR = 16, HALO_RINGS = 3 };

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

/* Without a branch, so that it becomes vector code. */
static void overlay(uint8_t *restrict to, int16_t *restrict depths, const uint8_t *restrict colours,
                    int32_t count, int16_t depth) {
    for (int32_t i = 0; i < count; i++) {
        const int16_t nearest = depths[i];
        const int16_t own = (int16_t)(depth | (-(colours[i] == CLEAR) & INT16_MAX));
        const uint8_t shows = (uint8_t) - (own < nearest);
        to[i] = (uint8_t)(to[i] ^ ((to[i] ^ colours[i]) & shows));
        depths[i] = (int16_t)(own < nearest ? own : nearest);
    }
}

static void find_reach(cutout *across, const camera *lens, point seen, int64_t width,
                       int32_t art_width, bool mirrored) {
    const int64_t left =
        (int64_t)SCREEN_WIDTH / 2 * UNIT + (int64_t)seen.x * scale_at(seen.y) - width / 2;
    const int64_t step = (int64_t)art_width * UNIT * UNIT / width;
    across->first = pixel_from(left, SCREEN_WIDTH);
    across->end = pixel_from(left + width, SCREEN_WIDTH);
    while (across->first < across->end && seen.y >= lens->wall_depth[across->first]) {
        across->first++;
    }
    while (across->first < across->end && seen.y >= lens->wall_depth[across->end - 1]) {
        across->end--;
    }
    for (int32_t x = across->first; x < across->end; x++) {
        const int64_t u = ((int64_t)x * UNIT + UNIT / 2 - left) * step / UNIT / UNIT;
        across->u[x] = (uint16_t)(mirrored ? art_width - 1 - u : u);
        across->unwalled[x] = seen.y < lens->wall_depth[x] ? UINT8_MAX : 0;
    }
}

/* It is drawn along rows, as its depth is one number, and a magnified row is looked up once. */
static void cutout_draw_plain(camera *lens, const cutout *flat) {
    const int32_t first = flat->first;
    const int32_t end = flat->end;
    strip down = flat->down;
    const uint8_t *dimmed = lens->dimmed[down.levels[0]];
    /* Rows are padded with CLEAR to whole vectors. */
    const int32_t count = (end - first + VECTOR - 1) / VECTOR * VECTOR;
    const int32_t start = least(first, SCREEN_WIDTH - count);
    uint8_t colours[SCREEN_WIDTH];
    memset(&colours[start], CLEAR, (size_t)count);
    const uint8_t *fetched = NULL;
    for (int32_t y = down.first; y < down.end; y++, down.v += down.step) {
        const uint8_t *texels =
            &down.picture->pixels[down.v / UNIT * (uint32_t)down.picture->width];
#pragma GCC unroll 4
        for (int32_t x = texels != fetched ? first : end; x < end; x++) {
            colours[x] = dimmed[texels[flat->u[x]]] & flat->unwalled[x];
        }
        fetched = texels;
        overlay(canvas_at(lens->screen, start, y), &lens->depth[y * DEPTH_PITCH + start],
                &colours[start], count, (int16_t)down.depth);
    }
}

void cutout_draw(camera *lens, const sprite *picture, point at, int32_t bottom, point size,
                 bool mirrored) {
    const point seen = seen_from(&lens->eye, at);
    if (seen.y < 2 * NEAREST || seen.y >= FARTHEST) {
        return;
    }
    const int32_t scale = scale_at(seen.y);
    cutout flat;
    find_reach(&flat, lens, seen, (int64_t)size.x * scale, picture->width, mirrored);
    if (flat.first == flat.end) {
        return;
    }
    flat.down = strip_between(picture, height_on_screen(lens, bottom + size.y, scale),
                              height_on_screen(lens, bottom, scale));
    flat.down.depth = seen.y;
    /* A whole shade, as a dither would crawl over a face. */
    flat.down.levels[0] = (uint8_t)((light_on(lens, at, seen.y) + LIGHT_STEP / 2) / LIGHT_STEP);
    cutout_draw_plain(lens, &flat);
}

void person_draw(camera *lens, const person *someone, bool faces_viewer) {
    const viewpoint theirs = {someone->at, {cosine(someone->heading), sine(someone->heading)}};
    const point viewer = faces_viewer ? (point){0, CELL} : seen_from(&theirs, lens->eye.at);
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

void halo_draw(const camera *lens, point at, int32_t height, int32_t radius) {
    const point seen = seen_from(&lens->eye, at);
    if (seen.y < CELL) {
        return;
    }
    const point centre = {SCREEN_WIDTH / 2 + seen.x * FOCAL_LENGTH / seen.y,
                          lens->horizon -
                              (height - lens->shot->eye_height) * FOCAL_LENGTH / seen.y};
    const int32_t size = radius * FOCAL_LENGTH / seen.y;
    for (int32_t ring = 1;
         ring <= HALO_RINGS && magnitude(centre.x - SCREEN_WIDTH / 2) < SCREEN_WIDTH / 2 + size;
         ring++) {
        const int32_t out = size * (ring + 1) / (HALO_RINGS + 1);
        canvas_shade_ellipse(lens->screen, centre, (point){out, out}, 1);
    }
}
