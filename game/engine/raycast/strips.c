/* The columns of walls, and of the sides of furniture. A shuffle can stretch texels only along a
 * vector, so the columns of a band are stretched as rows, and then turned upright. */
#include "raycast/camera.h"

/* Rows are stretched and turned LANES at a time, in a square for each block. */
enum { PANEL_HEIGHT = (SCREEN_HEIGHT / LANES + 3) * LANES };

/* A vector that starts on a strip's last texel reads on past it. */
enum { MOST_STEP = 7 * UNIT };
_Static_assert(LANES *MOST_STEP / UNIT + BLOCK <= COLUMN_SLACK, "reads stay within the slack");

/* What it costs to stretch a strip, and to turn a row, in texels that are taken one by one. */
enum { STRIP_COST = 6, ROW_COST = 2 };

/* Strips as rows, from the screen's row `top`. They are CLEAR where no strip reaches. */
typedef uint8_t stretched[PANEL_HEIGHT];

/* What some strips have in common. */
typedef struct extent {
    int32_t top, height; /* `top` is even */
    int32_t texels;
    uint32_t step; /* the longest */
} extent;

INLINE extent extent_of(const strip *strips, int32_t count) {
    extent all = {SCREEN_HEIGHT};
    int32_t end = 0;
    for (const strip *column = strips; column < strips + count; column++) {
        all.top = least(all.top, column->first);
        end = most(end, column->end);
        all.texels += column->end - column->first;
        all.step = column->step > all.step ? column->step : all.step;
    }
    all.top -= all.top % 2;
    all.height = end - all.top;
    return all;
}

/* Steps of shade for the light in each column, which is dithered over two rows and two columns. */
INLINE i8s dithered(u8s lights, int32_t y) {
    const u8s even = every_byte(dither_at(0, y) + 2);
    const u8s odd = every_byte(dither_at(1, y) + 2);
    return (i8s)((lights + zipped_left(even, odd)) / LIGHT_STEP) - PLAIN_LEVEL;
}

/* The whole texels in so many steps, by way of no number above 16 bits. */
INLINE i16s texels_in(u16s steps, uint32_t step) {
    return (i16s)((steps * (uint16_t)(step >> 12) + (steps * (uint16_t)(step % 4096) >> 12)) >> 4);
}

/* Stretches a strip's art along a row, and leaves CLEAR after it. Each block starts from a texel of
 * its own, and finds the others within so many `windows` of that. */
INLINE void stretch(uint8_t *to, const strip *column, int32_t windows) {
    const int32_t count = column->end - column->first;
    const uint8_t *art = column->texels;
    const uint32_t step = column->step;
    uint32_t v = column->v;
    const u16s left = short_numbers() % (BLOCK / 2);
    const u16s right = left + BLOCK / 2;
    const i8s wholes = narrowed(texels_in(left, step), texels_in(right, step));
    /* A fraction above its `room` carries. Both are offset by half, as the comparison is signed. */
    const i16s left_room = (i16s)(INT16_MAX - left * (uint16_t)step);
    const i16s right_room = (i16s)(INT16_MAX - right * (uint16_t)step);
    const u16s block_starts = short_numbers() / (BLOCK / 2) * BLOCK;
    u16s fractions = (uint16_t)(v + UNIT / 2) + block_starts * (uint16_t)step;
    for (ptrdiff_t y = 0; y < count; y += LANES, v += LANES * step) {
        const uint8_t *first = &art[v / UNIT];
        const uint8_t *second = &art[(v + BLOCK * step) / UNIT];
        u8s indices =
            (u8s)(wholes - narrowed((i16s)fractions > left_room, (i16s)fractions > right_room));
        u8s texels = shuffled(blocks_at(first, second), windows > 1 ? windowed(indices) : indices);
        for (ptrdiff_t next = BLOCK; next < (ptrdiff_t)windows * BLOCK; next += BLOCK) {
            indices -= BLOCK;
            texels |= shuffled(blocks_at(first + next, second + next), windowed(indices));
        }
        vector_put(&to[y], texels);
        fractions += every_short(step) * LANES;
    }
    vector_put(&to[count], every_byte(CLEAR));
}

INLINE void take_one_by_one(uint8_t *to, ptrdiff_t pitch, strip column) {
    for (int32_t y = column.first; y < column.end; y++, to += pitch, column.v += column.step) {
        *to = column.texels[column.v / UNIT];
    }
}

/* The usual cases are named outright, so that each gets a loop of its own. */
INLINE void stretch_any(uint8_t *to, const strip *column, uint32_t longest_step) {
    if (!CAN_SHUFFLE || longest_step > MOST_STEP) {
        take_one_by_one(to, 1, *column);
        return;
    }
    const uint32_t windows = ((BLOCK - 1) * longest_step + UNIT - 1) / UNIT / BLOCK + 1;
    if (windows == 1) {
        stretch(to, column, 1);
    } else if (windows == 2) {
        stretch(to, column, 2);
    } else if (windows == 3) {
        stretch(to, column, 3);
    } else {
        stretch(to, column, (int32_t)windows);
    }
}

INLINE void clear_columns(stretched *columns, size_t count, int32_t height) {
    for (ptrdiff_t y = 0; y < height; y += LANES) {
#pragma GCC unroll 32
        for (size_t i = 0; i < count; i++) {
            vector_put(&columns[i][y], every_byte(CLEAR));
        }
        FROM_MEMORY(columns); /* or this becomes a call of memset for each */
    }
}

/* Walls have no depth to keep, so a vector of them is LANES columns of one row. */
static void draw_wall_panel(uint8_t *to, const strip *walls) {
    extent all = extent_of(walls, LANES);
    /* It is turned in whole squares, of which the last may hang below the screen. */
    all.height = (all.height + BLOCK - 1) / BLOCK * BLOCK;
    const int32_t overhang = most(all.top + all.height - SCREEN_HEIGHT, 0);
    _Alignas(LANES) stretched columns[LANES];
    uint8_t lights[LANES];
    clear_columns(columns, LANES, all.height);
    for (size_t i = 0; i < LANES; i++) {
        lights[i] = (uint8_t)walls[i].light;
        stretch_any(&columns[i][walls[i].first - all.top], &walls[i], all.step);
    }
    const i8s steps[2] = {dithered(vector_at(lights), 0), dithered(vector_at(lights), 1)};
    for (int32_t y = 0; y < all.height; y += BLOCK) {
        u8s rows[BLOCK];
#pragma GCC unroll 16
        for (size_t i = 0; i < BLOCK; i++) {
            rows[i] = blocks_at(&columns[i][y], &columns[i + LANES - BLOCK][y]);
        }
        transpose(rows);
        uint8_t *row = &to[(all.top + y) * SCREEN_WIDTH];
        const int32_t count = y + BLOCK < all.height ? BLOCK : BLOCK - overhang;
#pragma GCC unroll 16
        for (int32_t i = 0; i < BLOCK; i++, row += SCREEN_WIDTH) {
            if (i == count) {
                break;
            }
            vector_put(row,
                       where(rows[i] == CLEAR, vector_at(row), lit_solid(rows[i], steps[i % 2])));
        }
    }
}

void strips_draw_walls(camera *lens, const strip *walls) {
    for (int32_t x = 0; x < SCREEN_WIDTH; x += LANES) {
        draw_wall_panel(canvas_at(lens->screen, x, 0), &walls[x]);
    }
}

INLINE void turn_band(uint8_t (*rows)[BAND], const strip *strips, int32_t count, extent all) {
    _Alignas(LANES) stretched columns[BAND];
    clear_columns(columns, BAND, all.height);
    for (const strip *column = strips; column < strips + count; column++) {
        stretch_any(&columns[(uint32_t)column->x % BAND][column->first - all.top], column,
                    all.step);
    }
    for (ptrdiff_t y = 0; y < all.height; y += LANES) {
        u8s squares[BAND];
#pragma GCC unroll 16
        for (size_t i = 0; i < BAND; i++) {
            squares[i] = vector_at(&columns[i][y]);
        }
        transpose(squares);
#pragma GCC unroll 16
        for (ptrdiff_t i = 0; i < BAND; i++) {
            blocks_put(rows[y + i], rows[y + i + BLOCK], squares[i]);
        }
    }
}

/* Few texels are sooner put straight into their rows. */
INLINE void fill_band(uint8_t (*rows)[BAND], const strip *strips, int32_t count, extent all) {
    if (CAN_SHUFFLE && all.step <= MOST_STEP &&
        all.texels > STRIP_COST * count + ROW_COST * most(all.height, LANES)) {
        turn_band(rows, strips, count, all);
        return;
    }
    for (ptrdiff_t y = 0; y < all.height; y += 8) {
        for (ptrdiff_t i = 0; i < 8; i += BLOCKS) {
            vector_put(rows[y + i], every_byte(CLEAR));
        }
        FROM_MEMORY(rows);
    }
    for (const strip *column = strips; column < strips + count; column++) {
        uint8_t *top = (uint8_t *)rows + (column->first - all.top) * BAND;
        take_one_by_one(top + (uint32_t)column->x % BAND, BAND, *column);
    }
}

void strips_draw_furniture(camera *lens, const strip *strips, int32_t count) {
    int16_t nearnesses[BAND] = {0};
    uint8_t lights[BAND] = {0};
    for (const strip *column = strips; column < strips + count; column++) {
        nearnesses[(uint32_t)column->x % BAND] = (int16_t)(FARTHEST - column->depth);
        lights[(uint32_t)column->x % BAND] = (uint8_t)column->light;
    }
    const extent all = extent_of(strips, count);
    _Alignas(LANES) uint8_t rows[PANEL_HEIGHT][BAND];
    fill_band(rows, strips, count, all);

    const int32_t band = (int32_t)((uint32_t)strips->x / BAND);
    depths_open(&lens->depths[band], all.top, all.top + all.height);
    const halves nearness = halves_at(nearnesses);
    const i8s odd = dithered(every_block(lights), 1);
    const i8s steps[2] = {
        (i8s)where(byte_numbers() < BLOCK, (u8s)dithered(every_block(lights), 0), (u8s)odd), odd};
    uint8_t *to = canvas_at(lens->screen, band * BAND, all.top);
    halves *drawn = &lens->depths[band].nearness[all.top / BLOCKS];
    for (ptrdiff_t y = 0; y < all.height; y += 2) {
        for (ptrdiff_t i = 0; i < 2; i += BLOCKS) {
            put_rows_in_depth(&to[(y + i) * SCREEN_WIDTH], drawn++, vector_at(rows[y + i]),
                              steps[i], nearness);
        }
    }
}
