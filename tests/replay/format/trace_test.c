/* How many ticks a record of trace.bin takes. */
#include "format/trace.h"
#include "support/check.h"

enum { TICKS = 10 };

/* Each tick changes that many bytes of the state. */
static uint32_t ticks_in_a_batch(size_t state_size, size_t changed) {
    uint8_t *state = rp_allocate(state_size, 1);
    rp_trace_batch batch = {0};
    uint32_t ticks = 0;
    while (ticks < TICKS &&
           rp_trace_add(&batch, ticks, (rp_span){state, state_size}, (rp_span){0})) {
        memset(state, (int)++ticks, changed);
    }
    assert_in_range(batch.changes.size, state_size, RP_LIMIT_STATE_SIZE);
    rp_trace_batch_free(&batch);
    free(state);
    return ticks;
}

TEST(a_large_state_is_stored_whole_once_and_not_on_every_tick) {
    assert_int_equal(ticks_in_a_batch(530000, 100), TICKS);
    assert_int_equal(ticks_in_a_batch(RP_LIMIT_STATE_SIZE - 10000, 100), TICKS);
}

TEST(a_batch_ends_after_a_mebibyte_of_changes_or_before_the_limit_of_a_record) {
    assert_int_equal(ticks_in_a_batch(530000, 300000), 1 + 3);
    assert_int_equal(ticks_in_a_batch(RP_LIMIT_STATE_SIZE - 10000, 4000), 1 + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_state_is_stored_whole_once_and_not_on_every_tick),
        cmocka_unit_test(a_batch_ends_after_a_mebibyte_of_changes_or_before_the_limit_of_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
