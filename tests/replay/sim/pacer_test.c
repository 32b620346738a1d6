#include "sim/pacer.h"
#include "support/check.h"

enum { MILLISECOND = 1000, SECOND = 1000000, RATE = 60, TAPS = 40, TAP_PERIOD = 137 * MILLISECOND };

static rp_events events;

static uint32_t take_all(rp_pacer *pacer, uint64_t now) {
    uint32_t ticks = 0;
    while (rp_pacer_take(pacer, now, &events)) {
        ticks++;
    }
    return ticks;
}

TEST(host_frames_of_16_50_and_250_ms_give_the_same_ticks) {
    static const uint64_t frames[] = {16, 50, 250};
    for (size_t host = 0; host < 3; host++) {
        rp_pacer pacer = rp_pacer_for(&(rp_game){.tick_rate = RATE}, 0);
        uint64_t tick = 0;
        uint64_t queued = 0;
        uint64_t seen = 0;
        for (uint64_t now = 0; now <= (uint64_t)6 * SECOND; now += frames[host] * MILLISECOND) {
            for (; queued < TAPS && queued * TAP_PERIOD <= now; queued++) {
                rp_pacer_queue(&pacer, (rp_event){.kind = RP_EVENT_PRESS}, queued * TAP_PERIOD);
                rp_pacer_queue(&pacer, (rp_event){.kind = RP_EVENT_RELEASE}, queued * TAP_PERIOD);
            }
            for (; rp_pacer_take(&pacer, now, &events); tick++) {
                const bool is_due = seen < TAPS && tick * SECOND >= seen * TAP_PERIOD * RATE;
                assert_int_equal(events.count, is_due ? 2 : 0);
                seen += is_due;
            }
        }
        assert_int_equal(tick, 6 * RATE + 1);
        assert_int_equal(seen, TAPS);
        rp_pacer_free(&pacer);
    }
}

TEST(an_exact_rate_does_not_drift_even_over_days) {
    rp_pacer pacer = rp_pacer_for(&(rp_game){.tick_rate = RATE, .exact_rate = 59727501}, 0);
    uint32_t ticks = 0;
    for (uint64_t now = 0; now <= (uint64_t)100 * SECOND; now += SECOND / 10) {
        ticks += take_all(&pacer, now);
    }
    assert_int_equal(ticks, 1 + 5972);
    pacer.ticks = 59727501;
    assert_int_equal(rp_pacer_next_due(&pacer), (uint64_t)1000000 * SECOND);
}

TEST(a_press_and_its_release_within_one_tick_both_reach_the_game) {
    rp_input input = {0};
    assert_true(rp_input_apply(&input, &(rp_event){.kind = RP_EVENT_PRESS, .index = 3}));
    assert_true(rp_input_apply(&input, &(rp_event){.kind = RP_EVENT_RELEASE, .index = 3}));
    assert_true(rp_pressed(&input, 3) && rp_released(&input, 3) && !rp_held(&input, 3));
}

TEST(a_slow_load_within_a_tick_brings_no_burst) {
    rp_pacer pacer = rp_pacer_for(&(rp_game){.tick_rate = RATE}, 0);
    assert_int_equal(take_all(&pacer, 0), 1);
    rp_pacer_ran(&pacer, 200 * MILLISECOND);
    assert_int_equal(take_all(&pacer, 200 * MILLISECOND), 1);
    assert_int_equal(take_all(&pacer, 217 * MILLISECOND), 1);
    rp_pacer_free(&pacer);
}

TEST(after_a_stall_the_game_resumes_where_it_was) {
    rp_pacer pacer = rp_pacer_for(&(rp_game){.tick_rate = RATE}, 0);
    assert_int_equal(take_all(&pacer, 0), 1);
    assert_int_equal(take_all(&pacer, 5 * SECOND), 1);
    rp_pacer_free(&pacer);
}

TEST(mouse_motion_is_merged_but_never_across_a_click) {
    static const rp_event stream[] = {
        {RP_EVENT_POINT, .x = 1}, {RP_EVENT_POINT, .x = 2}, {RP_EVENT_PRESS},
        {RP_EVENT_POINT, .x = 3}, {RP_EVENT_MOVE, .x = 4},  {RP_EVENT_MOVE, .x = 5},
    };
    rp_pacer pacer = rp_pacer_for(&(rp_game){.tick_rate = RATE}, 0);
    for (size_t i = 0; i < sizeof stream / sizeof stream[0]; i++) {
        rp_pacer_queue(&pacer, stream[i], 0);
    }
    assert_true(rp_pacer_take(&pacer, 0, &events));
    assert_int_equal(events.count, 4);
    assert_int_equal(events.items[0].x, 2);
    assert_int_equal(events.items[2].x, 3);
    assert_int_equal(events.items[3].x, 9);
    rp_pacer_free(&pacer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(host_frames_of_16_50_and_250_ms_give_the_same_ticks),
        cmocka_unit_test(an_exact_rate_does_not_drift_even_over_days),
        cmocka_unit_test(a_press_and_its_release_within_one_tick_both_reach_the_game),
        cmocka_unit_test(a_slow_load_within_a_tick_brings_no_burst),
        cmocka_unit_test(after_a_stall_the_game_resumes_where_it_was),
        cmocka_unit_test(mouse_motion_is_merged_but_never_across_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
