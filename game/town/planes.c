/* Floor, ceiling and sky. They are drawn along rows, where the depth does not change, in short runs
 * whose loops compilers turn into vector code. */
#include "town/camera.h"

#include <string.h>

enum { RUN = 32, RUNS = SCREEN_WIDTH / RUN, TILE_SIDE = 128, SOFTER_EVERY = 9 * CELL / 2 };

/* Positions along a row are this much finer than the plan's, so 16 bits span a tile exactly. */
enum { FINE = (1 << 16) / (2 * CELL), TEXEL = (1 << 16) / TILE_SIDE };

enum { RIPPLE_TICKS = 9, PUDDLE_SHADE = -2 };

typedef struct row {
    uint8_t *pixels;
    int32_t y, depth;
    int32_t first, end; /* the runs that no wall hides */
    bool is_ceiling;
} row;

/* The rows that walls cover in every column of each run. */
typedef struct cover {
    int32_t first[RUNS], end[RUNS];
} cover;

static const uint8_t *tile_of(const camera *lens, uint8_t art, int32_t depth) {
    static const uint8_t blank[TILE_SIDE * TILE_SIDE];
    const animation *frames = &lens->shot->art[art];
    const sprite *tile =
        &frames->frames[least(depth / SOFTER_EVERY, (int32_t)frames->frame_count - 1)];
    return tile->width * tile->height >= TILE_SIDE * TILE_SIDE ? tile->pixels : blank;
}

/* The place `pixels` along a run. */
static inline point along(point from, point step, int32_t pixels) {
    return (point){from.x + pixels * step.x, from.y + pixels * step.y};
}

static inline uint8_t floor_art(const plan *place, point fine) {
    const uint32_t x = (uint32_t)fine.x / (FINE * CELL) % PLAN_SIDE;
    const uint32_t y = (uint32_t)fine.y / (FINE * CELL) % PLAN_SIDE;
    return place->decor_legend[(uint8_t)place->decor[y][2 * x] % LEGEND_SIZE].art;
}

static inline int32_t light_along(const lightmap *light, point fine, int32_t haze) {
    const point at = {(int32_t)((uint32_t)fine.x / FINE), (int32_t)((uint32_t)fine.y / FINE)};
    return clamp(light_at(light, at) - haze, 0, MOST_LIGHT);
}

/* What every run of a row shares. */
typedef struct comb {
    uint16_t u[RUN], v[RUN]; /* from the start of the run */
    uint16_t count[RUN], dither[RUN];
} comb;

/* Here and below, a loop that was unrolled first would be left as scalar code. */
static inline void make_comb(comb *teeth, point step, int32_t y) {
    static const uint16_t count[RUN] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                        11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                        22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
#pragma GCC unroll 4
    for (int32_t i = 0; i < RUN; i++) {
        teeth->count[i] = count[i];
        teeth->u[i] = (uint16_t)(count[i] * (uint16_t)step.x);
        teeth->v[i] = (uint16_t)(count[i] * (uint16_t)step.y);
    }
    for (int32_t i = 0; i < RUN; i++) {
        teeth->dither[i] = (uint16_t)(dither_at(i, y) * RUN);
    }
}

static inline void list_texels(uint16_t *restrict texels, const comb *restrict teeth, point from) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < RUN; i++) {
        const uint16_t u = (uint16_t)((uint16_t)from.x + teeth->u[i]);
        const uint16_t v = (uint16_t)((uint16_t)from.y + teeth->v[i]);
        texels[i] = (uint16_t)(v / TEXEL * TILE_SIDE + u / TEXEL);
    }
}

/* Spreads the light between a run's ends, as whole shades. */
static inline void list_levels(uint8_t *restrict levels, const comb *restrict teeth, int32_t from,
                               int32_t to) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < RUN; i++) {
        const uint16_t light =
            (uint16_t)(from * RUN + teeth->count[i] * (int16_t)(to - from) + teeth->dither[i]);
        levels[i] = (uint8_t)(light / (RUN * LIGHT_STEP));
    }
}

static inline void fetch(uint8_t *to, const uint8_t *tile, const uint16_t *texels, ptrdiff_t first,
                         ptrdiff_t end) {
#pragma GCC unroll 8
    for (ptrdiff_t x = first; x < end; x++) {
        to[x] = tile[texels[x]];
    }
}

/* By halving, the first pixel of a run that is past the floor that it starts on. */
static int32_t floor_edge(const plan *place, point from, point step, uint8_t art) {
    int32_t last = 0;
    for (int32_t leap = RUN / 2; leap > 0; leap /= 2) {
        last += floor_art(place, along(from, step, last + leap)) == art ? leap : 0;
    }
    return last + 1;
}

/* The camera's `dimmed` table as arithmetic, except that a puddle stays CLEAR. */
static void apply_levels(uint8_t *restrict pixels, const uint8_t *restrict levels, int32_t count) {
    const uint8_t full = FULL_LIGHT / LIGHT_STEP;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t shade = pixels[i] % SHADES;
        const uint8_t sum = (uint8_t)(shade + levels[i]);
        const uint8_t lit = (uint8_t)((sum > full ? sum : full) - full);
        const bool kept = shade >= FIRST_GLOWING_SHADE || pixels[i] == CLEAR;
        pixels[i] = (uint8_t)(pixels[i] - shade + (kept ? shade : lit));
    }
}

static void draw_row(const camera *lens, row line) {
    const outlook *shot = lens->shot;
    const point ray = column_ray(&lens->eye, line.first * RUN);
    const int32_t pixel = line.depth * FINE * RUN / FOCAL_LENGTH;
    const point stride = {scaled(pixel, -lens->eye.ahead.y), scaled(pixel, lens->eye.ahead.x)};
    const point step = {stride.x / RUN, stride.y / RUN};
    const int32_t haze = line.depth * shot->scenery->haze / CELL;
    point at = {lens->eye.at.x * FINE + scaled(line.depth * FINE, ray.x),
                lens->eye.at.y * FINE + scaled(line.depth * FINE, ray.y)};
    comb teeth;
    make_comb(&teeth, step, line.y);
    uint8_t levels[SCREEN_WIDTH];
    uint16_t texels[SCREEN_WIDTH];
    uint8_t art = line.is_ceiling ? shot->scenery->above : floor_art(shot->place, at);
    int32_t light = light_along(shot->light, at, haze);
    int32_t fetched = line.first * RUN;
    for (int32_t x = line.first * RUN; x < line.end * RUN; x += RUN) {
        const point end = along(at, stride, 1);
        const uint8_t next_art = line.is_ceiling ? art : floor_art(shot->place, end);
        const int32_t next_light = light_along(shot->light, end, haze);
        list_texels(&texels[x], &teeth, at);
        list_levels(&levels[x], &teeth, light, next_light);
        if (next_art != art) {
            const int32_t edge = x + floor_edge(shot->place, at, step, art);
            fetch(line.pixels, tile_of(lens, art, line.depth), texels, fetched, edge);
            fetched = edge;
        }
        art = next_art;
        light = next_light;
        at = end;
    }
    fetch(line.pixels, tile_of(lens, art, line.depth), texels, fetched, line.end * RUN);
    apply_levels(&line.pixels[line.first * RUN], &levels[line.first * RUN],
                 (line.end - line.first) * RUN);
}

static void draw_sky(const camera *lens) {
    const sprite *sky = animation_frame(&lens->shot->art[lens->shot->scenery->above], 0);
    const int32_t left = lens->shot->player.heading * sky->width / TURN;
    for (int32_t y = 0; y < lens->horizon; y++) {
        const uint8_t *from = &sky->pixels[least(y, sky->height - 1) * sky->width];
        for (int32_t x = 0; x < SCREEN_WIDTH;) {
            const int32_t u = (left + x) % sky->width;
            const int32_t count = least(sky->width - u, SCREEN_WIDTH - x);
            memcpy(canvas_at(lens->screen, x, y), from + u, (size_t)count);
            x += count;
        }
    }
}

static cover cover_of(const strip *walls) {
    cover hidden;
    for (int32_t run = 0; run < RUNS; run++) {
        hidden.first[run] = 0;
        hidden.end[run] = SCREEN_HEIGHT;
        for (int32_t x = run * RUN; x < (run + 1) * RUN; x++) {
            hidden.first[run] = most(hidden.first[run], walls[x].first);
            hidden.end[run] = least(hidden.end[run], walls[x].end);
        }
    }
    return hidden;
}

static bool hides(const cover *hidden, int32_t run, int32_t y) {
    return y >= hidden->first[run] && y < hidden->end[run];
}

void planes_draw(const camera *lens, const strip *walls) {
    const scenery *around = lens->shot->scenery;
    const cover hidden = cover_of(walls);
    if (around->outdoors) {
        draw_sky(lens);
    }
    for (int32_t y = around->outdoors ? lens->horizon : 0; y < SCREEN_HEIGHT; y++) {
        row line = {canvas_at(lens->screen, 0, y), y, .end = RUNS, .is_ceiling = y < lens->horizon};
        const int32_t height =
            line.is_ceiling ? around->wall_height - lens->shot->eye_height : lens->shot->eye_height;
        line.depth = scaled(height, lens->row_depth[y]);
        while (line.first < line.end && hides(&hidden, line.first, y)) {
            line.first++;
        }
        while (line.first < line.end && hides(&hidden, line.end - 1, y)) {
            line.end--;
        }
        if (line.first < line.end) {
            draw_row(lens, line);
        }
    }
}

static bool holds_clear(const uint8_t *pixels) {
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint64_t eight;
    memcpy(&eight, pixels, sizeof eight);
    return ((eight - ones) & ~eight & ones << 7) != 0;
}

/* A puddle shows the wall of its column, mirrored about the wall's foot. */
void puddles_draw(const camera *lens, const strip *walls) {
    static const int32_t ripples[] = {0, 1, 1, 0, 0, -1, -1, 0};
    const uint8_t *dimmed = lens->dimmed[FULL_LIGHT / LIGHT_STEP + PUDDLE_SHADE];
    for (int32_t y = lens->horizon; y < SCREEN_HEIGHT; y++) {
        const int32_t ripple =
            ripples[((uint32_t)y + lens->shot->clock / RIPPLE_TICKS) % COUNT(ripples)];
        uint8_t *pixels = canvas_at(lens->screen, 0, y);
        for (int32_t start = 0; start < SCREEN_WIDTH; start += (int32_t)sizeof(uint64_t)) {
            const int32_t end =
                holds_clear(pixels + start) ? start + (int32_t)sizeof(uint64_t) : start;
            for (int32_t x = start; x < end; x++) {
                if (pixels[x] == CLEAR && y >= walls[x].end) {
                    const int32_t column = clamp(x + ripple, 0, SCREEN_WIDTH - 1);
                    pixels[x] = dimmed[*canvas_at(lens->screen, column,
                                                  clamp(2 * walls[x].end - y - 1, 0, y))];
                }
            }
        }
    }
}
