/* Integer motion, against floating point. */
#include "scene/fixed.h"
#include "support/check.h"

#include <math.h>

static void near(int32_t actual, double expected, double allowed) {
    if (fabs(actual - expected) > allowed) {
        fail_msg("%d is not within %g of %g", actual, allowed, expected);
    }
}

TEST(sine_and_cosine_are_close_everywhere_and_exact_on_the_axes) {
    for (int32_t angle = -TURN; angle <= TURN; angle++) {
        near(sine(angle), UNIT * sin(2 * M_PI * angle / TURN), 5);
        near(cosine(angle), UNIT * cos(2 * M_PI * angle / TURN), 5);
        assert_true(abs(sine(angle)) <= UNIT);
    }
    const int32_t axes[] = {0, UNIT, 0, -UNIT, 0};
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        assert_int_equal(sine(quarter * TURN / 4), axes[quarter]);
        assert_int_equal(cosine(quarter * TURN / 4), axes[quarter + 1]);
    }
    assert_int_equal(sine(INT32_MIN), 0);
    assert_int_equal(cosine(INT32_MAX), cosine(-1));
}

TEST(easings_follow_their_curves_and_never_turn_back) {
    int32_t (*const easings[])(int32_t) = {ease_in, ease_out, ease_in_out};
    for (size_t i = 0; i < COUNT(easings); i++) {
        assert_int_equal(easings[i](0), 0);
        assert_int_equal(easings[i](UNIT), UNIT);
        for (int32_t at = 1; at <= UNIT; at++) {
            const double t = (double)at / UNIT;
            const double curves[] = {t * t, t * (2 - t), t * t * (3 - 2 * t)};
            near(easings[i](at), UNIT * curves[i], 1);
            assert_true(easings[i](at) >= easings[i](at - 1));
        }
    }
}

TEST(square_roots_round_down) {
    for (int64_t root = 1; root <= INT32_MAX; root += root / 100 + 1) {
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root - 1), root - 1);
    }
    assert_int_equal(square_root(-1), 0);
    assert_int_equal(square_root(INT64_MAX), INT32_MAX);
}

TEST(fractions_stop_at_their_ends) {
    assert_int_equal(progress(-5, 10), 0);
    assert_int_equal(progress(5, 10), UNIT / 2);
    assert_int_equal(progress(INT32_MAX, 100000), UNIT);
    assert_int_equal(between(10, -30, 0), 10);
    assert_int_equal(between(10, -30, UNIT / 4), 0);
    assert_int_equal(between(10, -30, UNIT), -30);
    assert_int_equal(scaled(INT32_MAX, UNIT), INT32_MAX);
}

TEST(wrapping_works_below_zero) {
    assert_int_equal(wrap(-1, 37), 36);
    assert_int_equal(wrap(-37, 37), 0);
    assert_int_equal(wrap(75, 37), 1);
    assert_int_equal(wrap(INT32_MIN, 10), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_are_close_everywhere_and_exact_on_the_axes),
        cmocka_unit_test(easings_follow_their_curves_and_never_turn_back),
        cmocka_unit_test(square_roots_round_down),
        cmocka_unit_test(fractions_stop_at_their_ends),
        cmocka_unit_test(wrapping_works_below_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
