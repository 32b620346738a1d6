#include "base/bytes.h"
#include "support/check.h"

TEST(base64_pads_as_rfc_4648_has_it) {
    static const char *const expected[] = {"", "/w==", "//s=", "//sA", "//sAZg=="};
    for (size_t size = 0; size < sizeof expected / sizeof *expected; size++) {
        rp_buffer text = {0};
        rp_base64((rp_span){(const uint8_t[]){0xFF, 0xFB, 0x00, 'f'}, size}, &text);
        rp_buffer_add(&text, "", 1);
        assert_string_equal((const char *)text.bytes, expected[size]);
        rp_buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(base64_pads_as_rfc_4648_has_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
