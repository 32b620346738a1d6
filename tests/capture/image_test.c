#include "capture/difference.h"
#include "capture/hash.h"
#include "capture/png.h"
#include "support/check.h"

#define XXH_INLINE_ALL
#define XXH_VECTOR 0 /* plain C, to compare the vector path with */
#include <xxhash.h>

static rp_image patterned(void) {
    rp_image image = rp_image_new(640, 360, true);
    for (size_t at = 0; at < rp_image_bytes(&image); at++) {
        ((uint8_t *)image.pixels)[at] = (uint8_t)(at * at % 251);
        image.palette[at % 256][at % 3] = (uint8_t)at;
    }
    return image;
}

TEST(the_vector_hash_is_plain_xxh3) {
    rp_image image = patterned();
    assert_int_equal(rp_hash("", 0, 0), 0x2d06800538d394c2);
    for (size_t size = 1; size <= rp_image_bytes(&image); size = size * 3 / 2 + 1) {
        assert_int_equal(rp_hash(image.pixels, size, size % 2),
                         XXH3_64bits_withSeed(image.pixels, size, size % 2));
    }
    rp_image_free(&image);
}

TEST(a_32_bit_frame_of_any_width_hashes_as_its_rows_of_blue_green_red_zero) {
    enum { WIDEST = 600, HEIGHT = 3 };
    for (uint32_t width = 1; width <= WIDEST; width++) {
        rp_image image = rp_image_new(width, HEIGHT, false);
        uint32_t *pixel = image.pixels;
        uint64_t expected = 0;
        for (uint32_t y = 0; y < HEIGHT; y++) {
            uint8_t row[WIDEST][4] = {{0}};
            for (uint32_t x = 0; x < width; x++, pixel++) {
                *pixel = (uint32_t)rp_hash_pair(width, x * HEIGHT + y);
                for (uint32_t part = 0; part < 3; part++) {
                    row[x][part] = (uint8_t)(*pixel >> 8 * part);
                }
            }
            expected = XXH3_64bits_withSeed(row, width * sizeof row[0], expected);
        }
        assert_int_equal(rp_image_hash(&image), expected);
        rp_image_free(&image);
    }
}

TEST(a_frame_hash_covers_the_last_pixel_and_unused_colours) {
    rp_image image = patterned();
    const uint64_t plain = rp_image_hash(&image);
    image.palette[255][2] ^= 1;
    const uint64_t recoloured = rp_image_hash(&image);
    ((uint8_t *)image.pixels)[rp_image_bytes(&image) - 1] ^= 1;
    assert_int_not_equal(plain, recoloured);
    assert_int_not_equal(recoloured, rp_image_hash(&image));
    rp_image_free(&image);
}

TEST(a_png_keeps_every_colour_and_a_difference_is_boxed) {
    rp_image image = patterned();
    rp_image decoded;
    rp_png_fault fault;
    size_t size = 0;
    uint8_t *png = rp_png_encode(&image, &size);
    assert_false(rp_png_decode(png, size / 2, &decoded, &fault));
    assert_true(rp_png_decode(png, size, &decoded, &fault));
    assert_int_equal(rp_difference_measure(&image, &decoded).pixels, 0);

    ((uint32_t *)decoded.pixels)[5 * 640 + 30] ^= 1;
    ((uint32_t *)decoded.pixels)[9 * 640 + 10] ^= 1;
    const rp_difference changed = rp_difference_measure(&image, &decoded);
    assert_memory_equal(&changed, (&(rp_difference){2, 10, 5, 21, 5}), sizeof changed);
    free(png);
    rp_image_free(&decoded);
    rp_image_free(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vector_hash_is_plain_xxh3),
        cmocka_unit_test(a_32_bit_frame_of_any_width_hashes_as_its_rows_of_blue_green_red_zero),
        cmocka_unit_test(a_frame_hash_covers_the_last_pixel_and_unused_colours),
        cmocka_unit_test(a_png_keeps_every_colour_and_a_difference_is_boxed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
