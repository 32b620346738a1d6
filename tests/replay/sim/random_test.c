#include "sim/random.h"
#include "support/check.h"

TEST(pcg32_gives_its_published_sequence) {
    static const uint32_t expected[] = {0xa15c02b7, 0x7b47f409, 0xba1d3330,
                                        0x83d2f293, 0xbfa4784b, 0xcbed606e};
    rp_random random = rp_random_seeded(42, 54);
    for (size_t i = 0; i < sizeof expected / sizeof expected[0]; i++) {
        assert_int_equal(rp_random_next(&random), expected[i]);
    }
}

/* With a plain remainder, the lowest third of this range would come up half of the time. */
TEST(a_range_is_unbiased) {
    enum { DRAWS = 30000 };
    rp_random random = rp_random_seeded(1, 1);
    uint32_t low = 0;
    for (uint32_t i = 0; i < DRAWS; i++) {
        low += rp_random_below(&random, 3U << 30) < 1U << 30;
    }
    assert_in_range(low, DRAWS / 3 - 400, DRAWS / 3 + 400);
}

TEST(between_reaches_both_ends_and_no_further) {
    rp_random random = rp_random_seeded(2, 2);
    uint32_t seen = 0;
    for (uint32_t i = 0; i < 200; i++) {
        seen |= 1U << (rp_random_between(&random, -2, 2) + 3);
    }
    assert_int_equal(seen, 0x3E);
    assert_int_equal(rp_random_between(&random, INT32_MIN, INT32_MIN), INT32_MIN);
    assert_int_not_equal(rp_random_between(&random, INT32_MIN, INT32_MAX), INT32_MIN);
}

TEST(named_streams_differ_by_name_and_by_seed) {
    rp_random streams[] = {rp_random_named(7, "a"), rp_random_named(7, "b"),
                           rp_random_named(8, "a")};
    for (uint32_t i = 0; i < 100; i++) {
        const uint32_t first = rp_random_next(&streams[0]);
        assert_int_not_equal(first, rp_random_next(&streams[1]));
        assert_int_not_equal(first, rp_random_next(&streams[2]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pcg32_gives_its_published_sequence),
        cmocka_unit_test(a_range_is_unbiased),
        cmocka_unit_test(between_reaches_both_ends_and_no_further),
        cmocka_unit_test(named_streams_differ_by_name_and_by_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
