/* Background work where no thread can be had. */
#include "platform/platform.h"
#include "support/check.h"

#include <errno.h>

int __wrap_pthread_create(void);
int __wrap_pthread_create(void) {
    return EAGAIN;
}

static void count(void *done, rp_error *news) {
    rp_error_set(news, RP_OK, "task %d", ++*(int32_t *)done);
}

TEST(each_task_is_done_in_order_and_its_news_is_kept) {
    rp_background *background = rp_background_new();
    int32_t done = 0;
    rp_error news;
    rp_background_add(background, count, &done);
    rp_background_add(background, count, &done);
    assert_int_equal(done, 2);
    assert_true(rp_background_take_news(background, &news));
    assert_string_equal(news.message, "task 1");
    rp_background_free(background);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_is_done_in_order_and_its_news_is_kept)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
