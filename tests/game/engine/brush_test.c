/* Each copy of the pixel loops against a model that takes one pixel at a time. */
#include "base/bytes.h"
#include "capture/processor.h"
#include "gfx/brush.h"
#include "rig/rig.h"

#include <string.h>

enum { MOST_ROWS = 6, ROUNDS = 3000 };

/* The rows that a stroke may touch, and one on either side. */
enum { WATCHED = (MOST_ROWS + 2) * SCREEN_WIDTH };

static uint8_t drawn[WATCHED], expected[WATCHED];

/* A quarter of them are CLEAR. */
static void scatter(uint8_t *pixels, size_t count, rp_random *dice) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = rp_random_next(dice);
        pixels[i] = bits % 4 == 0 ? CLEAR : (uint8_t)(bits >> 8);
    }
}

/* Each length of row has its own code, and the short ones have the most. */
static int32_t some_width(rp_random *dice) {
    const int32_t widest[] = {9, 40, 140, SCREEN_WIDTH};
    const int32_t width = rp_random_between(dice, 1, widest[rp_random_below(dice, 4)]);
    return rp_random_below(dice, 50) == 0 ? SCREEN_WIDTH : width;
}

static uint8_t *model_at(rect area, int32_t x, int32_t y) {
    return &expected[(area.y + y) * SCREEN_WIDTH + area.x + x];
}

#define FOR_EACH_PIXEL(area)                                                                       \
    for (int32_t y = 0; y < (area).height; y++)                                                    \
        for (int32_t x = 0; x < (area).width; x++)

/* Draws within the area, which has the size of the art, and does the same to `expected`. */
typedef void stroke(canvas *screen, rect area, sprite art, rp_random *dice);

static void check_copy(stroke *draw, bool avx2) {
    rp_random dice = rp_random_seeded(1, 0);
    static uint8_t ground[WATCHED], noise[WATCHED];
    scatter(ground, WATCHED, &dice);
    scatter(noise, WATCHED, &dice);
    int32_t changed = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        rect area = {.y = 1, .width = some_width(&dice)};
        area.x = rp_random_between(&dice, 0, SCREEN_WIDTH - area.width);
        area.height = rp_random_between(&dice, 1, MOST_ROWS);
        /* Of its exact size, so that the sanitizer sees any read beyond it. */
        const size_t size = (size_t)area.width * (size_t)area.height;
        uint8_t *pixels = malloc(size);
        assert_non_null(pixels);
        memcpy(pixels, noise + round % SCREEN_WIDTH, size);
        memcpy(drawn, ground, WATCHED);
        memcpy(expected, ground, WATCHED);
        canvas screen = {drawn, {0, 1, SCREEN_WIDTH, MOST_ROWS}, .avx2 = avx2};
        draw(&screen, area, (sprite){pixels, area.width, area.height}, &dice);
        free(pixels);
        assert_int_equal(memcmp(drawn, expected, WATCHED), 0);
        changed += memcmp(drawn, ground, WATCHED) != 0;
    }
    assert_true(changed > ROUNDS / 2);
}

static void check(stroke *draw) {
    check_copy(draw, false);
    if (rp_has_avx2()) {
        check_copy(draw, true);
    }
}

static void fill_or_shade(canvas *screen, rect area, sprite art, rp_random *dice) {
    const int32_t farthest = rp_random_below(dice, 8) == 0 ? 300 : SHADES + 1;
    const int32_t steps = rp_random_between(dice, -farthest, farthest);
    const bool fills = rp_random_below(dice, 2) == 0;
    const bool is_blot = rp_random_below(dice, 2) == 0;
    span spans[MOST_ROWS];
    for (int32_t y = 0; y < area.height; y++) {
        const int32_t width = is_blot ? rp_random_between(dice, 0, area.width) : area.width;
        spans[y] = (span){(int16_t)area.x, (int16_t)(area.x + width)};
        for (int32_t x = 0; x < width; x++) {
            *model_at(area, x, y) = fills ? art.pixels[0] : shaded(*model_at(area, x, y), steps);
        }
    }
    const blot rows = {canvas_at(screen, 0, area.y), spans, area.height};
    if (is_blot && fills) {
        brush_of(screen)->fill_blot(rows, art.pixels[0]);
    } else if (is_blot) {
        brush_of(screen)->shade_blot(rows, steps);
    } else if (fills) {
        canvas_fill(screen, area, art.pixels[0]);
    } else {
        canvas_shade(screen, area, steps);
    }
}

static void light(canvas *screen, rect area, sprite art, rp_random *dice) {
    const int32_t dimmed = rp_random_between(dice, 0, SHADES + 2);
    const bool warm = rp_random_below(dice, 2) == 0;
    sprite_light(screen, &art, (point){area.x, area.y}, dimmed, warm);
    FOR_EACH_PIXEL(area) {
        const int32_t steps = most(sprite_pixel(&art, x, y) % SHADES - dimmed, 0);
        const uint8_t lit = shaded(*model_at(area, x, y), steps);
        const int32_t ramp = lit - lit % SHADES;
        const int32_t warmed = ramp == NIGHT ? TAN : ramp == CRIMSON ? AMBER : ramp;
        *model_at(area, x, y) =
            warm && steps >= WARM_STEPS ? (uint8_t)(warmed + lit % SHADES) : lit;
    }
}

static void draw_styled(canvas *screen, rect area, sprite art, rp_random *dice) {
    const uint32_t choices = rp_random_next(dice);
    sprite_style style = {.mirrored = (choices & 1) != 0};
    style.shade = (choices & 2) != 0 ? rp_random_between(dice, -17, 17) : 0;
    style.faded = (choices & 4) != 0 ? rp_random_between(dice, 1, BRIGHTEST) : 0;
    if ((choices & 8) != 0) {
        area.width = style.width = least(some_width(dice), SCREEN_WIDTH - area.x);
        area.height = style.height = rp_random_between(dice, 1, MOST_ROWS);
    }
    art.opaque = (choices & 16) != 0;
    for (int32_t i = 0; art.opaque && i < art.width * art.height; i++) {
        ((uint8_t *)art.pixels)[i] |= 1;
    }
    sprite_draw_styled(screen, &art, area.x + (style.mirrored ? area.width : 0), area.y, style);
    FOR_EACH_PIXEL(area) {
        const int32_t u = (2 * x + 1) * art.width / (2 * area.width);
        const uint8_t texel = sprite_pixel(&art, style.mirrored ? art.width - 1 - u : u,
                                           (2 * y + 1) * art.height / (2 * area.height));
        if (texel != CLEAR && dither_at(area.x + x, area.y + y) >= style.faded) {
            *model_at(area, x, y) = shaded(texel, style.shade);
        }
    }
}

static point somewhere_on(const sprite *art, rp_random *dice) {
    const int32_t x = rp_random_between(dice, 0, art->width * UNIT - 1);
    return (point){x, rp_random_between(dice, 0, art->height * UNIT - 1)};
}

static void trace(canvas *screen, rect area, sprite art, rp_random *dice) {
    const point from = somewhere_on(&art, dice);
    const point to = somewhere_on(&art, dice);
    const point step = {(to.x - from.x) / area.width, (to.y - from.y) / area.width};
    sprite_trace(screen, (rect){area.x, area.y, area.width, 1}, &art, from, step);
    for (int32_t x = 0; x < area.width; x++) {
        *model_at(area, x, 0) =
            sprite_pixel(&art, (from.x + x * step.x) / UNIT, (from.y + x * step.y) / UNIT);
    }
}

static void letter(canvas *screen, rect area, sprite art, rp_random *dice) {
    enum { LETTERS = 3, ROWS = 8, BITS = 16 };
    uint16_t shapes[LETTERS][ROWS];
    scatter((uint8_t *)shapes, sizeof shapes, dice);
    sort sorts[LETTERS];
    for (size_t i = 0; i < LETTERS; i++) {
        sorts[i] = (sort){shapes[i], rp_random_below(dice, STENCIL_WIDTH)};
    }
    uint64_t rows[ROWS];
    brush_of(screen)->compose(rows, ROWS, sorts, LETTERS);
    area.width = least(area.width, STENCIL_WIDTH);
    const int32_t hidden = rp_random_between(dice, 0, STENCIL_WIDTH - area.width);
    screen->clip = area;
    canvas_stencil(screen, (rect){area.x - hidden, area.y, STENCIL_WIDTH, ROWS}, rows,
                   art.pixels[0]);
    FOR_EACH_PIXEL(area) {
        for (size_t i = 0; i < LETTERS; i++) {
            const int32_t bit = x + hidden - (int32_t)sorts[i].shift;
            if (bit >= 0 && bit < BITS && (shapes[i][y] >> bit & 1) != 0) {
                *model_at(area, x, y) = art.pixels[0];
            }
        }
    }
}

TEST(fills_and_shades_match_the_model) {
    check(fill_or_shade);
}

TEST(lights_match_the_model) {
    check(light);
}

TEST(sprites_of_every_style_match_the_model) {
    check(draw_styled);
}

TEST(traces_match_the_model) {
    check(trace);
}

TEST(letters_match_the_model) {
    check(letter);
}

TEST(a_backdrop_is_left_out_only_where_the_front_covers_it) {
    enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, FRONT_ROWS = 90 };
    static uint8_t behind[PIXELS], before[SCREEN_WIDTH * FRONT_ROWS], screen[PIXELS];
    rp_random dice = rp_random_seeded(2, 0);
    memset(behind, GOLD, PIXELS);
    const sprite backdrop = {behind, SCREEN_WIDTH, SCREEN_HEIGHT, .opaque = true};
    for (int32_t round = 0; round < 24; round++) {
        const sprite front = {before, SCREEN_WIDTH - (round % 4 == 0), FRONT_ROWS,
                              .solid_rows = rp_random_between(&dice, 0, FRONT_ROWS)};
        memset(before, RED, sizeof before);
        scatter(before, (size_t)front.width * (size_t)(FRONT_ROWS - front.solid_rows), &dice);
        const point at = {0, rp_random_between(&dice, -FRONT_ROWS, SCREEN_HEIGHT)};
        memset(screen, WHITE, PIXELS);
        canvas whole = {screen, WHOLE_SCREEN};
        sprite_draw_behind(&whole, &backdrop, &front, at);
        sprite_draw(&whole, &front, at.x, at.y);
        int32_t wrong = 0;
        FOR_EACH_PIXEL(WHOLE_SCREEN) {
            const uint8_t texel = sprite_pixel(&front, x, y - at.y);
            wrong += screen[y * SCREEN_WIDTH + x] != (texel != CLEAR ? texel : GOLD);
        }
        assert_int_equal(wrong, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_and_shades_match_the_model),
        cmocka_unit_test(lights_match_the_model),
        cmocka_unit_test(sprites_of_every_style_match_the_model),
        cmocka_unit_test(traces_match_the_model),
        cmocka_unit_test(letters_match_the_model),
        cmocka_unit_test(a_backdrop_is_left_out_only_where_the_front_covers_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
