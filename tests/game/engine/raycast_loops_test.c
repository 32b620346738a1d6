/* The renderer's strips against a model that takes one pixel at a time, and its copy for AVX2
 * against the other. The art is noise, in which any wrong texel shows, and of every size that a
 * replaced sheet might have. */
#include "capture/processor.h"
#include "hall/layout.h"
#include "raycast/camera.h"
#include "rig/anywhere.h"
#include "rig/rig.h"
#include "street/layout.h"

#include <stdlib.h>
#include <string.h>

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, PICTURES = 128, VIEWS = 12 };

static _Alignas(64) uint8_t scratch[SCRATCH_SIZE];
static int32_t any_side(rp_random *dice) {
    static const int32_t longest[] = {16, 40, 40, 130, 130, 130, 300, 700};
    const int32_t limit = longest[rp_random_below(dice, COUNT(longest))];
    return rp_random_between(dice, 1, limit);
}

/* Each has memory of its own, so that a sanitizer sees a read past its end. */
static sprite noise(rp_random *dice) {
    sprite made = {.width = any_side(dice)};
    made.height = any_side(dice);
    made.opaque = rp_random_below(dice, 3) > 0;
    made.solid_rows = made.opaque ? made.height : rp_random_between(dice, 0, made.height);
    const size_t holed = (size_t)made.width * (size_t)(made.height - made.solid_rows);
    const size_t area = (size_t)made.width * (size_t)made.height;
    uint8_t *pixels = malloc(area);
    assert_non_null(pixels);
    for (size_t i = 0; i < area; i++) {
        const uint32_t bits = rp_random_next(dice);
        pixels[i] = i < holed && bits % 4 == 0 ? CLEAR : (uint8_t)(1 + bits / 4 % UINT8_MAX);
    }
    made.pixels = pixels;
    uint8_t *columns = calloc(area + COLUMN_SLACK, 1);
    assert_non_null(columns);
    sprite_list_columns(&made, columns);
    made.columns = columns;
    const int32_t x = rp_random_between(dice, 0, made.width - 1);
    for (int32_t y = 0; y < made.height; y++) {
        assert_int_equal(columns[x * made.height + y], sprite_pixel(&made, x, y));
    }
    return made;
}

static void forget(sprite picture) {
    free((void *)picture.pixels);
    free((void *)picture.columns);
}

static strip some_strip(const sprite *art, int32_t x, int32_t tallest, rp_random *dice) {
    strip made = {x, rp_random_between(dice, 0, SCREEN_HEIGHT - 1)};
    made.end = made.first + rp_random_between(dice, 1, least(tallest, SCREEN_HEIGHT - made.first));
    made.depth = rp_random_between(dice, CELL, CELL + 3);
    made.light = rp_random_between(dice, 0, MOST_LIGHT);
    made.v = rp_random_below(dice, (uint32_t)art->height * UNIT);
    made.step = ((uint32_t)art->height * UNIT - 1 - made.v) / (uint32_t)(made.end - made.first);
    made.texels = &art->columns[rp_random_between(dice, 0, art->width - 1) * art->height];
    return made;
}

/* A wall has no `depths`. */
static void model_strip(uint8_t *screen, int32_t *depths, strip column) {
    for (int32_t y = column.first; y < column.end; y++, column.v += column.step) {
        const int32_t at = y * SCREEN_WIDTH + column.x;
        const uint8_t texel = column.texels[column.v / UNIT];
        if (texel == CLEAR || (depths != NULL && depths[at] != 0 && depths[at] <= column.depth)) {
            continue;
        }
        const int32_t level = (column.light + dither_at(column.x % 2, y % 2) + 2) / LIGHT_STEP;
        const int32_t steps = texel % SHADES < FIRST_GLOWING_SHADE ? level - PLAIN_LEVEL : 0;
        screen[at] = (uint8_t)most(shaded(texel, steps), 1);
        if (depths != NULL) {
            depths[at] = column.depth;
        }
    }
}

TEST(strips_match_the_model) {
    static uint8_t drawn[PIXELS], expected[PIXELS];
    static int32_t depths[PIXELS];
    static camera lens;
    static canvas screen = {drawn, {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}};
    lens.screen = &screen;
    rp_random dice = rp_random_seeded(12, 0);
    for (int32_t round = 0; round < 40; round++) {
        const sprite art = noise(&dice);
        strip strips[SCREEN_WIDTH];
        for (int32_t x = 0; x < SCREEN_WIDTH; x++) {
            strips[x] = some_strip(&art, x, round % 3 == 0 ? 4 : SCREEN_HEIGHT, &dice);
        }
        const bool are_walls = round % 4 == 0;
        if (are_walls) {
            strips_draw_walls(&lens, strips);
        }
        for (int32_t left = 0; left < SCREEN_WIDTH; left += BAND) {
            const int32_t count = are_walls ? BAND : rp_random_between(&dice, 1, BAND);
            if (!are_walls) {
                strips_draw_furniture(&lens, &strips[left], count);
            }
            for (int32_t x = left; x < left + count; x++) {
                model_strip(expected, are_walls ? NULL : depths, strips[x]);
            }
        }
        forget(art);
        assert_int_equal(memcmp(drawn, expected, PIXELS), 0);
    }
}

/* The plain copy gets art that claims no solid rows, so it leaves out no sky. */
static void compare_a_view(outlook shot, const animation *doubted, rp_random *dice) {
    static uint8_t plain[PIXELS];
    static uint8_t wide[PIXELS];
    people others = {.count = MOST_PEOPLE};
    for (size_t i = 0; i < MOST_PEOPLE; i++) {
        others.all[i].at = anywhere(shot.place, dice);
        others.all[i].art = (uint8_t)rp_random_below(dice, PICTURES);
        others.all[i].near_art = (uint8_t)rp_random_below(dice, PICTURES);
    }
    const point eye = anywhere(shot.place, dice);
    /* Some stand near enough for their near art. */
    for (int32_t way = 0; way < FACINGS; way++) {
        others.all[way].at = point_moved(eye, (facing)way, rp_random_between(dice, 0, 2 * CELL));
    }
    shot.others = &others;
    shot.player = (vantage){(uint16_t)eye.x, (uint16_t)eye.y, (uint16_t)rp_random_next(dice)};
    shot.eye_height = EYE_HEIGHT + rp_random_between(dice, -20, 20);
    shot.clock = rp_random_below(dice, 1000);
    render(&(canvas){wide, WHOLE_SCREEN, scratch, .avx2 = rp_has_avx2()}, &shot);
    shot.art = doubted;
    render(&(canvas){plain, WHOLE_SCREEN, scratch}, &shot);
    for (int32_t at = 0; at < PIXELS; at++) {
        if (plain[at] != wide[at]) {
            fail_msg("pixel %d,%d from %d,%d heading %u", at % SCREEN_WIDTH, at / SCREEN_WIDTH,
                     eye.x, eye.y, shot.player.heading);
        }
    }
}

TEST(both_copies_draw_the_same_pixels) {
    rp_random dice = rp_random_seeded(11, 0);
    for (uint64_t take = 0; take < short_or_long(8, 400); take++) {
        sprite pictures[PICTURES];
        sprite unsure[PICTURES];
        animation art[PICTURES];
        animation doubted[PICTURES];
        for (size_t i = 0; i < PICTURES; i++) {
            unsure[i] = pictures[i] = noise(&dice);
            unsure[i].opaque = false;
            unsure[i].solid_rows = 0;
            doubted[i] = (animation){&unsure[i], 1, 1};
            art[i] = (animation){&pictures[i], 1, 1};
        }
        lightmap light;
        for (size_t i = 0; i < COUNT(light.levels); i++) {
            light.levels[i] = (uint8_t)rp_random_next(&dice);
        }
        const outlook hall_shot = {&hall_plan, &hall_scenery, art, &light};
        const outlook street_shot = {&street_plan, &street_scenery, art, &light};
        for (int32_t i = 0; i < VIEWS; i++) {
            compare_a_view(take % 2 == 0 ? hall_shot : street_shot, doubted, &dice);
        }
        for (size_t i = 0; i < PICTURES; i++) {
            forget(pictures[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(strips_match_the_model),
                                       cmocka_unit_test(both_copies_draw_the_same_pixels)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
