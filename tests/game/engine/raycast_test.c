/* The raycaster against a plain ray tracer in floating point. */
#include "hall/layout.h"
#include "rig/rig.h"
#include "street/layout.h"
#include "town/stroll.h"

#include <math.h>
#include <string.h>

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, TILE = 128, ROOM = 10, HORIZON = 150, HEIGHT = 4 };
enum { FLOOR, CEILING, WALL, TABLE, TOWER, BEAM, CARD, SURFACES };

/* The table is turned to face east. */
static _Alignas(64) uint8_t scratch[SCRATCH_SIZE];
static const model table = MODEL({SHAPE_BOX, 0, 0, 300, 100, 50, 75, TABLE, TABLE, TABLE},
                                 {SHAPE_BOX, 0, 0, 50, 50, 75, 200, TOWER, TOWER, TOWER},
                                 {SHAPE_BOX, 0, 0, 100, 400, 250, 300, BEAM, BEAM, BEAM});
static const model card = MODEL({SHAPE_CUTOUT, 0, 0, 100, 0, 0, 175, CARD});
static const cell_kind legend[LEGEND_SIZE] = {['.'] = {BULK_NONE, FLOOR},
                                              ['#'] = {BULK_WALL, WALL, 2},
                                              ['t'] = {.model = &table},
                                              ['c'] = {.model = &card}};

/* The same things in metres, as corners of boxes: x, y, z. */
static const struct {
    double low[3], high[3];
    uint8_t surface;
} boxes[] = {
    {{4, 3, 0.5}, {5, 6, 0.75}, TABLE},   {{4.25, 4.25, 0.75}, {4.75, 4.75, 2}, TOWER},
    {{2.5, 4, 2.5}, {6.5, 5, 3}, BEAM},   {{7, 6, 0}, {8, 8, HEIGHT}, WALL},
    {{0, 0, 0}, {1, ROOM, HEIGHT}, WALL}, {{ROOM, 0, 0}, {ROOM + 1, ROOM, HEIGHT}, WALL},
    {{0, 0, 0}, {ROOM, 1, HEIGHT}, WALL}, {{0, ROOM, 0}, {ROOM + 1, ROOM + 1, HEIGHT}, WALL},
    {{0, 0, -1}, {ROOM, ROOM, 0}, FLOOR}, {{0, 0, HEIGHT}, {ROOM, ROOM, HEIGHT + 1}, CEILING},
};

static uint8_t colour_of(int32_t surface) {
    return (uint8_t)(surface * SHADES + BRIGHTEST);
}

static uint8_t traced(vantage player, double x, double y) {
    const double angle = player.heading * 2 * M_PI / TURN;
    const double aside = (x - SCREEN_WIDTH / 2.0) / FOCAL_LENGTH;
    const double eye[] = {(double)player.x / CELL, (double)player.y / CELL,
                          (double)EYE_HEIGHT / CELL};
    const double ray[] = {cos(angle) - sin(angle) * aside, sin(angle) + cos(angle) * aside,
                          (HORIZON - y) / FOCAL_LENGTH};
    double nearest = INFINITY;
    uint8_t surface = SURFACES;
    for (size_t i = 0; i < COUNT(boxes); i++) {
        double in = 0;
        double out = INFINITY;
        for (size_t k = 0; k < 3; k++) {
            const double a = (boxes[i].low[k] - eye[k]) / ray[k];
            const double b = (boxes[i].high[k] - eye[k]) / ray[k];
            in = fmax(in, fmin(a, b));
            out = fmin(out, fmax(a, b));
        }
        surface = in < out && in < nearest ? boxes[i].surface : surface;
        nearest = in < out ? fmin(in, nearest) : nearest;
    }
    const double depth = (6.5 - eye[0]) * cos(angle) + (5.5 - eye[1]) * sin(angle);
    const double off = hypot(eye[0] + ray[0] * depth - 6.5, eye[1] + ray[1] * depth - 5.5);
    const double up = eye[2] + ray[2] * depth;
    return colour_of(depth > 0 && depth < nearest && off < 0.5 && up > 0 && up < 1.75 ? CARD
                                                                                      : surface);
}

/* Integers may put an edge a pixel off. What shows there may be a sliver far thinner than that. */
static bool agrees(vantage player, int32_t x, int32_t y, uint8_t drawn) {
    enum { FINE = 16, ACROSS = 2 * FINE + 1 };
    bool agreed = traced(player, x + 0.5, y + 0.5) == drawn;
    for (int32_t i = 0; i < ACROSS * ACROSS && !agreed; i++) {
        const point off = {i % ACROSS - FINE, i / ACROSS - FINE};
        agreed =
            traced(player, x + 0.5 + (double)off.x / FINE, y + 0.5 + (double)off.y / FINE) == drawn;
    }
    return agreed;
}

static plan lay_out(plan_row *ground, plan_row *decor) {
    for (int32_t number = 0; number < PLAN_SIDE * PLAN_SIDE; number++) {
        const point cell = cell_numbered(number);
        const bool open = rect_holds((rect){1, 1, ROOM - 1, ROOM - 1}, cell) &&
                          !rect_holds((rect){7, 6, 1, 2}, cell);
        ground[cell.y][2 * cell.x] = open ? '.' : '#';
        ground[cell.y][2 * cell.x + 1] = '>';
        decor[cell.y][2 * cell.x] = decor[cell.y][2 * cell.x + 1] = '.';
    }
    ground[4][2 * 4] = 't';
    ground[5][2 * 6] = 'c';
    return (plan){(const plan_row *)ground, (const plan_row *)decor, legend, legend};
}

static vantage anywhere(const plan *place, int32_t side, rp_random *dice) {
    vantage player = {.heading = (uint16_t)rp_random_next(dice)};
    while (!walk_fits(place, vantage_point(player))) {
        player.x = (uint16_t)rp_random_between(dice, CELL, side * CELL);
        player.y = (uint16_t)rp_random_between(dice, CELL, side * CELL);
    }
    return player;
}

TEST(things_hide_each_other_as_traced_rays_say_from_every_side) {
    static uint8_t texels[SURFACES][TILE * TILE + COLUMN_SLACK];
    static uint8_t pixels[PIXELS];
    static plan_row ground[PLAN_SIDE];
    static plan_row decor[PLAN_SIDE];
    static const lightmap light;
    sprite sprites[SURFACES];
    animation art[SURFACES];
    for (int32_t i = 0; i < SURFACES; i++) {
        memset(texels[i], colour_of(i), sizeof texels[i]);
        sprites[i] = (sprite){texels[i], TILE, TILE, .columns = texels[i]};
        art[i] = (animation){&sprites[i], 1, 1};
    }
    const plan place = lay_out(ground, decor);
    const scenery around = {HORIZON, HEIGHT * CELL, CELL, .above = CEILING};
    rp_random dice = rp_random_seeded(5, 0);
    uint32_t seen = 0;
    for (uint64_t take = 0; take < short_or_long(60, 3000); take++) {
        vantage player = anywhere(&place, ROOM, &dice);
        if (take % 2 == 0) { /* Most is hidden where the furniture is. */
            player.heading =
                (uint16_t)lround(atan2(5 * CELL - player.y, 5 * CELL - player.x) * TURN / 2 / M_PI);
        }
        if (rect_holds(rect_inset((rect){4 * CELL, 3 * CELL, CELL, 3 * CELL}, -BODY_RADIUS),
                       vantage_point(player)) ||
            within_reach(vantage_point(player), cell_centre((point){6, 5}), 3 * CELL / 2)) {
            continue;
        }
        render(&(canvas){pixels, WHOLE_SCREEN, scratch},
               &(outlook){&place, &around, art, &light, &(people){.count = 0}, player, EYE_HEIGHT});
        for (int32_t at = (int32_t)(take % 19); at < PIXELS; at += 19) {
            seen |= 1U << pixels[at] / SHADES;
            if (!agrees(player, at % SCREEN_WIDTH, at / SCREEN_WIDTH, pixels[at])) {
                fail_msg("pixel %d,%d from %u,%u heading %u", at % SCREEN_WIDTH, at / SCREEN_WIDTH,
                         player.x, player.y, player.heading);
            }
        }
    }
    assert_int_equal(seen, (1U << SURFACES) - 1);
}

TEST(no_view_depends_on_what_was_on_the_screen) {
    static uint8_t first[PIXELS];
    rp_random dice = rp_random_seeded(9, 0);
    for (int32_t indoors = 0; indoors < 2; indoors++) {
        rig *bench = rig_open((rig_setup){indoors ? "hall" : "street", 1});
        rig_run(bench, 1);
        stroll *player = (stroll *)&bench->world->table;
        uint8_t *pixels = bench->session->frame.pixels;
        for (uint64_t take = 0; take < short_or_long(100, 10000); take++) {
            player->vantage = anywhere(indoors ? &hall_plan : &street_plan, PLAN_SIDE - 1, &dice);
            player->vantage.heading &= take % 4 == 0 ? TURN - QUARTER_TURN : TURN - 1;
            memset(pixels, CLEAR, PIXELS);
            memcpy(first, rig_draw(bench)->pixels, PIXELS);
            memset(pixels, SKIN + 7, PIXELS);
            assert_int_equal(memcmp(first, rig_draw(bench)->pixels, PIXELS), 0);
        }
        rig_close(bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(things_hide_each_other_as_traced_rays_say_from_every_side),
        cmocka_unit_test(no_view_depends_on_what_was_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
