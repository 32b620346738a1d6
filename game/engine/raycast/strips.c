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

/* The strips of a band. Its texels start at the screen's row `top`, and are CLEAR where no strip
 * reaches. */
typedef struct panel {
    _Alignas(LANES) uint8_t texels[PANEL_HEIGHT][BAND];
    int16_t nearness[BAND];
    uint8_t levels[2][BAND];
    int32_t top, height;
} panel;

/* Turns LANES rows upright, starting `y` into the columns. */
INLINE void turn_upright(uint8_t (*rows)[BAND], uint8_t (*columns)[PANEL_HEIGHT], ptrdiff_t y) {
    u8s squares[BAND];
#pragma GCC unroll 16
    for (size_t i = 0; i < BAND; i++) {
        squares[i] = vector_at(&columns[i][y]);
    }
    transpose(squares);
#pragma GCC unroll 16
    for (size_t i = 0; i < BAND; i++) {
        blocks_put(rows[i], rows[i + BAND], squares[i]);
    }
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

INLINE void stretch_all(panel *made, const strip *strips, const strip *end, int32_t windows) {
    _Alignas(LANES) uint8_t columns[BAND][PANEL_HEIGHT];
    const int32_t top = made->top;
    const int32_t height = made->height;
    for (ptrdiff_t y = 0; y < height; y += LANES) {
#pragma GCC unroll 16
        for (size_t i = 0; i < BAND; i++) {
            vector_put(&columns[i][y], every_byte(CLEAR));
        }
    }
    for (const strip *column = strips; column < end; column++) {
        uint8_t *to = &columns[(uint32_t)column->x % BAND][column->first - top];
        /* The usual cases are named outright, so that each gets a loop of its own. */
        if (windows == 1) {
            stretch(to, column, 1);
        } else if (windows == 2) {
            stretch(to, column, 2);
        } else if (windows == 3) {
            stretch(to, column, 3);
        } else {
            stretch(to, column, windows);
        }
    }
    for (ptrdiff_t y = 0; y < height; y += LANES) {
        turn_upright(&made->texels[y], columns, y);
    }
}

/* For a few texels, or art that is shrunk too far for a shuffle. */
INLINE void take_one_by_one(panel *made, const strip *strips, const strip *end) {
    const int32_t top = made->top;
    for (ptrdiff_t y = 0; y < made->height; y += 8) {
        for (ptrdiff_t i = 0; i < 8; i += BLOCKS) {
            vector_put(made->texels[y + i], every_byte(CLEAR));
        }
    }
    for (const strip *next = strips; next < end; next++) {
        strip column = *next;
        for (ptrdiff_t y = column.first - top; y < column.end - top; y++, column.v += column.step) {
            made->texels[y][(uint32_t)column.x % BAND] = column.texels[column.v / UNIT];
        }
    }
}

INLINE void make_panel(panel *made, const strip *strips, int32_t count) {
    int32_t first = SCREEN_HEIGHT;
    int32_t end = 0;
    int32_t texels = 0;
    uint32_t step = 0;
    __builtin_memset(made->nearness, 0, sizeof made->nearness);
    __builtin_memset(made->levels, 0, sizeof made->levels);
    for (const strip *column = strips; column < strips + count; column++) {
        const uint32_t i = (uint32_t)column->x % BAND;
        made->nearness[i] = (int16_t)(FARTHEST - column->depth);
        made->levels[0][i] = column->levels[0];
        made->levels[1][i] = column->levels[1];
        first = least(first, column->first);
        end = most(end, column->end);
        texels += column->end - column->first;
        step = column->step > step ? column->step : step;
    }
    made->top = first - first % 2;
    made->height = end - made->top;
    if (CAN_SHUFFLE && step <= MOST_STEP &&
        texels > STRIP_COST * count + ROW_COST * most(made->height, LANES)) {
        const uint32_t reach = ((BLOCK - 1) * step + UNIT - 1) / UNIT;
        stretch_all(made, strips, strips + count, (int32_t)(reach / BLOCK + 1));
    } else {
        take_one_by_one(made, strips, strips + count);
    }
}

void strips_draw(camera *lens, const strip *strips, int32_t count, layer kind) {
    panel shown;
    make_panel(&shown, strips, count);
    const int32_t band = (int32_t)((uint32_t)strips->x / BAND);
    const int32_t top = shown.top;
    const int32_t height = shown.height;
    uint8_t *to = canvas_at(lens->screen, band * BAND, top);
    /* Rows go in pairs, as the light is dithered. */
    const i8s steps[2] = {(i8s)blocks_at(shown.levels[0], shown.levels[1]) - PLAIN_LEVEL,
                          (i8s)every_block(shown.levels[1]) - PLAIN_LEVEL};
    if (kind == LAYER_WALL) {
        for (ptrdiff_t y = 0; y < height; y += 2) {
            for (ptrdiff_t i = 0; i < 2; i += BLOCKS) {
                const u8s texels = vector_at(shown.texels[y + i]);
                put_rows(&to[(y + i) * SCREEN_WIDTH], texels, steps[i], texels == CLEAR);
            }
        }
        return;
    }
    depths_open(&lens->depths[band], top, top + height);
    const halves nearness = halves_at(shown.nearness);
    halves *drawn = &lens->depths[band].nearness[top / BLOCKS];
    for (ptrdiff_t y = 0; y < height; y += 2) {
        for (ptrdiff_t i = 0; i < 2; i += BLOCKS) {
            put_rows_in_depth(&to[(y + i) * SCREEN_WIDTH], drawn++, vector_at(shown.texels[y + i]),
                              steps[i], nearness);
        }
    }
}
