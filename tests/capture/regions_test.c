#include "capture/regions.h"
#include "support/check.h"

#include <reprise/random.h>

enum { WIDE = 70, HIGH = 30, PIXELS = WIDE * HIGH };

/* Spreads a label over all differing pixels within reach, by brute force. */
static void spread(const uint8_t *differs, int32_t *labels, int32_t at, rp_region *region) {
    const int32_t x = at % WIDE;
    const int32_t y = at / WIDE;
    region->pixels++;
    region->box = rp_bounds_union(region->box, (rp_bounds){x, y, x, y});
    for (int32_t other = 0; other < PIXELS; other++) {
        if (differs[other] != 0 && labels[other] == 0 && abs(other % WIDE - x) <= RP_REGION_GAP &&
            abs(other / WIDE - y) <= RP_REGION_GAP) {
            labels[other] = 1;
            spread(differs, labels, other, region);
        }
    }
}

TEST(regions_are_the_connected_sets_of_differing_pixels) {
    rp_random dice = rp_random_seeded(17, 0);
    rp_regions found = {0};
    for (uint32_t round = 0; round < 150; round++) {
        rp_image sides[] = {rp_image_new(WIDE, HIGH, true), rp_image_new(WIDE, HIGH, true)};
        sides[0].palette[1][0] = sides[1].palette[1][0] = 9;
        sides[1].palette[200][0] = (uint8_t)(round % 2); /* unused, so it changes nothing */
        uint8_t *differs = sides[1].pixels;
        for (uint32_t i = 0; i < round; i++) {
            differs[rp_random_below(&dice, PIXELS)] = 1;
        }
        rp_regions_find(&found, &sides[0], &sides[1]);
        int32_t labels[PIXELS] = {0};
        size_t count = 0;
        for (int32_t at = 0; at < PIXELS; at++) {
            if (differs[at] != 0 && labels[at] == 0) {
                rp_region region = {{at % WIDE, at / WIDE, at % WIDE, at / WIDE}};
                labels[at] = 1;
                spread(differs, labels, at, &region);
                assert_true(count < found.count);
                assert_int_equal(found.items[count].pixels, region.pixels);
                assert_memory_equal(&found.items[count++].box, &region.box, sizeof region.box);
            }
        }
        assert_int_equal(found.count, count);
        rp_image_free(&sides[0]);
        rp_image_free(&sides[1]);
    }
    rp_regions_free(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(regions_are_the_connected_sets_of_differing_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
