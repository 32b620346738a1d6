/* Floor, ceiling and sky. They are drawn along rows, where the depth does not change, in short runs
 * whose loops compilers turn into vector code. */
#include "raycast/planes.h"

#include <string.h>

enum { SOFTER_EVERY = 9 * CELL / 2 };

enum { RIPPLE_TICKS = 9, PUDDLE_SHADE = -2 };

/* The rows that walls cover in every column of each run. */
typedef struct cover {
    int32_t first[RUNS], end[RUNS];
} cover;

/* A twin may fetch on past the end of a row, up to a whole vector. */
typedef struct row_texels {
    _Alignas(RUN) uint16_t offsets[SCREEN_WIDTH + RUN];
    uint8_t colours[SCREEN_WIDTH + RUN];
} row_texels;

static const uint8_t *tile_of(const camera *lens, uint8_t art, int32_t depth) {
    static const uint8_t blank[TILE_SIDE * TILE_SIDE];
    const animation *frames = &lens->shot->art[art];
    const sprite *tile =
        &frames->frames[least(depth / SOFTER_EVERY, (int32_t)frames->frame_count - 1)];
    return tile->width * tile->height >= TILE_SIDE * TILE_SIDE ? tile->pixels : blank;
}

/* The art of each cell's floor. */
typedef struct flooring {
    uint8_t art[PLAN_SIDE][PLAN_SIDE];
} flooring;

static void list_floors(flooring *restrict floors, plan place) {
    for (int32_t y = 0; y < PLAN_SIDE; y++) {
        for (int32_t x = 0; x < PLAN_SIDE; x++) {
            floors->art[y][x] = plan_floor(&place, (point){x, y})->art;
        }
    }
}

static inline uint8_t floor_art(const flooring *floors, point fine) {
    return floors->art[(uint32_t)fine.y / (FINE * CELL) % PLAN_SIDE]
                      [(uint32_t)fine.x / (FINE * CELL) % PLAN_SIDE];
}

static inline int32_t light_along(const lightmap *light, point fine, int32_t haze) {
    const point at = {(int32_t)((uint32_t)fine.x / FINE), (int32_t)((uint32_t)fine.y / FINE)};
    return clamp(light_at(light, at) - haze, 0, MOST_LIGHT);
}

static const uint16_t counting[RUN] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                       11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                       22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

/* Here and below, a loop that was unrolled first would be left as scalar code. */
static void list_texels(uint16_t *restrict texels, const plane_row *restrict line) {
    uint16_t across[RUN];
    uint16_t down[RUN];
#pragma GCC unroll 4
    for (int32_t i = 0; i < RUN; i++) {
        across[i] = (uint16_t)(counting[i] * (uint16_t)line->step.x);
        down[i] = (uint16_t)(counting[i] * (uint16_t)line->step.y);
    }
    for (int32_t run = 0; run < line->runs; run++, texels += RUN) {
        const point from = along(line->at, line->stride, run);
#pragma GCC unroll 4
        for (int32_t i = 0; i < RUN; i++) {
            const uint16_t u = (uint16_t)((uint16_t)from.x + across[i]);
            const uint16_t v = (uint16_t)((uint16_t)from.y + down[i]);
            texels[i] = (uint16_t)(v / TEXEL * TILE_SIDE + u / TEXEL);
        }
    }
}

static void fetch_texels(uint8_t *to, const uint8_t *tile, const uint16_t *offsets, int32_t count) {
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < count; i++) {
        to[i] = tile[offsets[i]];
    }
}

/* By halving, the first pixel of a run that is past the floor that it starts on. */
static int32_t floor_edge(const flooring *floors, point from, point step, uint8_t art) {
    int32_t last = 0;
    for (int32_t leap = RUN / 2; leap > 0; leap /= 2) {
        last += floor_art(floors, along(from, step, last + leap)) == art ? leap : 0;
    }
    return last + 1;
}

/* The camera's `dimmed` table as arithmetic, except that a puddle stays CLEAR. */
static void apply_levels(uint8_t *restrict pixels, const uint8_t *restrict colours,
                         const uint8_t *restrict levels, int32_t count) {
    const uint8_t full = FULL_LIGHT / LIGHT_STEP;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t shade = colours[i] % SHADES;
        const uint8_t sum = (uint8_t)(shade + levels[i]);
        const uint8_t lit = (uint8_t)((sum > full ? sum : full) - full);
        const uint8_t moves = (uint8_t) - ((shade < FIRST_GLOWING_SHADE) & (colours[i] != CLEAR));
        pixels[i] = (uint8_t)(colours[i] ^ ((shade ^ lit) & moves));
    }
}

/* Spreads the light between the ends of each run, as whole shades. */
static void light_row(const plane_row *line, const uint8_t *colours, const lightmap *light) {
    uint16_t dither[RUN];
    for (int32_t i = 0; i < RUN; i++) {
        dither[i] = i < 4 ? (uint16_t)(dither_at(i, line->y) * RUN) : dither[i - 4];
    }
    uint8_t levels[RUNS * RUN];
    int32_t from = light_along(light, line->at, line->haze);
    for (int32_t run = 0; run < line->runs; run++) {
        const int32_t to = light_along(light, along(line->at, line->stride, run + 1), line->haze);
#pragma GCC unroll 4
        for (int32_t i = 0; i < RUN; i++) {
            const uint16_t sum =
                (uint16_t)(from * RUN + counting[i] * (int16_t)(to - from) + dither[i]);
            levels[run * RUN + i] = (uint8_t)(sum / (RUN * LIGHT_STEP));
        }
        from = to;
    }
    apply_levels(line->pixels, colours, levels, line->runs * RUN);
}

static void fetch_tile(const camera *lens, const plane_row *line, row_texels *texels, uint8_t art,
                       int32_t first, int32_t end) {
    const uint8_t *tile = tile_of(lens, art, line->depth);
    const uint16_t *from = &texels->offsets[first];
    uint8_t *to = &texels->colours[first];
    PLAIN_OR_AVX2(lens->screen, fetch_texels, fetch_texels_avx2)(to, tile, from, end - first);
}

static void fetch_floors(const camera *lens, const flooring *floors, const plane_row *line,
                         row_texels *texels) {
    const point stride = line->stride;
    const int32_t count = line->runs * RUN;
    point at = line->at;
    uint8_t art = floor_art(floors, at);
    int32_t fetched = 0;
    for (int32_t x = 0; x < count; x += RUN) {
        const point end = along(at, stride, 1);
        const uint8_t next_art = floor_art(floors, end);
        if (next_art != art) {
            const int32_t edge = x + floor_edge(floors, at, line->step, art);
            fetch_tile(lens, line, texels, art, fetched, edge);
            fetched = edge;
            art = next_art;
        }
        at = end;
    }
    fetch_tile(lens, line, texels, art, fetched, count);
}

/* The runs from `first` to `end`. */
static void draw_row(const camera *lens, const flooring *floors, int32_t y, int32_t first,
                     int32_t end) {
    const outlook *shot = lens->shot;
    const bool is_ceiling = y < lens->horizon;
    const int32_t depth = plane_depth(
        lens, is_ceiling ? shot->scenery->wall_height - shot->eye_height : shot->eye_height, y);
    const int32_t run = depth * FINE * RUN / FOCAL_LENGTH;
    const point stride = {scaled(run, -lens->eye.ahead.y), scaled(run, lens->eye.ahead.x)};
    const plane_row line = {
        .pixels = canvas_at(lens->screen, first * RUN, y),
        .y = y,
        .depth = depth,
        .runs = end - first,
        .haze = depth * shot->scenery->haze / CELL,
        .at = {lens->eye.at.x * FINE + scaled(depth * FINE, lens->ray_x[first * RUN]),
               lens->eye.at.y * FINE + scaled(depth * FINE, lens->ray_y[first * RUN])},
        .stride = stride,
        .step = {stride.x / RUN, stride.y / RUN}};
    row_texels texels;
    PLAIN_OR_AVX2(lens->screen, list_texels, list_texels_avx2)(texels.offsets, &line);
    if (is_ceiling) {
        fetch_tile(lens, &line, &texels, shot->scenery->above, 0, line.runs * RUN);
    } else {
        fetch_floors(lens, floors, &line, &texels);
    }
    PLAIN_OR_AVX2(lens->screen, light_row, light_row_avx2)(&line, texels.colours, shot->light);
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
    flooring floors;
    list_floors(&floors, *lens->shot->place);
    if (around->outdoors) {
        draw_sky(lens);
    }
    for (int32_t y = around->outdoors ? lens->horizon : 0; y < SCREEN_HEIGHT; y++) {
        int32_t first = 0;
        int32_t end = RUNS;
        while (first < end && hides(&hidden, first, y)) {
            first++;
        }
        while (first < end && hides(&hidden, end - 1, y)) {
            end--;
        }
        if (first < end) {
            draw_row(lens, &floors, y, first, end);
        }
    }
}

static bool holds_clear(const uint8_t *pixels) {
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint64_t eight;
    memcpy(&eight, pixels, sizeof eight);
    return ((eight - ones) & ~eight & ones << 7) != 0;
}

/* For each run of a row, a bit for each pixel that is CLEAR. */
static void list_clear(uint32_t *bits, const uint8_t *pixels) {
    memset(bits, 0, RUNS * sizeof *bits);
    for (size_t start = 0; start < SCREEN_WIDTH; start += sizeof(uint64_t)) {
        if (holds_clear(&pixels[start])) {
            for (size_t x = start; x < start + sizeof(uint64_t); x++) {
                bits[x / RUN] |= (uint32_t)(pixels[x] == CLEAR) << x % RUN;
            }
        }
    }
}

/* A puddle shows the wall of its column, mirrored about the wall's foot. */
void puddles_draw(const camera *lens, const strip *walls) {
    static const int32_t ripples[] = {0, 1, 1, 0, 0, -1, -1, 0};
    const uint8_t *dimmed = lens->dimmed[FULL_LIGHT / LIGHT_STEP + PUDDLE_SHADE];
    int32_t first = SCREEN_HEIGHT;
    for (int32_t x = 0; x < SCREEN_WIDTH; x++) {
        first = least(first, walls[x].end);
    }
    const uint8_t *screen = lens->screen->pixels;
    for (int32_t y = most(first, lens->horizon); y < SCREEN_HEIGHT; y++) {
        const int32_t ripple =
            ripples[((uint32_t)y + lens->shot->clock / RIPPLE_TICKS) % COUNT(ripples)];
        uint8_t *pixels = canvas_at(lens->screen, 0, y);
        uint32_t wet[RUNS];
        PLAIN_OR_AVX2(lens->screen, list_clear, list_clear_avx2)(wet, pixels);
        for (int32_t run = 0; run < RUNS; run++) {
            for (uint32_t left = wet[run]; left != 0; left &= left - 1) {
                const int32_t x = run * RUN + __builtin_ctz(left);
                if (y >= walls[x].end) {
                    const int32_t mirrored = most(2 * walls[x].end - y - 1, 0);
                    pixels[x] = dimmed[screen[mirrored * SCREEN_WIDTH +
                                              clamp(x + ripple, 0, SCREEN_WIDTH - 1)]];
                }
            }
        }
    }
}
