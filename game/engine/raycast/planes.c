/* Floor, ceiling and sky. They are drawn along rows, where the depth does not change, in short runs
 * within which the texels and the light go straight. */
#include "raycast/camera.h"

#include <string.h>

enum { RUN = 32, RUNS = SCREEN_WIDTH / RUN, TILE_SIDE = 128 };

/* Positions along a row are this much finer than the plan's, so 16 bits span a tile exactly. */
enum { FINE = (1 << 16) / (2 * CELL), TEXEL = (1 << 16) / TILE_SIDE };

enum { SOFTER_EVERY = 9 * CELL / 2 };

enum { RIPPLE_TICKS = 9, PUDDLE_SHADE = -2 };

/* The rows that walls cover in every column of each run. */
typedef struct walled {
    int16_t first[2 * BLOCK], end[2 * BLOCK];
} walled;

/* The ends of a row's runs, padded to whole vectors. */
enum { ENDS = (RUNS / WORD_LANES + 1) * WORD_LANES };

/* Rows are set up several at a time, so that the processor need not wait for one. */
enum { BATCH = 12 };

/* The runs of a row of floor or ceiling that no wall hides. */
typedef struct plane_row {
    uint8_t *pixels;
    int32_t y, depth, runs;
    int32_t haze;
    point at, stride, step; /* where it starts, and how far a run and a pixel go */
    int32_t lights[ENDS];
} plane_row;

/* The place so many steps on. */
static inline point along(point from, point step, int32_t steps) {
    return (point){from.x + steps * step.x, from.y + steps * step.y};
}

static const uint8_t *tile_of(const camera *lens, uint8_t art, int32_t depth) {
    static const uint8_t blank[TILE_SIDE * TILE_SIDE];
    const animation *frames = &lens->shot->art[art];
    const sprite *tile =
        &frames->frames[least(depth / SOFTER_EVERY, (int32_t)frames->frame_count - 1)];
    return tile->width * tile->height >= TILE_SIDE * TILE_SIDE ? tile->pixels : blank;
}

static inline uint8_t floor_art(const survey *map, point fine) {
    return map->floors[(uint32_t)fine.y / (FINE * CELL) % PLAN_SIDE]
                      [(uint32_t)fine.x / (FINE * CELL) % PLAN_SIDE];
}

/* By halving, the first pixel of a run that is past the floor that it starts on. */
static int32_t floor_edge(const survey *map, point from, point step, uint8_t art) {
    int32_t last = 0;
    for (int32_t leap = RUN / 2; leap > 0; leap /= 2) {
        last += floor_art(map, along(from, step, last + leap)) == art ? leap : 0;
    }
    return last + 1;
}

/* `light_at` the ends of the runs, less the haze. */
INLINE void list_lights(plane_row *line, const lightmap *light) {
    for (int32_t first = 0; first <= line->runs; first += WORD_LANES) {
        const u32s ends = word_numbers() + (uint32_t)first;
        const u32s x = ((uint32_t)line->at.x + ends * (uint32_t)line->stride.x) / FINE;
        const u32s y = ((uint32_t)line->at.y + ends * (uint32_t)line->stride.y) / FINE;
        vector_put(&line->lights[first],
                   (u8s)clamped(lights_at(light, x, y) - line->haze, 0, MOST_LIGHT));
    }
}

/* Where each pixel of a row is on a tile. */
INLINE void list_offsets(uint16_t *offsets, const plane_row *line) {
    u16s u = (uint16_t)line->at.x + short_numbers() * (uint16_t)line->step.x;
    u16s v = (uint16_t)line->at.y + short_numbers() * (uint16_t)line->step.y;
    for (const uint16_t *end = &offsets[line->runs * RUN]; offsets < end; offsets += RUN) {
#pragma GCC unroll 4
        for (int32_t x = 0; x < RUN; x += SHORT_LANES) {
            const u16s across = u + (uint16_t)(x * line->step.x);
            const u16s down = v + (uint16_t)(x * line->step.y);
            vector_put(&offsets[x], (u8s)(down / TEXEL * TILE_SIDE + across / TEXEL));
        }
        u += (uint16_t)line->stride.x;
        v += (uint16_t)line->stride.y;
    }
}

/* What is added to the light of each pixel of a row before it is cut to whole steps of shade. */
INLINE i16s dither_of(int32_t y) {
    int16_t pattern[BLOCK / 2];
    for (int32_t x = 0; x < BLOCK / 2; x++) {
        pattern[x] = (int16_t)((dither_at(x, y) - FULL_LIGHT) * RUN);
    }
    return (i16s)every_block(pattern);
}

/* Lights the vector at `x` in a run, whose light goes from `from` to `to`. A puddle stays CLEAR. */
INLINE u8s lit_along(u8s texels, int32_t x, i16s from, i16s to, i16s dither) {
    _Static_assert(RUN * LIGHT_STEP == 1 << 9, "the shifts divide by this");
    const u16s numbers = short_numbers() + (short_numbers() & (BLOCK / 2)) + (uint16_t)x;
    const i16s left = from * RUN + dither + (to - from) * (i16s)numbers;
    const i16s right = left + (to - from) * (BLOCK / 2);
    return lit(texels, narrowed(left >> 9, right >> 9)) & ~(u8s)(texels == CLEAR);
}

/* A floor may change once in a run, and a ceiling never does. */
INLINE void draw_runs(const camera *lens, const plane_row *line, bool is_ceiling) {
    _Alignas(LANES) uint16_t offsets[SCREEN_WIDTH];
    const int32_t *lights = line->lights;
    uint8_t *pixels = line->pixels;
    const ptrdiff_t runs = line->runs;
    const point stride = line->stride;
    list_offsets(offsets, line);
    const i16s dither = dither_of(line->y);
    point at = line->at;
    uint8_t art = is_ceiling ? lens->shot->scenery->above : floor_art(&lens->map, at);
    const uint8_t *tile = tile_of(lens, art, line->depth);
    i16s from = (i16s)every_short((uint32_t)lights[0]);
    for (ptrdiff_t run = 0; run < runs; run++) {
        u8s texels[RUN / LANES];
        for (ptrdiff_t i = 0; i < RUN / LANES; i++) {
            texels[i] = fetched_by_shorts(tile, &offsets[run * RUN + i * LANES]);
        }
        const point end = along(at, stride, 1);
        if (!is_ceiling && floor_art(&lens->map, end) != art) {
            const int32_t edge = floor_edge(&lens->map, at, line->step, art);
            art = floor_art(&lens->map, end);
            tile = tile_of(lens, art, line->depth);
            for (int32_t i = 0; i < RUN / LANES; i++) {
                texels[i] =
                    where((i8s)every_byte(edge - i * LANES) > (i8s)byte_numbers(), texels[i],
                          fetched_by_shorts(tile, &offsets[run * RUN + i * LANES]));
            }
        }
        const i16s to = (i16s)every_short((uint32_t)lights[run + 1]);
        for (int32_t i = 0; i < RUN / LANES; i++) {
            vector_put(&pixels[run * RUN + i * LANES],
                       lit_along(texels[i], i * LANES, from, to, dither));
        }
        from = to;
        at = end;
    }
}

/* The runs from the first to the last that walls do not hide in a row. */
typedef struct opening {
    int32_t first, end;
} opening;

static opening opening_in(const walled *hidden, int32_t y) {
    uint32_t open = 0;
    for (int32_t run = 0; run < RUNS; run += BLOCK) {
        const halves first = halves_at(&hidden->first[run]);
        const halves end = halves_at(&hidden->end[run]);
        const int16_t row = (int16_t)y;
        const i8s hides = narrowed(~(first.left > row) & (end.left > row),
                                   ~(first.right > row) & (end.right > row));
        open |= (~bits_of(hides) & UINT16_MAX) << run;
    }
    open &= (1U << RUNS) - 1;
    return open != 0 ? (opening){__builtin_ctz(open), 32 - __builtin_clz(open)} : (opening){0};
}

static void set_up_row(plane_row *line, const camera *lens, int32_t y, opening shown) {
    const outlook *shot = lens->shot;
    const int32_t ceiling = shot->scenery->wall_height - shot->eye_height;
    const int32_t depth = plane_depth(lens, y < lens->horizon ? ceiling : shot->eye_height, y);
    const int32_t run = depth * FINE * RUN / FOCAL_LENGTH;
    const int32_t x = shown.first * RUN;
    memset(line->lights, 0, sizeof line->lights);
    line->pixels = canvas_at(lens->screen, x, y);
    line->y = y;
    line->depth = depth;
    line->runs = shown.end - shown.first;
    line->haze = depth * shot->scenery->haze / CELL;
    line->at = (point){lens->eye.at.x * FINE + scaled(depth * FINE, lens->ray_x[x]),
                       lens->eye.at.y * FINE + scaled(depth * FINE, lens->ray_y[x])};
    line->stride = (point){scaled(run, -lens->eye.ahead.y), scaled(run, lens->eye.ahead.x)};
    line->step = (point){line->stride.x / RUN, line->stride.y / RUN};
}

static void draw_rows(const camera *lens, plane_row *lines, int32_t count) {
    for (plane_row *line = lines; line < lines + count; line++) {
        list_lights(line, lens->shot->light);
    }
    for (const plane_row *line = lines; line < lines + count; line++) {
        if (line->y < lens->horizon) {
            draw_runs(lens, line, true);
        } else {
            draw_runs(lens, line, false);
        }
    }
}

/* Only where it may show, above the roofs. */
static void draw_sky(const camera *lens) {
    const sprite *sky = animation_frame(&lens->shot->art[lens->shot->scenery->above], 0);
    const int32_t left = lens->shot->player.heading * sky->width / TURN;
    walled hidden = {0};
    for (int32_t run = 0; run < RUNS; run++) {
        int32_t lowest = 0;
        for (int32_t x = run * RUN; x < (run + 1) * RUN; x++) {
            lowest = most(lowest, lens->wall_solid[x]);
        }
        hidden.first[run] = (int16_t)lowest;
        hidden.end[run] = SCREEN_HEIGHT;
    }
    for (int32_t y = 0; y < lens->horizon; y++) {
        const uint8_t *from = &sky->pixels[least(y, sky->height - 1) * sky->width];
        const opening shown = opening_in(&hidden, y);
        for (int32_t x = shown.first * RUN; x < shown.end * RUN;) {
            const int32_t u = (left + x) % sky->width;
            const int32_t count = least(sky->width - u, shown.end * RUN - x);
            memcpy(canvas_at(lens->screen, x, y), from + u, (size_t)count);
            x += count;
        }
    }
}

static walled walled_rows(const strip *walls) {
    walled hidden = {0};
    for (int32_t run = 0; run < RUNS; run++) {
        int32_t first = 0;
        int32_t end = SCREEN_HEIGHT;
        for (int32_t x = run * RUN; x < (run + 1) * RUN; x++) {
            first = most(first, walls[x].first);
            end = least(end, walls[x].end);
        }
        hidden.first[run] = (int16_t)first;
        hidden.end[run] = (int16_t)end;
    }
    return hidden;
}

void planes_draw(const camera *lens, const strip *walls) {
    const scenery *around = lens->shot->scenery;
    const walled hidden = walled_rows(walls);
    if (around->outdoors) {
        draw_sky(lens);
    }
    for (int32_t y = around->outdoors ? lens->horizon : 0; y < SCREEN_HEIGHT;) {
        plane_row lines[BATCH];
        int32_t count = 0;
        for (; count < BATCH && y < SCREEN_HEIGHT; y++) {
            const opening shown = opening_in(&hidden, y);
            if (shown.first < shown.end) {
                set_up_row(&lines[count++], lens, y, shown);
            }
        }
        draw_rows(lens, lines, count);
    }
}

/* As lit_solid would make it. */
static inline uint8_t reflected(uint8_t colour) {
    const bool stays = colour == CLEAR || colour % SHADES >= FIRST_GLOWING_SHADE;
    return stays ? colour : (uint8_t)most(shaded(colour, PUDDLE_SHADE), 1);
}

enum { WORD_BITS = 64 };

/* A bit for each of so many pixels that is CLEAR. */
INLINE uint64_t clear_among(const uint8_t *pixels) {
    uint64_t bits = 0;
    for (int32_t x = 0; x < WORD_BITS; x += LANES) {
        bits |= (uint64_t)bits_of(vector_at(&pixels[x]) == CLEAR) << x;
    }
    return bits;
}

/* A puddle shows the wall of its column, mirrored about the wall's foot. */
void puddles_draw(const camera *lens, const strip *walls) {
    static const int32_t ripples[] = {0, 1, 1, 0, 0, -1, -1, 0};
    uint8_t dimmed[SHADES * SHADES];
    for (int32_t colour = 0; colour < SHADES * SHADES; colour++) {
        dimmed[colour] = reflected((uint8_t)colour);
    }
    int32_t first = SCREEN_HEIGHT;
    for (int32_t x = 0; x < SCREEN_WIDTH; x++) {
        first = least(first, walls[x].end);
    }
    const uint8_t *screen = lens->screen->pixels;
    for (int32_t y = most(first, lens->horizon); y < SCREEN_HEIGHT; y++) {
        const int32_t ripple =
            ripples[((uint32_t)y + lens->shot->clock / RIPPLE_TICKS) % COUNT(ripples)];
        uint8_t *pixels = canvas_at(lens->screen, 0, y);
        for (int32_t start = 0; start < SCREEN_WIDTH; start += WORD_BITS) {
            for (uint64_t wet = clear_among(&pixels[start]); wet != 0; wet &= wet - 1) {
                const int32_t x = start + __builtin_ctzll(wet);
                if (y >= walls[x].end) {
                    const int32_t mirrored = most(2 * walls[x].end - y - 1, 0);
                    pixels[x] = dimmed[screen[mirrored * SCREEN_WIDTH +
                                              clamp(x + ripple, 0, SCREEN_WIDTH - 1)]];
                }
            }
        }
    }
}
