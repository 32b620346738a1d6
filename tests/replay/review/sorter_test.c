#include "review/sorter.h"
#include "support/check.h"

enum { WIDE = 320, HIGH = 120 };

/* Five columns a row. '#' is on both sides, '+' only on the actual, and '-' only on the expected.
 */
static const char letter[] = ".###."
                             "#...#"
                             "#####"
                             "#...."
                             "+####";
static const char digit[] = ".###."
                            "#...."
                            "####."
                            "#...#"
                            "#...#"
                            "+###.";

static rp_image sides[2];
static rp_sorter *sorter;
static uint32_t tick;

static void put(size_t side, int32_t x, int32_t y, uint32_t colour) {
    if (x >= 0 && x < WIDE) {
        ((uint32_t *)sides[side].pixels)[y * WIDE + x] = colour;
    }
}

static void fill(size_t side, rp_bounds box, uint32_t colour) {
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            put(side, x, y, colour);
        }
    }
}

static void cover(rp_bounds box, uint32_t colour) {
    fill(0, box, colour);
    fill(1, box, colour);
}

static void draw(const char *glyph, int32_t x, int32_t y, uint32_t colour) {
    for (int32_t at = 0; glyph[at] != '\0'; at++) {
        for (size_t side = 0; side < 2; side++) {
            if (glyph[at] == '#' || glyph[at] == "-+"[side]) {
                put(side, x + at % 5, y + at / 5, colour);
            }
        }
    }
}

static void show(void) {
    rp_regions_find(&sorter->regions, &sides[0], &sides[1]);
    rp_sorter_add_frame(sorter, tick++, &sides[0], &sides[1]);
    cover((rp_bounds){0, 0, WIDE - 1, HIGH - 1}, 0);
}

/* Each group's ticks and most pixels, in the order in which they were met. */
static void expect_groups(const char *expected) {
    rp_groups_finish(sorter->groups);
    rp_word found = {{0}};
    for (size_t i = 0; i < RP_MOST_GROUPS; i++) {
        const rp_group *group = &sorter->groups->items[i];
        if (group->ticks > 0) {
            RP_APPEND(found.text, "[%u %u]", group->ticks, group->pixels);
        }
    }
    assert_string_equal(found.text, expected);
}

TEST(a_letter_is_one_change_in_any_place_and_colour_and_on_any_ground) {
    for (int32_t frame = 0; frame < 20; frame++) {
        for (int32_t at = 0; at < 40 * HIGH; at++) {
            const uint32_t speck = (uint32_t)(at * at + frame) % 7;
            put(0, at % 40, at / 40, speck);
            put(1, at % 40, at / 40, speck);
        }
        draw(letter, 10 + frame, 5 * frame + 3, 100 + (uint32_t)frame);
        draw(letter, 101, 51, 1); /* a shadow */
        draw(letter, 100, 50, 200);
        show();
    }
    expect_groups("[20 3]");
}

TEST(one_pixel_of_another_figure_is_another_change_even_beside_it) {
    for (int32_t frame = 0; frame < 20; frame++) {
        draw(letter, 100, 51, 9);
        draw(digit, 106, 50, 9);
        show();
    }
    expect_groups("[20 1][20 1]");
}

TEST(a_letter_that_is_half_hidden_or_slides_in_is_still_that_letter) {
    for (int32_t frame = 0; frame < 50; frame++) {
        draw(letter, frame < 2 ? WIDE - 3 - 30 * frame : 200, 50, 9);
        if (frame >= 20 && frame < 24) {
            cover((rp_bounds){190, 40, 220, 30 + frame}, 5);
        }
        show();
    }
    expect_groups("[50 1]");
}

TEST(a_thing_that_moves_is_one_change_however_small) {
    for (int32_t frame = 1; frame <= 100; frame++) {
        const int32_t x = 2 * frame;
        fill(0, (rp_bounds){x, 10, x + 29, 39}, 7);
        fill(1, (rp_bounds){x, 10 + frame % 9 + 1, x + 29, 39 + frame % 9 + 1}, 7);
        put(1, x + 35, 12, 1000 + (uint32_t)frame); /* a speck of it */
        fill(1, (rp_bounds){x, 100, x + frame % 11, 100 + frame / 11}, 8);
        fill(0, (rp_bounds){x - 1, 100, x - 1, 100}, 8);
        show();
    }
    expect_groups("[100 541][100 100]");
}

TEST(a_detail_beside_a_still_area_is_not_taken_into_it) {
    for (int32_t frame = 0; frame < 40; frame++) {
        fill(1, (rp_bounds){60, 50, 99, 59}, 3);
        draw(digit, 106, 50, 9);
        show();
    }
    expect_groups("[40 400][40 1]");
}

TEST(a_new_ink_is_one_change_on_any_figure) {
    fill(0, (rp_bounds){10, 10, 12, 12}, 3);
    fill(1, (rp_bounds){10, 10, 12, 12}, 4);
    fill(0, (rp_bounds){100, 50, 139, 59}, 3);
    fill(1, (rp_bounds){100, 50, 139, 59}, 4);
    show();
    expect_groups("[1 409]");
}

TEST(no_tick_is_lost_when_the_groups_run_out) {
    for (uint32_t frame = 0; frame < 200; frame++) {
        put(1, frame % 2 == 0 ? 20 : 200, 10 + (int32_t)frame % 100, frame + 1);
        show();
    }
    uint32_t ticks = 0;
    for (size_t i = 0; i < RP_MOST_GROUPS; i++) {
        ticks += sorter->groups->items[i].ticks;
    }
    assert_int_equal(ticks, 200);
    assert_int_equal(sorter->groups->items[RP_MOST_GROUPS - 1].ticks, 200 - (RP_MOST_GROUPS - 1));
}

static int set_up(void **unused) {
    (void)unused;
    sides[0] = rp_image_new(WIDE, HIGH, false);
    sides[1] = rp_image_new(WIDE, HIGH, false);
    sorter = rp_allocate(1, sizeof *sorter);
    sorter->groups = rp_allocate(1, sizeof *sorter->groups);
    tick = 1000;
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    rp_image_free(&sides[0]);
    rp_image_free(&sides[1]);
    rp_regions_free(&sorter->regions);
    free(sorter->groups);
    free(sorter);
    return 0;
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_letter_is_one_change_in_any_place_and_colour_and_on_any_ground),
        CASE(one_pixel_of_another_figure_is_another_change_even_beside_it),
        CASE(a_letter_that_is_half_hidden_or_slides_in_is_still_that_letter),
        CASE(a_thing_that_moves_is_one_change_however_small),
        CASE(a_detail_beside_a_still_area_is_not_taken_into_it),
        CASE(a_new_ink_is_one_change_on_any_figure),
        CASE(no_tick_is_lost_when_the_groups_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
