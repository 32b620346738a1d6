/* People, and other pictures that turn to face the viewer. */
#include "raycast/camera.h"

#include <string.h>

/* A person's art has a row of postures for each view, from the front round to the back. The views
 * between look to the viewer's right, and are mirrored for the left. */
enum { VIEWS = 5 };

enum { HALO_RINGS = 3 };

enum { PERSON_WIDTH = CENTIMETRES(90), PERSON_HEIGHT = CENTIMETRES(200) };

/* Near art starts at the thighs, and shows while they are below the screen. It has no walk cycle,
 * but rises and falls with one. */
enum { THIGH_HEIGHT = CENTIMETRES(65), STRIDE_RISE = CENTIMETRES(1) };
enum { NEAR_ART_DEPTH = CENTIMETRES(155) };

/* Above this a picture is part of some furniture, and must keep to the same scale. */
enum { HIGHEST_FOOT = CENTIMETRES(70) };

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

/* One band of a picture that faces the viewer. Its texels in any row of the art lie in a few
 * windows, from each of which a shuffle takes some. */
typedef struct cutout {
    const sprite *picture;
    strip down; /* what all its columns share */
    int32_t band;
    uint16_t u[BAND];
    uint8_t shown[BAND]; /* all ones, or 0 */
    int32_t windows;
    int32_t starts[BAND];
    uint8_t picks[BAND][BAND];
} cutout;

/* With more than this, single loads are quicker. */
enum { MOST_WINDOWS = 8 };

/* Columns come in order, and their `u` falls if the picture is mirrored. */
INLINE void add_column(cutout *flat, int32_t i, int32_t u, bool mirrored) {
    if (flat->windows == 0 || (uint32_t)(u - flat->starts[flat->windows - 1]) >= BLOCK) {
        const int32_t start = least(mirrored ? u + 1 - BLOCK : u, flat->picture->width - BLOCK);
        flat->starts[flat->windows] = most(start, 0);
        memset(flat->picks[flat->windows++], UINT8_MAX, BAND);
    }
    flat->picks[flat->windows - 1][i] = (uint8_t)(u - flat->starts[flat->windows - 1]);
    flat->u[i] = (uint16_t)u;
    flat->shown[i] = UINT8_MAX;
}

/* From a row of the art for each block. With no `windows`, it is by single loads. */
INLINE u8s picked(const cutout *flat, int32_t windows, const uint8_t *first,
                  const uint8_t *second) {
    if (windows == 0) {
        uint32_t offsets[LANES];
        for (int32_t i = 0; i < LANES; i++) {
            offsets[i] = flat->u[i % BAND] + (i < BAND ? 0 : (uint32_t)(second - first));
        }
        return fetched_by_words(first, offsets) & every_block(flat->shown);
    }
    u8s texels = {0};
    for (int32_t i = 0; i < windows; i++) {
        texels |= shuffled(blocks_at(first + flat->starts[i], second + flat->starts[i]),
                           every_block(flat->picks[i]));
    }
    return texels;
}

/* It is drawn along rows, as its depth is one number. */
INLINE void draw_cutout_rows(camera *lens, const cutout *restrict flat, int32_t windows) {
    const strip down = flat->down;
    const uint8_t *art = flat->picture->pixels;
    const uint32_t pitch = (uint32_t)flat->picture->width;
    const uint32_t last_v = down.v + (uint32_t)(down.end - 1 - down.first) * down.step;
    const i8s steps = (i8s)every_byte(down.light / LIGHT_STEP - PLAIN_LEVEL);
    const i16s near = (i16s)every_short((uint32_t)(FARTHEST - down.depth));
    int32_t y = down.first - down.first % BLOCKS;
    uint8_t *to = canvas_at(lens->screen, flat->band * BAND, y);
    halves *drawn = &lens->depths[flat->band].nearness[y / BLOCKS];
    uint32_t v = down.v;
    /* The first and the last row may each have a vector to itself. */
    const i16s in_second = (i16s)shorts_by_block(0, UINT16_MAX);
    if (y < down.first) {
        const uint8_t *row = &art[v / UNIT * pitch];
        put_rows_in_depth(to, drawn++, picked(flat, windows, row, row), steps,
                          (halves){near & in_second, near & in_second});
        y += BLOCKS, to += BLOCKS * SCREEN_WIDTH, v += down.step;
    }
    for (; y + BLOCKS <= down.end; y += BLOCKS, to += BLOCKS * SCREEN_WIDTH, drawn++) {
        const u8s texels = picked(flat, windows, &art[v / UNIT * pitch],
                                  &art[(v + (BLOCKS - 1) * down.step) / UNIT * pitch]);
        if (bits_of(texels != CLEAR) != 0) {
            put_rows_in_depth(to, drawn, texels, steps, (halves){near, near});
        }
        v += BLOCKS * down.step;
    }
    if (y < down.end) {
        const uint8_t *row = &art[last_v / UNIT * pitch];
        put_rows_in_depth(to, drawn, picked(flat, windows, row, row), steps,
                          (halves){near & ~in_second, near & ~in_second});
    }
}

/* The usual cases are named outright, so that each gets a loop of its own. */
static void draw_cutout_band(camera *lens, const cutout *flat) {
    depths_open(&lens->depths[flat->band], flat->down.first, flat->down.end);
    if (!CAN_SHUFFLE || flat->windows > MOST_WINDOWS || flat->picture->width < BLOCK) {
        draw_cutout_rows(lens, flat, 0);
    } else if (flat->windows == 1) {
        draw_cutout_rows(lens, flat, 1);
    } else if (flat->windows == 2) {
        draw_cutout_rows(lens, flat, 2);
    } else {
        draw_cutout_rows(lens, flat, flat->windows);
    }
}

/* How many of a strip's rows lie above a row of its art. */
static int32_t rows_above(const strip *down, int32_t art_row) {
    const uint32_t v = (uint32_t)art_row * UNIT;
    return v <= down->v ? 0 : (int32_t)((v - down->v - 1) / (down->step > 0 ? down->step : 1) + 1);
}

static void skip_blank_rows(strip *down, const sprite *picture) {
    const int32_t skipped = rows_above(down, picture->blank.top);
    down->end =
        least(down->end, down->first + rows_above(down, picture->height - picture->blank.bottom));
    down->first += skipped;
    down->v += (uint32_t)skipped * down->step;
}

/* `left` and `width` are on the screen, out of UNIT. */
static void draw_bands(camera *lens, const sprite *picture, strip down, int64_t left, int64_t width,
                       bool mirrored) {
    cutout flat;
    flat.picture = picture;
    flat.down = down;
    const int32_t first = pixel_from(left, SCREEN_WIDTH);
    const int32_t end = pixel_from(left + width, SCREEN_WIDTH);
    const int32_t art_width = flat.picture->width;
    const margins blank = flat.picture->blank;
    const int64_t step = (int64_t)art_width * UNIT * UNIT / width;
    for (flat.band = first / BAND; flat.band * BAND < end; flat.band++) {
        flat.windows = 0;
        memset(flat.u, 0, sizeof flat.u);
        memset(flat.shown, 0, sizeof flat.shown);
        for (int32_t x = most(first, flat.band * BAND); x < least(end, (flat.band + 1) * BAND);
             x++) {
            const uint64_t across = (uint64_t)(((int64_t)x * UNIT + UNIT / 2 - left) * step);
            const int32_t plain = (int32_t)(across / UNIT / UNIT);
            const int32_t u = mirrored ? art_width - 1 - plain : plain;
            if (down.depth < lens->wall_depth[x] && u >= blank.left &&
                u < art_width - blank.right) {
                add_column(&flat, x - flat.band * BAND, u, mirrored);
            }
        }
        if (flat.windows > 0) {
            draw_cutout_band(lens, &flat);
        }
    }
}

/* The depth that sets a figure's size. Within arm's length its feet are off the screen, so only its
 * size tells how near it is, and it can stop growing before it turns to blocks. */
static int32_t apparent_depth(const camera *lens, int32_t depth) {
    const int32_t reach = lens->shot->scenery->arms_length;
    return depth < reach ? (reach + depth * depth / reach) / 2 : depth;
}

void cutout_draw(camera *lens, const sprite *picture, point at, int32_t bottom, point size,
                 bool mirrored) {
    const point seen = seen_from(&lens->eye, at);
    if (seen.y < 2 * NEAREST || seen.y >= FARTHEST) {
        return;
    }
    const int32_t scale = scale_at(bottom <= HIGHEST_FOOT ? apparent_depth(lens, seen.y) : seen.y);
    const int64_t width = (int64_t)size.x * scale;
    const int64_t middle = (int64_t)SCREEN_WIDTH / 2 * UNIT + (int64_t)seen.x * scale_at(seen.y);
    const int64_t left = middle - width / 2;
    if (pixel_from(left, SCREEN_WIDTH) == pixel_from(left + width, SCREEN_WIDTH)) {
        return;
    }
    strip down = strip_between(lens, density_of(picture, size.y), bottom + size.y, bottom, scale);
    down.depth = seen.y;
    /* A whole shade, as a dither would crawl over a face. */
    down.light = light_on(lens, at, seen.y) + LIGHT_STEP / 2;
    skip_blank_rows(&down, picture);
    if (down.first < down.end) {
        draw_bands(lens, picture, down, left, width, mirrored);
    }
}

void person_draw(camera *lens, const person *someone, bool faces_viewer) {
    const viewpoint theirs = {someone->at, {cosine(someone->heading), sine(someone->heading)}};
    const point viewer = faces_viewer ? (point){0, CELL} : seen_from(&theirs, lens->eye.at);
    /* 5/12 is close to the tangent of a sixteenth of a turn. */
    const int32_t aside = magnitude(viewer.x);
    const int32_t ahead = magnitude(viewer.y);
    const int32_t turned = 12 * aside < 5 * ahead ? 0 : 5 * aside < 12 * ahead ? 1 : 2;
    const uint32_t row = (uint32_t)(viewer.y >= 0 ? turned : VIEWS - 1 - turned);
    const bool mirrored = turned > 0 && viewer.x < 0;
    const int32_t depth = apparent_depth(lens, most(seen_from(&lens->eye, someone->at).y, 0));
    if (someone->near_art != 0 && depth < NEAR_ART_DEPTH) {
        const int32_t rise = someone->posture % (WALK_POSTURES / 2) * STRIDE_RISE / 2;
        cutout_draw(lens, animation_frame(&lens->shot->art[someone->near_art], row), someone->at,
                    THIGH_HEIGHT + rise, (point){PERSON_WIDTH, PERSON_HEIGHT - THIGH_HEIGHT},
                    mirrored);
        return;
    }
    const animation *art = &lens->shot->art[someone->art];
    const uint32_t postures = (art->frame_count + VIEWS - 1) / VIEWS;
    cutout_draw(lens, animation_frame(art, row * postures + someone->posture % postures),
                someone->at, 0, (point){PERSON_WIDTH, PERSON_HEIGHT}, mirrored);
}

/* Whether something well in front of `depth` has been drawn on a pixel, or at the nearest edge. */
static bool is_covered(camera *lens, point pixel, int32_t depth) {
    const point at = {clamp(pixel.x, 0, SCREEN_WIDTH - 1), clamp(pixel.y, 0, SCREEN_HEIGHT - 1)};
    return depth_drawn(&lens->depths[at.x / BAND], at.x % BAND, at.y) < depth - CELL / 2;
}

void halo_draw(camera *lens, point at, int32_t height, int32_t radius) {
    const point seen = seen_from(&lens->eye, at);
    if (seen.y < CELL) {
        return;
    }
    const point centre = {SCREEN_WIDTH / 2 + seen.x * FOCAL_LENGTH / seen.y,
                          lens->horizon -
                              (height - lens->shot->eye_height) * FOCAL_LENGTH / seen.y};
    if (is_covered(lens, centre, seen.y)) {
        return;
    }
    const int32_t size = radius * FOCAL_LENGTH / seen.y;
    for (int32_t ring = 1;
         ring <= HALO_RINGS && magnitude(centre.x - SCREEN_WIDTH / 2) < SCREEN_WIDTH / 2 + size;
         ring++) {
        const int32_t out = size * (ring + 1) / (HALO_RINGS + 1);
        canvas_shade_ellipse(lens->screen, centre, (point){out, out}, 1);
    }
}
