#include "sim/opened.h"
#include "support/check.h"

static bool comes_back(const char *name) {
    rp_buffer list = {0};
    rp_opened_add(&list, &(rp_opened){RP_OPENED_COPIED, name, .contents = rp_span_of_text("x")});
    rp_opened file;
    rp_span left = rp_span_of(&list);
    const bool taken = rp_opened_take(&left, &file) && strcmp(file.name, name) == 0;
    rp_buffer_free(&list);
    return taken;
}

TEST(a_name_that_could_leave_its_folder_is_refused) {
    static const char *const bad[] = {"",    "/etc/passwd", "..",    "home/../../x", "home/..",
                                      "./x", "home//x",     "home/", "home/./x"};
    for (size_t i = 0; i < RP_COUNT(bad); i++) {
        assert_false(comes_back(bad[i]));
    }
    assert_true(comes_back("home/.game/...a b"));
    assert_true(comes_back("home/..."));
}

static bool is_alike(rp_opened found, const char *given_text) {
    rp_buffer lists[2] = {{0}};
    rp_opened_add(&lists[0], &found);
    if (given_text != NULL) {
        rp_opened_add(&lists[1], &(rp_opened){RP_OPENED_COPIED, found.name,
                                              .contents = rp_span_of_text(given_text)});
    }
    const bool alike = rp_opened_start_alike(rp_span_of(&lists[0]), rp_span_of(&lists[1]));
    rp_buffer_free(&lists[0]);
    rp_buffer_free(&lists[1]);
    return alike;
}

TEST(a_start_must_give_what_the_demo_found) {
    const rp_opened save = {RP_OPENED_COPIED, "home/save", .contents = rp_span_of_text("abc")};
    assert_true(is_alike(save, "abc"));
    assert_false(is_alike(save, "abd"));
    assert_false(is_alike(save, NULL));
    assert_true(is_alike((rp_opened){RP_OPENED_ABSENT, "home/save"}, NULL));
    assert_false(is_alike((rp_opened){RP_OPENED_ABSENT, "home/save"}, ""));
    assert_true(is_alike((rp_opened){RP_OPENED_SIZED, "home/save", 3}, "xyz"));
    assert_false(is_alike((rp_opened){RP_OPENED_SIZED, "home/save", 3}, "xy"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_that_could_leave_its_folder_is_refused),
        cmocka_unit_test(a_start_must_give_what_the_demo_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
