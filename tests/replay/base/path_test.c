#include "base/path.h"
#include "support/check.h"

TEST(lines_are_taken_off_text_and_past_its_end_are_empty) {
    rp_span text = rp_span_of_text("one\n\nlast");
    assert_string_equal(rp_span_take_line(&text).text, "one");
    assert_string_equal(rp_span_take_line(&text).text, "");
    assert_string_equal(rp_span_take_line(&text).text, "last");
    assert_string_equal(rp_span_take_line(&text).text, "");
    assert_string_equal(rp_span_take_line(&(rp_span){0}).text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_taken_off_text_and_past_its_end_are_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
